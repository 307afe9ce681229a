import type { Option } from "commander";
import type { Format, Output } from "./io/output.js";
import type { Plugin } from "./plugin/load.js";
import type { Deadline } from "./run/deadline.js";

/** The values of a plugin's own flags, under the names that the plugin gave them. Only those typed are present. */
export type PluginOptions = Record<string, boolean | number | string>;

/** What every command is run with. */
export interface Invocation<Flags = unknown> {
  /** The command's own flags, in camel case. */
  readonly flags: Flags;
  readonly output: Output;
}

/** One run of a command on a puzzle. */
export interface Job<Flags = unknown> extends Invocation<Flags> {
  readonly plugin: Plugin;
  readonly options: PluginOptions;
  /** The arguments after `<puzzle>`. */
  readonly operands: readonly string[];
  readonly deadline: Deadline;
}

interface Command<Argument> {
  readonly name: string;
  readonly summary: string;
  /** The values of `--format`, with the default first. None means no such flag. */
  readonly formats: readonly Format[];
  options(): Option[];
  /** Command lines, without the program's name, each with what it does. */
  readonly examples: readonly (readonly [commandLine: string, effect: string])[];
  /** Imports the command's code, so that a run pays for one command only. `run` gives the exit status. */
  load(): Promise<{ run(argument: Argument): Promise<number> }>;
}

/** A command whose first argument is a puzzle. It gets `--timeout` and the plugin's flags. */
export interface PuzzleCommand<Flags = never> extends Command<Job<Flags>> {
  readonly operands: readonly (readonly [name: string, description: string])[];
}

/** A command with no arguments. */
export type PlainCommand<Flags = never> = Command<Invocation<Flags>>;

export const INPUT_OPERAND = [
  "<input>",
  'a size (8, 6x10), a range (1..18), a file, - for standard input, or the text itself with "/" between its lines',
] as const;
