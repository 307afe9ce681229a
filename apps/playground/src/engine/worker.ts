import type { Puzzle } from "@puzzle-kit/core";
import { serveMethods } from "@puzzle-kit/web";
import { BUILT_IN } from "./built-in.generated.js";
import { handlersFor } from "./handlers.js";

serveMethods(handlersFor(Object.values(BUILT_IN).map((plugin) => plugin.default as Puzzle)));
