import type { Puzzle } from "@puzzle-kit/core";
import { BUILT_IN } from "./built-in.generated.js";
import { serve } from "./serve.js";

serve(
  self as unknown as MessagePort,
  Promise.resolve(Object.values(BUILT_IN).map((plugin) => plugin.default as Puzzle)),
);
