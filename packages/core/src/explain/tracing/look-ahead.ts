import type { Failure } from "./events.js";
import type { Split } from "./split.js";
import type { TracedState } from "./traced-state.js";

/** A way on that a split has no branch for: one choice, or none of the members. */
export interface Refuted {
  readonly take: readonly number[];
  readonly failure: Failure;
}

/** The planner leaves out what fails when it looks ahead. This looks again, to see why. */
export function refutedBy(state: TracedState, { members, branches, rivals }: Split): Refuted[] {
  const { phrases, network } = state;
  const refute = (choice: number, otherwise: string): Refuted => ({
    take: [choice],
    failure: state.probe({ take: [choice], drop: [] }, phrases.choice(choice)) ?? {
      reason: `${phrases.choice(choice)} ${otherwise}`,
      blamed: () => [network.choices.pair(choice)],
    },
  });
  const used = new Set(branches.flatMap(({ take }) => take));
  const refuted = members
    .filter((member) => !used.has(member))
    .map((member) => refute(member, "leads to a dead end with any of its images, and with none"));
  if (branches.some(({ take }) => !take.some((choice) => state.isOpen(choice)))) return refuted;

  if (rivals) {
    const own = new Set(members);
    const others = rivals.filter((rival) => !own.has(rival));
    const needed = (): string => `leads to a dead end: ${phrases.choice(members[0])} or an image of it is needed`;
    return [...refuted, ...others.map((rival) => refute(rival, needed()))];
  }
  const failure = withoutMembers(state, members);
  return failure ? [...refuted, { take: [], failure }] : refuted;
}

/** Why a split has no branch at all, given the first way on that it refutes. */
export function deadEnd(state: TracedState, { members }: Split, { failure }: Refuted): Failure {
  const without = withoutMembers(state, members);
  const rest = without ? `; and ${without.reason}` : "";
  return { reason: `${failure.reason}; by symmetry, each image of it fails too${rest}`, blamed: failure.blamed };
}

function withoutMembers(state: TracedState, members: readonly number[]): Failure | undefined {
  return state.probe({ take: [], drop: members }, "doing without them all");
}
