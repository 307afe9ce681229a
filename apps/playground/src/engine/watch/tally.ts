import { estimateTree, traceTree } from "@puzzle-kit/core/internal";
import type { Reply } from "../../protocol/methods.js";
import type { TraceQuery } from "../../protocol/watch.js";
import type { Opened } from "../problem.js";
import { choicesIn, optionsOf } from "./options.js";
import { Replay } from "./replay.js";

// A search is run to its end if it is within both limits. Neither is a time, so a figure is the same on every machine.
const MOST_STEPS = 400_000;
/** Nodes times the model's choices, since a node of a large model is slow even where it has few steps. */
const MOST_WORK = 1e7;

/** The size of a search's tree: exact where that is quick, and otherwise an estimate of the whole. */
export function tally(opened: Opened, query: TraceQuery): Reply<"tally"> {
  const options = optionsOf(opened, query);
  const { entries, symmetries } = traceTree(opened.model, options);
  const replay = new Replay(entries);
  const mostNodes = MOST_WORK / choicesIn(opened.model);
  while (replay.upcoming && replay.steps < MOST_STEPS && replay.nodes < mostNodes) replay.advance();
  const exact = !replay.upcoming;
  const nodes = exact ? replay.nodes : Math.max(replay.nodes, estimateTree(opened.model, options));
  return { steps: replay.steps, nodes, exact, symmetries };
}
