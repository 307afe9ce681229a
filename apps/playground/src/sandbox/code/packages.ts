import * as core from "@puzzle-kit/core";
import * as grid from "@puzzle-kit/grid";
import * as named from "@puzzle-kit/named";
import * as pencil from "@puzzle-kit/pencil";
import * as testing from "@puzzle-kit/testing";
import * as web from "@puzzle-kit/web";
import * as fastCheck from "fast-check";
import { BUILT_IN } from "../../engine/built-in.generated.js";
import { CodeError } from "./errors.js";

const PACKAGES = new Map<string, object>([
  ["@puzzle-kit/core", core],
  ["@puzzle-kit/grid", grid],
  ["@puzzle-kit/named", named],
  ["@puzzle-kit/testing", testing],
  ["@puzzle-kit/web", web],
  ["@puzzle-kit/pencil", pencil],
  ...Object.entries(BUILT_IN),
  // The test kit's arbitraries are of no use without it.
  ["fast-check", fastCheck],
]);

/** The exports of a package, under its own name or the one that it has in an install from git. */
export function packageNamed(specifier: string, line?: number): object {
  const name = specifier.replace(/^puzzle-kit\//, "@puzzle-kit/");
  const found = PACKAGES.get(name);
  if (found) return found;
  const reason = /^@puzzle-kit\/(parallel|cluster)\b/.test(name)
    ? "it needs Node. Export the puzzle, and the Count view counts it on every core"
    : `the code is one file, with no network. These can be: ${[...PACKAGES.keys()].join(", ")}`;
  throw new CodeError(`"${specifier}" cannot be imported here: ${reason}`, line);
}
