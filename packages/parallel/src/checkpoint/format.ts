// Format 1, which every later release must read. A file is one JSON object:
//
//   format     "puzzle-kit checkpoint"
//   version    1
//   checksum   SHA-256, in hex, of `state` as JSON.stringify writes it
//   state      plugin, instance, options, counter, fingerprint: the CountIdentity of the last count that was begun
//              imports, probe: the rest of that identity, where it has them. Release 0.1.0 neither writes nor reads them
//              method      the method that the units were planned for, where that is not `counter`. Release 0.1.0
//                          ignores it and `options.forced`, and refuses such units when it comes to them
//              symmetry    { groupOrder, verified }, or null where the counter does not say
//              sums        decimal strings: the total of every unit that is not in `remaining`
//              fraction    the estimated part of the work that those units were
//              remaining   the other units themselves, in order
//              earlier     { identity, symmetry, sums } for each finished count before it, `identity` being a digest
//                          of the five fields in the first line; and its `probe` and `method`, where it has them
import { invalidInput } from "@puzzle-kit/core/internal";
import { digest } from "../digest.js";
import { canonical, isRecord } from "../json.js";
import type { Remainder } from "../ledger.js";
import type { CountResult } from "../options.js";
import type { CountIdentity } from "../runner.js";
import { isSymmetryReport } from "../task.js";

export const FORMAT = "puzzle-kit checkpoint";
const VERSION = 1;

export interface Tally {
  readonly method: string | undefined;
  readonly symmetry: CountResult["symmetry"];
  readonly sums: readonly bigint[];
}

export interface State {
  readonly earlier: readonly (Tally & { readonly identity: string; readonly probe: string | undefined })[];
  readonly last: Tally & Remainder & { readonly identity: CountIdentity };
}

export function identityDigest({ plugin, instance, options, counter, fingerprint }: CountIdentity): string {
  return digest(canonical({ plugin, instance, options, counter, fingerprint }));
}

function writeTally({ method, symmetry, sums }: Tally): object {
  const stored = symmetry ? { groupOrder: String(symmetry.groupOrder), verified: symmetry.verified } : null;
  return { method, symmetry: stored, sums: sums.map(String) };
}

export function writeEarlier(count: State["earlier"][number]): string {
  return JSON.stringify({ identity: count.identity, probe: count.probe, ...writeTally(count) });
}

/** The two long lists come as the JSON of each member, so that they are not serialised again for every write. */
export function writeState(
  last: Omit<State["last"], "units">,
  remaining: readonly string[],
  earlier: readonly string[],
): string {
  const head = JSON.stringify({ ...last.identity, ...writeTally(last), fraction: last.fraction }).slice(0, -1);
  const state = `${head},"remaining":[${remaining.join()}],"earlier":[${earlier.join()}]}`;
  return `{"format":"${FORMAT}","version":${VERSION},"checksum":"${digest(state)}","state":${state}}\n`;
}

/** @throws `INVALID_INPUT`, with a message that goes on from the file's name. */
export function readState(text: string): State {
  if (text.trim() === "") throw invalidInput("is empty, so it is damaged or not a checkpoint");
  if (!text.includes(FORMAT)) throw invalidInput("is damaged, or is not a checkpoint");
  const file = unlessDamaged("it is not complete JSON", () => JSON.parse(text.trim()));
  if (!isRecord(file) || file.format !== FORMAT) throw invalidInput("is not a checkpoint");
  if (typeof file.version === "number" && file.version > VERSION) {
    throw invalidInput(
      `has the newer format ${file.version}, and this release reads format ${VERSION}; upgrade puzzle-kit`,
    );
  }
  unlessDamaged("it has no valid version", () => need(file.version === VERSION));
  unlessDamaged("its checksum does not match", () => need(file.checksum === digest(JSON.stringify(file.state))));
  return unlessDamaged("a field is missing or malformed", () => readFields(file.state));
}

function readFields(state: unknown): State {
  need(isRecord(state));
  const { plugin, instance, options, counter, fingerprint, imports, probe, fraction, remaining, earlier } = state;
  need(isRecord(plugin) && typeof plugin.name === "string");
  need(plugin.moduleHash === null || typeof plugin.moduleHash === "string");
  need(isRecord(instance) && typeof counter === "string" && typeof fingerprint === "string");
  need(isRecord(options) && (options.method === "auto" || options.method === "search"));
  need(options.forced === undefined || typeof options.forced === "string");
  need(typeof options.classes === "boolean" && typeof options.useSymmetry === "boolean");
  need(typeof fraction === "number" && fraction >= 0 && fraction <= 1);
  need(Array.isArray(remaining) && Array.isArray(earlier));
  need(imports === undefined || (Array.isArray(imports) && imports.every((entry) => typeof entry === "string")));
  const identity = {
    plugin,
    instance,
    options,
    counter,
    fingerprint,
    imports,
    probe: readOptionalText(probe),
  } as unknown as CountIdentity;
  return {
    last: { ...readTally(state), identity, fraction, units: remaining },
    earlier: earlier.map((count: unknown) => {
      need(isRecord(count) && typeof count.identity === "string");
      return { ...readTally(count), identity: count.identity, probe: readOptionalText(count.probe) };
    }),
  };
}

function readTally({ method, symmetry, sums }: Record<string, unknown>): Tally {
  need(Array.isArray(sums) && (symmetry === null || isRecord(symmetry)));
  const report = symmetry && { groupOrder: readInteger(symmetry.groupOrder), verified: symmetry.verified };
  need(report === null || isSymmetryReport(report));
  return {
    method: readOptionalText(method),
    symmetry: (report ?? undefined) as Tally["symmetry"],
    sums: sums.map(readInteger),
  };
}

function readOptionalText(text: unknown): string | undefined {
  need(text === undefined || typeof text === "string");
  return text;
}

function readInteger(text: unknown): bigint {
  need(typeof text === "string" && /^-?\d+$/.test(text));
  return BigInt(text);
}

function need(condition: boolean): asserts condition {
  if (!condition) throw new TypeError();
}

function unlessDamaged<Result>(fault: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw invalidInput(`is damaged: ${fault}`);
  }
}
