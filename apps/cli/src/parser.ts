import type { Puzzle } from "@puzzle-kit/core";
import { Command, Option, type ParseOptionsResult } from "commander";
import type { PlainCommand, PuzzleCommand } from "./command.js";
import { seconds } from "./flags.js";
import { columns } from "./io/text.js";
import { BUILT_IN, BUILT_IN_NAMES } from "./plugin/built-in.js";
import { commandFlag } from "./plugin/flags.js";

const FLAG = /^--?[a-z][\w-]{0,40}(=|$)/i;

/** A command that takes `--3-2-6--…`, a Sudoku with dashes for blanks, as an argument and not as an unknown flag. */
class Subcommand extends Command {
  override parseOptions(words: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(words);
    if (unknown.some((word) => FLAG.test(word))) return { operands, unknown };
    return { operands: [...operands, ...unknown.filter((word) => word !== "--")], unknown: [] };
  }
}

export function describeExamples(examples: PlainCommand["examples"]): string {
  const rows = examples.map(([commandLine, effect]) => [`puzzle-kit ${commandLine}`, `# ${effect}`] as const);
  return `\nExamples:\n${columns(rows, "  ")}`;
}

/** The parser of one command's arguments, without a plugin's flags. */
export function createParser(spec: PuzzleCommand | PlainCommand, puzzle?: Puzzle): Command {
  const parser = new Subcommand(spec.name).description(spec.summary);
  for (const option of spec.options()) {
    parser.addOption(puzzle ? renamed(option, commandFlag(spec.name, option.name(), puzzle)) : option);
  }
  if (spec.formats.length > 0) {
    const format = new Option("--format <name>", "how to write the results");
    parser.addOption(format.choices(spec.formats).default(spec.formats[0]));
  }
  parser.addHelpText("after", describeExamples(spec.examples));
  if (!("operands" in spec)) return parser;
  parser.argument("<puzzle>", `${BUILT_IN_NAMES}, or a plugin's path or package name`);
  for (const [name, description] of spec.operands) parser.argument(name, description);
  return parser
    .option("--timeout <seconds>", "give up after this long, with status 124", seconds)
    .addHelpText("after", `\nFor a puzzle's own options: puzzle-kit ${spec.name} <puzzle> --help`);
}

/** An option that is typed another way, and whose value keeps its name. */
function renamed(option: Option, long: string): Option {
  const attribute = option.attributeName();
  const flags = option.flags.replace(`--${option.name()}`, long);
  return Object.assign(option, { flags, long, attributeName: () => attribute });
}

/** The `<puzzle>` among a command's words. It is needed before the real parse, since it brings flags of its own. */
export function findPuzzleName(spec: PuzzleCommand, words: string[]): string | undefined {
  const scout = new Subcommand();
  for (const { flags } of createParser(spec).options) scout.option(flags.replace(/<(.*)>/, "[$1]"));
  const { operands, unknown } = scout.parseOptions(words);
  // After a flag that only the plugin knows, a word may be that flag's value, so only an unmistakable one will do.
  return operands[0] ?? unknown.find((word) => BUILT_IN.has(word) || /\.[cm]?[jt]s$/.test(word));
}
