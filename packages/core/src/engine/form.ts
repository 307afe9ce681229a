import type { Primitive } from "./primitive.js";
import type { Flag } from "./primitives/conditional.js";
import type { FlaggedGraph } from "./primitives/connected.js";
import type { Diagram } from "./primitives/diagram.js";
import type { Adjacency } from "./primitives/graph.js";
import type { Term } from "./primitives/linear.js";
import type { Arcs } from "./primitives/tour.js";

/**
 * What a primitive says, as data, for the methods that read a rule and do not only run it. Each matches the primitive
 * of that name. A diagram's layers, a cage's `bits` and a tour's nodes follow the primitive's `variables`.
 */
export type Form =
  | { readonly is: "linear"; readonly terms: readonly Term[]; readonly min: number; readonly max: number }
  | { readonly is: "diagram"; readonly diagram: Diagram }
  | { readonly is: "cage"; readonly bits: readonly (readonly number[])[]; readonly sets: readonly number[] }
  | { readonly is: "connected" | "acyclic"; readonly flagged: FlaggedGraph }
  | { readonly is: "loop"; readonly graph: Adjacency; readonly edges: readonly Flag[] }
  | { readonly is: "tour"; readonly arcs: Arcs }
  | { readonly is: "reified"; readonly inner: Primitive; readonly flag: Flag };
