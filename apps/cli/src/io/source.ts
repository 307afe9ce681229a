import { type Stats, statSync } from "node:fs";
import type { PuzzleKitError } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { Deadline } from "../run/deadline.js";
import { errorCode } from "../run/failure.js";
import { quote } from "./text.js";

export const SIZE = /^\d{1,10}(x\d{1,10})?$/i;
const RANGE = /^\d{1,10}\.\.\d{1,10}$/;
const FILE_NAME = /\w\.[a-z]{2,5}$/;

/** An argument, and the text that it stands for. */
export interface Source {
  readonly reading: "stdin" | "size" | "range" | "file" | "text";
  readonly argument: string;
  readonly text: string;
}

/** Reads an `<input>` argument. A size or a range is never taken for a file. */
export async function readInput(argument: string, deadline: Deadline): Promise<Source> {
  if (SIZE.test(argument)) return { reading: "size", argument, text: argument };
  if (RANGE.test(argument)) return { reading: "range", argument, text: argument };
  return readSource(argument, deadline);
}

/** Reads the answers or the marks that go with an input. */
export async function readCompanion(argument: string, input: Source, deadline: Deadline): Promise<Source> {
  if (argument === "-" && input.reading === "stdin") throw invalidInput("only one argument can be standard input");
  // Almost any text is a wrong answer, so a mistyped file name must not be taken for one.
  if (FILE_NAME.test(argument) && !statOf(argument)) throw invalidInput(`${quote(argument)}: no such file`);
  return readSource(argument, deadline);
}

/** Reads an argument that is `-`, a file, or the text itself. */
async function readSource(argument: string, deadline: Deadline): Promise<Source> {
  // A folder is no file, and "../.." may well be a board.
  if (argument !== "-" && (statOf(argument)?.isDirectory() ?? true)) {
    // Text that has line breaks of its own may use "/" as a symbol, and so does a link.
    return {
      reading: "text",
      argument,
      text: /\n|https?:\/\/|\?[a-z_]+\/\S*\d\//.test(argument) ? argument : argument.replaceAll("/", "\n"),
    };
  }
  const source = { reading: argument === "-" ? "stdin" : "file", argument, text: "" } as const;
  const { readText } = await import("./read.js");
  try {
    return { ...source, text: await readText(argument, deadline) };
  } catch (error) {
    throw locate(error, source);
  }
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Puts the place, and the reading that was tried, before a complaint about a source. Other errors pass unchanged. */
export function locate(error: unknown, source: Source): unknown {
  if (errorCode(error) !== "INVALID_INPUT") return error;
  const { message, line } = error as PuzzleKitError;
  return invalidInput(`${describePlace(source, line)}: ${message}`);
}

function describePlace({ reading, argument, text }: Source, line: number | undefined): string {
  if (reading === "size" || reading === "range") return `${argument}, read as a ${reading}`;
  if (reading !== "text") return `${reading === "stdin" ? "stdin" : argument}${line === undefined ? "" : `:${line}`}`;
  const why = statOf(argument) ? "is a folder" : "is not a file";
  const where = line !== undefined && text.includes("\n") ? `, line ${line}` : "";
  return `${quote(argument)} ${why}; read as text${where}`;
}
