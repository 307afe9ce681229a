import { Option } from "commander";
import { INPUT_OPERAND, type PlainCommand, type PuzzleCommand } from "../command.js";
import { countCommand, workerCommand } from "../count/commands.js";
import { integer, maxMemoryOption, provedOnlyOption } from "../flags.js";

const FORMATS = ["text", "jsonl", "json"] as const;

const solve: PuzzleCommand = {
  name: "solve",
  summary: "list the solutions",
  operands: [INPUT_OPERAND],
  formats: [...FORMATS, "line", "svg"],
  options: () => [
    new Option("--limit <k>", "stop after this many solutions of each instance").argParser(integer(0)),
    new Option("--up-to-symmetry", "list one solution from each class"),
    new Option("--order <name>", "the order of the list; any is the fastest")
      .choices(["any", "lexicographic"])
      .default("any"),
    new Option("--sample <k>", "draw this many at random, each uniformly; they may repeat")
      .argParser(integer(0))
      .conflicts(["limit", "upToSymmetry", "order"]),
    new Option("--seed <s>", "a number or any text; the same seed gives the same sample (default: a random one)"),
    maxMemoryOption("the tables of --sample"),
    provedOnlyOption(),
  ],
  examples: [
    ["solve nqueens 8", "all 92 boards"],
    ["solve nqueens 12 --format line", "one solution a line"],
    ["solve nqueens 10 --variant amazons", "a puzzle's own option"],
    ["solve nqueens 12 --sample 5 --seed 1", "five uniform draws"],
    ["solve sudoku puzzles.txt --limit 1", "one solution of each"],
  ],
  load: () => import("./solve.js"),
};

const check: PuzzleCommand = {
  name: "check",
  summary: "say whether there is exactly one solution, and if not, why",
  operands: [INPUT_OPERAND],
  formats: FORMATS,
  options: () => [
    new Option("--expect <verdict>", "end with status 3 if any instance has another verdict").choices(["unique"]),
    provedOnlyOption(),
  ],
  examples: [
    ["check sudoku puzzles.txt --expect unique", "test a whole file"],
    ["check star-battle AABB/AABB/CCDD/CCDD", "a board, typed in"],
    ["check star-battle board.txt --stars 2", "a puzzle's own option"],
  ],
  load: () => import("./check.js"),
};

const optimize: PuzzleCommand = {
  name: "optimize",
  summary: "find the best solution, if there is an objective",
  operands: [INPUT_OPERAND],
  formats: [...FORMATS, "line", "svg"],
  options: () => [],
  examples: [
    ["optimize ./plugin.js 8", "the best, with proof"],
    ["optimize ./plugin.js 20 --timeout 60", "the best in a minute"],
  ],
  load: () => import("./optimize.js"),
};

const judge: PuzzleCommand = {
  name: "judge",
  summary: "say whether your answers are right and complete",
  operands: [
    INPUT_OPERAND,
    ["<answers>", "a file, - for standard input, or the text itself: JSON, Python lists, lines of numbers or boards"],
  ],
  formats: FORMATS,
  options: () => [
    new Option("--exact-format", "accept only the rows that solve prints, as JSON or as lines"),
    provedOnlyOption(),
  ],
  examples: [
    ["judge nqueens 8 answers.json --exact-format", "LeetCode's output"],
    ["judge nqueens 4 '[[1,3,0,2],[2,0,3,1]]'", "column lists"],
    ["judge nqueens 8 - < boards.txt", "drawn boards"],
  ],
  load: () => import("./judge.js"),
};

const hint: PuzzleCommand = {
  name: "hint",
  summary: "give the simplest next step, and its reason",
  operands: [INPUT_OPERAND],
  formats: FORMATS,
  options: () => [
    new Option("--all", "give every step to the solution"),
    new Option("--marks <file>", "your board so far, and steps as hint prints them; a wrong mark is pointed out"),
    provedOnlyOption(),
  ],
  examples: [
    ["hint sudoku puzzle.txt", "the next step"],
    ["hint sudoku puzzle.txt --marks mine.txt", "from where I am"],
    ["hint star-battle BABB/BBBB/CCDD/CCDD --all", "the whole path"],
  ],
  load: () => import("./hint.js"),
};

const generate: PuzzleCommand = {
  name: "generate",
  summary: "make new puzzles, each with exactly one solution",
  operands: [["<size>", "the size of the board"]],
  formats: FORMATS,
  options: () => [
    new Option("--seed <s>", "a number or any text; the same seed gives the same puzzles (default: a random one)"),
    new Option("--count <k>", "how many to make").argParser(integer(1)).default(1),
    new Option("--difficulty <level>", "the hardest step needed").choices(["easy", "medium", "hard", "expert"]),
  ],
  examples: [
    ["generate sudoku 9 --difficulty hard", "one Sudoku"],
    ["generate star-battle 8 --seed 2027 --count 365", "a year's worth"],
    ["generate star-battle 10 --stars 2", "a puzzle's own option"],
  ],
  load: () => import("./generate.js"),
};

const symmetries: PuzzleCommand = {
  name: "symmetries",
  summary: "find the symmetries, and compare with those declared",
  operands: [INPUT_OPERAND],
  formats: FORMATS,
  options: () => [],
  examples: [
    ["symmetries nqueens 8", "the eight of a square"],
    ["symmetries sudoku puzzles.txt", "those that keep each one's clues"],
  ],
  load: () => import("./symmetries.js"),
};

const list: PlainCommand = {
  name: "list",
  summary: "show the built-in puzzles and their options",
  formats: FORMATS,
  options: () => [],
  examples: [["list --format json", "for a program to read"]],
  load: () => import("./list.js"),
};

export const COMMANDS: readonly (PuzzleCommand | PlainCommand)[] = [
  solve,
  countCommand,
  check,
  optimize,
  judge,
  hint,
  generate,
  symmetries,
  workerCommand,
  list,
];

export const EXAMPLES: PlainCommand["examples"] = [
  ["solve nqueens 8", "all 92 boards"],
  ["count nqueens 1..12", "a table of counts"],
  ["check sudoku puzzles.txt", "is each one unique?"],
  ["generate star-battle 8", "a new Queens board"],
  ["count ./my-puzzle.js 9", "a plugin of your own"],
  ["solve polyomino --help", "more, with its options"],
];
