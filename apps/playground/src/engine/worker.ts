import type { Puzzle } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { serve } from "./serve.js";

serve(self as unknown as MessagePort, Promise.resolve([nqueens, sudoku, starBattle, polyomino] as Puzzle[]));
