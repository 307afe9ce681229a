/**
 * Models in your own words: named variables, singly or in lists and grids; values that may be strings; and typed
 * records for solutions and givens. It compiles to the model that you would have numbered by hand.
 *
 * @module
 */
export { grid, list } from "./declare.js";
export { type NamedDefinition, namedModel } from "./define.js";
export type { NamedModel } from "./model.js";
export { howMany, named, when } from "./rules/conditions.js";
export { acyclic, circuit, connected, loop, type NamedGraph, regions } from "./rules/graphs.js";
export { allDifferent, claims } from "./rules/keys.js";
export { check, pairwise, sequence, sum, table } from "./rules/values.js";
export { interchangeable } from "./symmetry.js";
export type {
  Declared,
  Grid,
  GridItem,
  List,
  ListItem,
  NamedChoice,
  NamedCondition,
  NamedGivens,
  Variable,
} from "./types.js";
