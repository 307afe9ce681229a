import { assertPuzzle } from "@puzzle-kit/testing";
import { test } from "vitest";
import futoshiki from "./futoshiki.js";

test("keeps the plugin contract", () => {
  assertPuzzle(futoshiki);
});
