// What the engine must keep however it is rebuilt. A fingerprint never changes, since checkpoints store it. A node
// count changes only on purpose, in a commit that says why.
import { checkUniqueness, count, countClasses, fingerprint, parseInstances, solutions } from "@puzzle-kit/core";
import nqueens, { nqueensModel } from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku, { sudokuModel } from "@puzzle-kit/sudoku";
import { expect, test } from "vitest";
import { colouringModel, petersen } from "./graph-colouring.js";
import { langfordModel } from "./langford.js";
import { latinSquareModel } from "./latin-square.js";
import { magicSquareModel } from "./magic-square.js";
import costas from "./my-puzzle.js";
import { alphameticModel } from "./send-more-money.js";
import { zebraModel } from "./zebra.js";

function read(puzzle, text, options) {
  const [{ spec, givens }] = parseInstances(puzzle, text, options);
  return [puzzle.model(spec), { givens }];
}

const stripes = (n) => Array.from({ length: n }, (_, row) => "ABCDEFGHI"[row].repeat(n)).join("\n");
const SPARSE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const MODELS = {
  "11 queens": () => [nqueensModel(11)],
  "80 queens": () => [nqueensModel(80)],
  "8 queens with givens": () => read(nqueens, "8", { given: "b4 d5" }),
  "12 amazons": () => [nqueensModel(12, { variant: "amazons" })],
  "11 queens on a torus": () => [nqueensModel(11, { variant: "toroidal" })],
  "Sudoku 4": () => [sudokuModel(4)],
  "Sudoku 6": () => [sudokuModel(6)],
  "Sudoku 16": () => [sudokuModel(16)],
  "a hard Sudoku": () => read(sudoku, SPARSE),
  "Star Battle, one star": () => read(starBattle, stripes(7), { stars: 1 }),
  "Star Battle, two stars": () => read(starBattle, stripes(9), { stars: 2 }),
  "pentominoes 3x20": () => read(polyomino, "3x20"),
  "dominoes 6x6": () => read(polyomino, "6x6", { pieces: "##", unlimited: true }),
  "Petersen colourings": () => [colouringModel(petersen, 4)],
  "Langford 8": () => [langfordModel(8)],
  "Latin 5": () => [latinSquareModel(5)],
  "magic 3": () => [magicSquareModel(3)],
  "Costas 7": () => read(costas, "7"),
  "SEND + MORE": () => [alphameticModel(["SEND", "MORE"], "MONEY")],
  zebra: () => [zebraModel()],
};

test("fingerprints are the released ones", () => {
  const prints = Object.entries(MODELS).map(([name, make]) => `${fingerprint(...make())} ${name}`);
  expect(prints).toMatchInlineSnapshot(`
    [
      "3c9bf6987035945b5f3820a2ffd1f173 11 queens",
      "4291dbfaf88dfbec5971abe701162eef 80 queens",
      "40382639b1fe34622228ff33e7fb77bb 8 queens with givens",
      "b6a5dce7c232d2b59c9f1908601f6dce 12 amazons",
      "9ff0f44c4fb4384d951640200c750318 11 queens on a torus",
      "28e7c5020e163067430b25c441969476 Sudoku 4",
      "1307efc497e2e36c59cf32eb4ee2e4d9 Sudoku 6",
      "c88d8e06d397b12535a7ec3b8c52c2c5 Sudoku 16",
      "d7561238bbf3d68bc42926a40ad128d1 a hard Sudoku",
      "a0ed3f163df0579f21d8f5a56df77624 Star Battle, one star",
      "deb9b1138f0708951264c7b1272962a7 Star Battle, two stars",
      "e84fd03baf0eab8c15aad0152ee67386 pentominoes 3x20",
      "0d3c6213d0bbc85eb6f03fe15db6a4de dominoes 6x6",
      "2b7a8b4db03a85f6855be72273a61e80 Petersen colourings",
      "61812d81745f4e18aadd0998412bbbcc Langford 8",
      "54745f6139ecca5ec22c2c5cc5b708a3 Latin 5",
      "9912f9210547147d96c3d4143c9cb52e magic 3",
      "181c48416482ba6fd02ad5fbe5139f38 Costas 7",
      "9bb2b9fd48d288eeb526daef977bf6e9 SEND + MORE",
      "faaf12c8176334fc96450fe72305dd3d zebra",
    ]
  `);
});

test("searches visit as many nodes as they did", () => {
  const list = (model, options) => [...solutions(model, options)].length;
  const inOrder = (model, options) => list(model, { ...options, order: "lexicographic" });
  const verdict = (model, options) => checkUniqueness(model, options).verdict;
  const searches = [
    ["11 queens", count],
    ["11 queens", inOrder],
    ["80 queens", verdict],
    ["12 amazons", list],
    ["11 queens on a torus", countClasses],
    ["Sudoku 4", countClasses],
    ["a hard Sudoku", verdict],
    ["Star Battle, one star", count],
    ["Star Battle, two stars", count],
    ["pentominoes 3x20", count],
    ["dominoes 6x6", count],
    ["Petersen colourings", count],
    ["Langford 8", list],
    ["Latin 5", count],
    ["magic 3", count],
    ["Costas 7", count],
    ["SEND + MORE", verdict],
    ["zebra", verdict],
  ];
  const visits = searches.map(([name, search]) => {
    const [model, options] = MODELS[name]();
    let nodes;
    const answer = search(model, { ...options, onProgress: (progress) => (nodes = progress.nodes) });
    return `${name}, ${search.name}: ${answer} in ${nodes} nodes`;
  });
  expect(visits).toMatchInlineSnapshot(`
    [
      "11 queens, count: 2680 in 12784 nodes",
      "11 queens, inOrder: 2680 in 26194 nodes",
      "80 queens, verdict: multiple in 78 nodes",
      "12 amazons, list: 156 in 1428 nodes",
      "11 queens on a torus, countClasses: 12 in 191 nodes",
      "Sudoku 4, countClasses: 2 in 7 nodes",
      "a hard Sudoku, verdict: unique in 171 nodes",
      "Star Battle, one star, count: 646 in 434 nodes",
      "Star Battle, two stars, count: 664 in 1459 nodes",
      "pentominoes 3x20, count: 8 in 5959 nodes",
      "dominoes 6x6, count: 6728 in 1024 nodes",
      "Petersen colourings, count: 12960 in 571 nodes",
      "Langford 8, list: 300 in 2423 nodes",
      "Latin 5, count: 161280 in 98609 nodes",
      "magic 3, count: 8 in 3 nodes",
      "Costas 7, count: 200 in 202 nodes",
      "SEND + MORE, verdict: unique in 3 nodes",
      "zebra, verdict: unique in 4 nodes",
    ]
  `);
});
