import { countEach, countInParallel, estimateCount, startThreads } from "@puzzle-kit/parallel";
import { expect, it } from "vitest";
import { TOY, toyTotal } from "./support.js";

const spec = { units: 3 };
const required = [[0, 1]];
const refusal = (message) => ({ code: "INVALID_INPUT", message: expect.stringMatching(message) });

it.each([
  [{ spec }, { required }, /in the instance, as in \{ spec, givens: \{ required/],
  [{ spec }, { givens: { required } }, /in the instance/],
  [{ spec }, { timeout: 0 }, /timeoutMs/],
  [{ spec }, { timeoutMS: 0 }, /write timeoutMs/],
  [{ spec }, { upToSymmetry: true }, /classes: true/],
  [{ spec }, { symmetry: false }, /useSymmetry: false/],
  [{ spec }, { proved_only: true }, /write provedOnly/],
  [{ spec }, { shouldStop: () => true }, /signal/],
  [{ spec }, { options: { classes: true } }, /unnested/],
  [{ spec }, { classes: "false" }, /true or false/],
  [{ spec }, { timeoutMs: "5" }, /a number/],
  [{ spec }, { signal: new AbortController() }, /controller\.signal/],
  [{ spec }, { runner: Promise.resolve() }, /await connectCluster.*a promise/],
  [{ spec }, { checkpoint: true }, /path/],
  [{ spec }, 4, /as an object/],
  [{ spec }, null, /as an object/],
  [{ spec, required }, {}, /givens: \{ required/],
  [{ spec, givens: { required }, forbidden: required }, {}, /no "forbidden"/],
  [{ spec, givens: { require: required } }, {}, /no "require"/],
  [{ spec, givens: required }, {}, /must be an object/],
  [{ spec, classes: true }, {}, /options follow/],
  [spec, {}, /an instance is/],
  [[{ spec }], {}, /an instance is/],
])("refuses %j with %j", async (instance, options, message) => {
  await expect(countInParallel(TOY, instance, options)).rejects.toMatchObject(refusal(message));
  await expect(estimateCount(TOY, instance, options)).rejects.toMatchObject(refusal(message));
});

it("refuses one instance for a list, and options for a number of threads", async () => {
  await expect(countEach(TOY, { spec }).next()).rejects.toMatchObject(refusal(/\[instance\]/));
  await expect(startThreads({ threads: 2 })).rejects.toMatchObject(refusal(/whole number/));
});

it("leaves a caller's own fields alone", async () => {
  const instance = { spec, id: 7, given: "by the editor", givens: { source: "Monday" } };
  expect((await countInParallel(TOY, instance, { requestId: "a", timeout: undefined })).total).toBe(toyTotal(3));
});
