import type { Invocation } from "../command.js";
import { columns } from "../io/text.js";
import { BUILT_IN } from "../plugin/built-in.js";
import { puzzleFlags } from "../plugin/flags.js";
import { loadPlugin } from "../plugin/load.js";
import { EXIT } from "../run/failure.js";

export async function run({ output }: Invocation): Promise<number> {
  for (const { puzzle } of await Promise.all([...BUILT_IN.keys()].map(loadPlugin))) {
    const { name, description, options = {}, examples } = puzzle;
    if (output.isJson) {
      output.item({ name, description, options, examples, generates: puzzle.generate !== undefined });
      continue;
    }
    output.line(`${name}\n  ${description}`);
    const flags = puzzleFlags(puzzle).map(({ flags, description, argChoices }) => {
      return [argChoices ? flags.replace(/<.*>/, argChoices.join("|")) : flags, description] as const;
    });
    if (flags.length > 0) output.line(columns(flags, "  "));
    output.line("");
  }
  if (!output.isJson) output.line("For any other puzzle, give its plugin's path or package name.");
  return EXIT.answered;
}
