import { Option } from "commander";
import { INPUT_OPERAND, type PlainCommand, type PuzzleCommand } from "../command.js";
import { integer, maxMemoryOption, provedOnlyOption } from "../flags.js";

function threadsOption(): Option {
  return new Option("--threads <t>", "how many threads work (default: one for each core)").argParser(integer(1, 1024));
}

function gpuOption(): Option {
  return new Option("--gpu", "work on the graphics card, through WebGPU");
}

export const countCommand: PuzzleCommand = {
  name: "count",
  summary: "count the solutions, on every core, a GPU or many machines",
  operands: [INPUT_OPERAND],
  formats: ["text", "jsonl", "json", "bfile"],
  options: () => [
    new Option("--up-to-symmetry", "count the classes too"),
    new Option(
      "--method <name>",
      "auto picks the fastest, or the puzzle's own counter; force another to confirm a total",
    )
      .choices(["auto", "search", "frontier", "merge"])
      .default("auto"),
    new Option("--no-symmetry", "use no symmetry; slower, with the same answer"),
    provedOnlyOption(),
    threadsOption(),
    gpuOption(),
    maxMemoryOption("each thread's tables"),
    new Option("--checkpoint <file>", "save progress there, and resume from it if it exists"),
    new Option("--redis <url>", "hand the work to the workers on this Redis server"),
    new Option("--estimate", "sample for a few seconds, and print the expected time").conflicts([
      "checkpoint",
      "redis",
    ]),
  ],
  examples: [
    ["count nqueens 12 --up-to-symmetry", "solutions and classes"],
    ["count nqueens 1..14 --format bfile", "a table for the OEIS"],
    ["count nqueens 9 --method frontier", "a second opinion"],
    ["count nqueens 21 --estimate", "how long would it take?"],
    ["count nqueens 21 --gpu", "on the graphics card"],
    ["count nqueens 21 --checkpoint q21.json", "run it again to resume"],
  ],
  load: () => import("./count.js"),
};

export const workerCommand: PlainCommand = {
  name: "worker",
  summary: "lend this machine's cores or GPU to the counts on a Redis server",
  formats: [],
  options: () => [
    new Option("--redis <url>", "the server, as redis://:PASSWORD@HOST:PORT").makeOptionMandatory(),
    threadsOption(),
    gpuOption(),
    maxMemoryOption("each thread's tables"),
    new Option("--plugin <module>", "also run this plugin, by path or package name; may be repeated").argParser(
      (name, earlier: string[] = []) => [...earlier, name],
    ),
  ],
  examples: [
    ["worker --redis redis://:secret@localhost", "the built-in puzzles"],
    ["worker --redis redis://localhost --plugin ./my-puzzle.js", "and one of your own"],
  ],
  load: () => import("./worker.js"),
};
