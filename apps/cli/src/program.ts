import { invalidInput } from "@puzzle-kit/core/internal";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { Job, PlainCommand, PuzzleCommand } from "./command.js";
import { COMMANDS, EXAMPLES } from "./commands/index.js";
import { type Format, Output, writeMessage } from "./io/output.js";
import { createParser, describeExamples, findPuzzleName } from "./parser.js";
import { addPuzzleFlags } from "./plugin/flags.js";
import { loadPlugin, type Plugin } from "./plugin/load.js";
import { Deadline } from "./run/deadline.js";
import { EXIT, explainFailure } from "./run/failure.js";
import { exitOnInterrupt, interruptible } from "./run/interrupt.js";

const EXIT_STATUSES = `
Exit status: 0 answered, 1 failed, 2 bad usage or input, 3 found wrong,
             124 timed out, 130 interrupted.`;

/** How long a run that was cut short waits for its reader to take the last results. */
const LAST_WRITE_SECONDS = 0.5;

/** Runs a command line, and gives its exit status. */
export async function main(words: string[]): Promise<number> {
  let plugin: Plugin | undefined;
  try {
    const [name, ...rest] = words[0] === "help" ? words.slice(1) : words;
    const spec = COMMANDS.find((command) => command.name === name);
    const puzzleName = spec && "operands" in spec ? findPuzzleName(spec, rest) : undefined;
    // A listener would hold Ctrl-C back while a plugin's top-level code runs, so it comes afterwards.
    if (puzzleName !== undefined) plugin = await loadPlugin(puzzleName);
    exitOnInterrupt();
    return await dispatch(words, plugin);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.answered : EXIT.usage;
    const { status, message } = explainFailure(error, plugin);
    if (message !== undefined) writeMessage(`puzzle-kit: ${message}`);
    return status;
  }
}

async function dispatch(words: string[], plugin: Plugin | undefined): Promise<number> {
  let status: number = EXIT.answered;
  const program = createProgram();
  // The others are needed only to list them, or to suggest one.
  const named = COMMANDS.filter(({ name }) => name === words[0]);
  for (const spec of named.length > 0 ? named : COMMANDS) {
    const parser = createParser(spec, plugin?.puzzle).copyInheritedSettings(program);
    const options = plugin && "operands" in spec ? addPuzzleFlags(parser, plugin.puzzle) : {};
    parser.action(async () => {
      if ("operands" in spec && !plugin) throw invalidInput("name the puzzle straight after the command");
      const flags = parser.opts<{ format?: Format; timeout?: number }>();
      const output = new Output(flags.format ?? "text");
      const deadline = new Deadline(flags.timeout);
      const job = { plugin, options, operands: parser.args.slice(1), flags, output, deadline };
      // Each command states the type of its own flags, and its parser has just checked them.
      status = await execute(spec, job as Job as Job<never>);
    });
    program.addCommand(parser);
  }
  await program.parseAsync(words, { from: "user" });
  return status;
}

function createProgram(): Command {
  return new Command("puzzle-kit")
    .description("Solve, count, check, explain and generate constraint puzzles.")
    .version(manifest.version)
    .enablePositionalOptions()
    .addHelpText("after", `${describeExamples(EXAMPLES)}\n${EXIT_STATUSES}`)
    .configureHelp({
      minWidthToWrap: 20,
      // With "[options]" in every line, 80 columns leave little room for the descriptions.
      subcommandTerm: (command) => `${command.name()} ${command.usage()}`.replace(" [options]", ""),
    })
    .exitOverride()
    .configureOutput({
      writeOut(text) {
        const output = new Output("text");
        output.line(text.trimEnd());
        output.flush();
      },
      writeErr: (text) => writeMessage(text.trimEnd()),
      outputError: (text) =>
        writeMessage(
          `puzzle-kit: ${text
            .replace(/^error: /, "")
            .replace(/(rediss?:\/\/).*@/, "$1…@") // A mistyped flag is echoed, password and all.
            .trim()
            .replaceAll("\n", " ")}`,
        ),
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    });
}

async function execute(spec: PuzzleCommand | PlainCommand, job: Job<never>): Promise<number> {
  let status: number;
  try {
    status = await (await spec.load()).run(job);
  } catch (error) {
    const wasStopped = explainFailure(error, undefined).status >= EXIT.timedOut;
    const patience = wasStopped ? new Deadline(LAST_WRITE_SECONDS) : job.deadline;
    // The first failure is the one to report.
    await interruptible(patience, () => job.output.end(false)).catch(() => {});
    throw error;
  }
  await interruptible(job.deadline, () => job.output.end(true));
  return status;
}
