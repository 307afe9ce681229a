// What puzzle-kit's own hosts share. It is no part of the public API, and plugins must not use it. The hosts accept
// any core in their version range, so nothing here may be changed or removed within one.

export { surveySymmetries } from "./api/survey.js";
export { conflictsOf, layersOf, obstaclesTo } from "./explain/conflicts.js";
export { estimateTree, traceTree } from "./explain/trace.js";
export type { Failure, TreeEvent } from "./explain/tracing/events.js";
export { describeChoice, describeVariable } from "./model/words.js";
export { type Gpu, openGpu } from "./plan/gpu/device.js";
export { SpotChecks, type Unchecked } from "./plan/gpu/spot-checks.js";
export { gpuKernelOf } from "./plan/gpu/units.js";
export { addTo, runUnit } from "./plan/run-unit.js";
export { describeAttempts } from "./plugin/attempts.js";
export { cacheModels, modelOf } from "./plugin/model-cache.js";
export { specKey } from "./plugin/spec-key.js";
export { describeDuration } from "./support/duration.js";
export { invalidInput } from "./support/errors.js";
export { imagesOf } from "./symmetry/images.js";
