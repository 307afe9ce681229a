import { computed, shallowRef, watch } from "vue";
import type { Board } from "../protocol/board.js";
import type { Reply } from "../protocol/methods.js";
import type { Edits, Problem } from "../protocol/problem.js";
import type { Move } from "../protocol/solve.js";
import { useOwnResult } from "./own-result.js";
import { useSession } from "./session.js";

/** `refusal` says why the latest move changed nothing. */
export type Shown = Reply<"show"> & { readonly refusal?: string | undefined };

/** What makes a board another puzzle, rather than the same one further on. */
export const puzzleOf = (problem: Problem | undefined): unknown =>
  problem && [problem.puzzle, problem.input, problem.options, problem.instance];

const marksOf = ({ required, forbidden, strokes }: Edits): string => JSON.stringify([required, forbidden, strokes]);

/** Holds a board's room on the page until the next puzzle is drawn. */
function emptied(board: Board): Board {
  if (board.kind === "rows") return { ...board, rows: [] };
  if (board.kind === "dots") return { ...board, dots: [] };
  return { ...board, cells: [], marks: [], cages: [], edges: [], bridges: [], diagonals: false };
}

/** The reader's own board. It has a worker to itself, so that no search delays it. */
export function useBoard() {
  const { problem, update, useClient, useTask } = useSession();
  const client = useClient();
  // Neither task interrupts the client as it starts: a quick run of clicks must not lose one.
  const showing = useTask();
  const editing = useTask();
  const latest = shallowRef<Reply<"show">>();
  const isOfThisPuzzle = useOwnResult<true>(() => puzzleOf(problem.value));
  const isOfTheseMarks = useOwnResult<true>(() => problem.value);
  const refusal = useOwnResult<string>(() => problem.value);
  let queue: Promise<unknown> = Promise.resolve();
  let moves = 0;

  const shown = computed((): Shown | undefined => {
    const reply = latest.value;
    if (!reply) return undefined;
    if (isOfTheseMarks.value) return { ...reply, refusal: refusal.value };
    if (isOfThisPuzzle.value) return { ...reply, solved: false };
    const none = { notes: [], conflicts: [], broken: [], solved: false, objective: undefined };
    return { ...reply, ...none, board: emptied(reply.board) };
  });

  async function show(): Promise<void> {
    const asked = problem.value;
    await showing.run(
      asked &&
        (async () => {
          const reply = await client.ask("show", asked);
          if (asked !== problem.value) return;
          latest.value = reply;
          isOfThisPuzzle.value = true;
          isOfTheseMarks.value = true;
        }),
    );
    if (showing.fault || showing.stopped || !asked) latest.value = undefined;
  }

  watch(
    problem,
    () => {
      if (!isOfThisPuzzle.value) client.interrupt();
      editing.run();
      show();
    },
    { immediate: true },
  );

  async function make(move: Move, isTrial: boolean): Promise<void> {
    const asked = problem.value;
    if (!asked) return;
    const reply = await client.ask("edit", { problem: asked, ...move });
    const tried = isTrial ? await client.ask("show", { ...asked, ...reply.edits }) : undefined;
    if (asked !== problem.value) return;
    if (tried) {
      latest.value = { ...tried, solved: false };
      return;
    }
    if (marksOf(reply.edits) === marksOf(asked)) show();
    else update({ ...reply.edits, solution: undefined, step: 0 });
    refusal.value = reply.refusal;
  }

  /**
   * Each move waits for the one before, since it starts from that one's result. A trial only shows what a drag would
   * do, so that the whole drag is one step to undo.
   */
  function edit(move: Move, isTrial = false): void {
    const turn = ++moves;
    const puzzle = JSON.stringify(puzzleOf(problem.value));
    queue = queue.then(() => {
      const isOvertaken = (isTrial && turn < moves) || puzzle !== JSON.stringify(puzzleOf(problem.value));
      return isOvertaken || editing.run(() => make(move, isTrial));
    });
  }

  return { shown, showing, editing, show, edit };
}
