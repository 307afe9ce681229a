import { setTimeout as sleep } from "node:timers/promises";
import sudoku from "@puzzle-kit/sudoku";
import { servePuzzle } from "../dist/index.js";
import rooks from "./rooks.js";

const mode = globalThis.workerData;
if (mode === "throws") throw new Error("no such luck");
if (mode === "silent") await sleep(60_000);
if (mode === "slow") await sleep(100);

const fickle = { ...rooks, model: (n) => rooks.model(n + mode) };
servePuzzle(mode === "sudoku" ? sudoku : typeof mode === "number" ? fickle : rooks, {
  count: (word, report) => [...word].map((letter) => report(letter)).length,
  spin(_request, report) {
    report("spinning");
    for (;;);
  },
  crash: () =>
    new Promise(() =>
      setTimeout(() => {
        throw new Error("in a timer");
      }),
    ),
  unclonable: () => () => {},
  chatter: () => postMessage("hello"),
});
