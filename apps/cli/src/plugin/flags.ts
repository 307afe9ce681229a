import type { OptionSpec, Puzzle } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { type Command, Option } from "commander";
import type { PluginOptions } from "../command.js";
import { integer } from "../flags.js";

/** How a plugin's option is typed, without its dashes: `maxRun` is `max-run`. */
function flagName(name: string): string {
  return name
    .replace(/(?<=[a-z\d])[A-Z]/g, "-$&")
    .replace(/[^\p{L}\d]+/gu, "-")
    .toLowerCase();
}

/** By command: flags that a plugin could have had before the command did. Its scripts go on working, so it keeps them. */
const YIELDING: Readonly<Record<string, readonly string[]>> = {
  solve: ["sample", "seed", "max-memory"],
  count: ["max-memory", "gpu"],
};

/** How a command's own flag is typed beside this puzzle's. */
export function commandFlag(command: string, name: string, puzzle: Puzzle): string {
  const names = Object.keys(puzzle.options ?? {}).map(flagName);
  return YIELDING[command]?.includes(name) && names.includes(name) ? `--kit-${name}` : `--${name}`;
}

/** Commander takes `--no-limit` to unset the command's own `--limit`. A plugin's flags keep to values of their own. */
class PuzzleOption extends Option {
  override negate = false;

  override attributeName(): string {
    return `puzzle:${this.name()}`;
  }
}

/** The flag for an option. A boolean's is the one that changes its default. */
function flagFor(name: string, spec: OptionSpec): Option {
  if (spec.type === "boolean" && spec.default)
    return new PuzzleOption(`--no-${name}`, `switch off "${spec.description}"`);
  if (spec.type === "boolean") return new PuzzleOption(`--${name}`, spec.description);
  const description = spec.default === undefined ? spec.description : `${spec.description} (default: ${spec.default})`;
  if (spec.type === "integer")
    return new PuzzleOption(`--${name} <n>`, description).argParser(integer(spec.min, spec.max));
  if (!spec.oneOf) return new PuzzleOption(`--${name} <text>`, description);
  return new PuzzleOption(`--${name} <name>`, description).choices(spec.oneOf);
}

/** A puzzle's flags as its help shows them. */
export function puzzleFlags(puzzle: Puzzle): Option[] {
  return Object.entries(puzzle.options ?? {}).map(([name, spec]) => flagFor(flagName(name), spec));
}

/** Offers a puzzle's options as flags of a command. The object returned is filled in as the command parses. */
export function addPuzzleFlags(command: Command, puzzle: Puzzle): PluginOptions {
  const values: PluginOptions = {};
  const taken = new Set(["help", "version", ...command.options.map((option) => option.name())]);
  const names = Object.keys(puzzle.options ?? {}).map(flagName);
  for (const [name, spec] of Object.entries(puzzle.options ?? {})) {
    let flag = flagName(name);
    while (taken.has(flag) || taken.has(`no-${flag}`)) flag = `puzzle-${flag}`;
    const offer = (option: Option, read: (text: string) => PluginOptions[string]): void => {
      // The hidden opposite of `flip` gives way to an option that is called `noFlip`.
      if (option.hidden && option.name() !== flag && names.includes(option.name())) return;
      taken.add(option.name());
      command.addOption(option.helpGroup(`Options of ${puzzle.name}:`));
      command.on(`option:${option.name()}`, (text: string) => {
        // Keeping only the last would quietly answer another question: --given b4 --given d5.
        if (spec.type !== "boolean" && Object.hasOwn(values, name)) {
          throw invalidInput(`--${flag} may be used only once`);
        }
        values[name] = read(text);
      });
    };
    if (spec.type === "boolean") {
      offer(flagFor(flag, spec), () => !spec.default);
      offer(flagFor(flag, { ...spec, default: !spec.default }).hideHelp(), () => spec.default);
      // In release 0.1.0 this flag was the plugin's alone, and a script that gives it must still set the option.
      if (flag === "puzzle-proved-only") command.on("option:proved-only", () => Reflect.set(values, name, true));
    } else {
      offer(flagFor(flag, spec), spec.type === "integer" ? Number : String);
    }
  }
  return values;
}
