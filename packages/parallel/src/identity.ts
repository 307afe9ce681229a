import { canonical } from "./json.js";
import { methodOf } from "./options.js";
import type { CountIdentity } from "./runner.js";

/** Why results that belong to `theirs` cannot be added to `ours`; `undefined` if they can. */
export function difference(theirs: CountIdentity, ours: CountIdentity): string | undefined {
  const { name, moduleHash } = theirs.plugin;
  if (name !== ours.plugin.name) return `it is for the puzzle ${name}, not ${ours.plugin.name}`;
  if (canonical(theirs.instance) !== canonical(ours.instance)) return "it is for another instance";
  const { classes, useSymmetry } = theirs.options;
  const method = methodOf(theirs.options);
  if (classes !== ours.options.classes) return `it ${classes ? "counts" : "does not count"} classes`;
  if (useSymmetry !== ours.options.useSymmetry) return `it ${useSymmetry ? "uses" : "does not use"} symmetry`;
  if (method !== methodOf(ours.options)) return `its method is ${method}, not ${methodOf(ours.options)}`;
  if (theirs.fingerprint !== ours.fingerprint) {
    return `its fingerprint is ${theirs.fingerprint}, but that of the model of ${name} here is ${ours.fingerprint}`;
  }
  if (theirs.counter !== ours.counter) return `its counter is ${theirs.counter}, not ${ours.counter}`;
  if (moduleHash !== ours.plugin.moduleHash) return `the file of the plugin ${name} differs, as after an edit`;
  // Release 0.1.0 recorded neither of these.
  const changed = theirs.imports && changedImport(theirs.imports, ours.imports ?? []);
  if (changed !== undefined) return `${changed}, which the plugin ${name} imports, differs, as after an edit`;
  if (theirs.probe !== undefined && theirs.probe !== ours.probe) {
    return `the model of ${name} differs: a rule gives other answers here, as when data or a setting that it reads has changed`;
  }
  return undefined;
}

function changedImport(theirs: readonly string[], ours: readonly string[]): string | undefined {
  const entry = ours.find((each, place) => each !== theirs[place]) ?? theirs.at(ours.length);
  return entry?.slice(entry.indexOf(" ") + 1);
}
