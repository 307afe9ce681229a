import { type Counter, type Counts, fingerprint, type Instance, PuzzleKitError, searchCounter } from "@puzzle-kit/core";
import { canonical, isPlainJson } from "./json.js";
import type { CountResult } from "./options.js";
import { blame, blaming, modelOf, type Plugin } from "./plugin.js";
import type { CountIdentity } from "./runner.js";
import type { Stopper } from "./stopper.js";

/** Every unit is held in memory, and written to each checkpoint. */
const MAX_UNITS = 2_000_000;

/** One instance's counter, held to its contract: what it throws or gets wrong is reported with the plugin's name. */
export class Task {
  readonly plugin: Plugin;
  readonly identity: CountIdentity;
  readonly #counter: Counter;

  constructor(plugin: Plugin, instance: Instance, options: CountIdentity["options"], shouldStop?: () => boolean) {
    const { spec, givens } = instance;
    const { classes, method, useSymmetry } = options;
    this.plugin = plugin;
    try {
      const model = modelOf(plugin, spec);
      const special = method === "auto" && useSymmetry ? plugin.puzzle.counter?.(instance, { classes }) : undefined;
      this.#counter = special ?? searchCounter(model, { givens, classes, useSymmetry, shouldStop });
      if (typeof this.#counter.id !== "string") throw new Error("its counter has no id");
      this.identity = {
        plugin: plugin.identity,
        instance: { spec, givens },
        options,
        counter: this.#counter.id,
        fingerprint: fingerprint(model, { givens, shouldStop }),
      };
    } catch (error) {
      throw blame(plugin.puzzle.name, error);
    }
  }

  units(stopper: Stopper): unknown[] {
    const units: unknown[] = [];
    try {
      for (const unit of this.#counter.units()) {
        if (units.push(unit) > MAX_UNITS) {
          throw new PuzzleKitError("UNSUPPORTED", `a count may have ${MAX_UNITS} units, but this one has more`);
        }
        stopper.check();
      }
    } catch (error) {
      throw blame(this.plugin.puzzle.name, error);
    }
    return units;
  }

  /** Each unit's part of the work in `units`: equal parts, unless the counter has usable estimates. */
  shares(units: readonly unknown[]): number[] {
    const estimates = blaming(this.plugin, () => units.map((unit) => this.#counter.share?.(unit) ?? 1));
    const whole = estimates.reduce((sum, share) => sum + share, 0);
    const usable = whole > 0 && Number.isFinite(whole) && estimates.every((share) => share >= 0);
    return estimates.map((share) => (usable ? share / whole : 1 / units.length));
  }

  /** Refuses to let units leave this thread if they would arrive changed. */
  assertPortable(units: readonly unknown[]): void {
    blaming(this.plugin, () => {
      if (!isPlainJson(this.identity.instance)) throw new Error("its instance is not plain JSON");
      if (!units.every(isPlainJson)) throw new Error("its counter gave a unit that is not plain JSON");
    });
  }

  *run(unit: unknown): Generator<void, readonly bigint[], void> {
    try {
      const result = yield* this.#counter.run(unit);
      if (Array.isArray(result) && result.every((term) => typeof term === "bigint")) return result;
      throw new Error("its counter's run must return an array of bigints");
    } catch (error) {
      throw blame(this.plugin.puzzle.name, error);
    }
  }

  symmetry(): CountResult["symmetry"] {
    return blaming(this.plugin, () => {
      const symmetry = this.#counter.symmetry?.();
      if (symmetry === undefined || isSymmetryReport(symmetry)) return symmetry;
      throw new Error('its counter\'s symmetry must give a bigint groupOrder, and "proved", "sampled" or "unused"');
    });
  }

  finish(sums: readonly bigint[]): Counts {
    return blaming(this.plugin, () => {
      const { total, classes } = this.#counter.finish(sums);
      if (typeof total !== "bigint") throw new Error("its counter's finish must give the total as a bigint");
      if (!this.identity.options.classes) return { total };
      if (typeof classes !== "bigint") throw new Error("its counter was asked for classes, but gave none");
      return { total, classes };
    });
  }
}

export function isSymmetryReport(value: { readonly groupOrder: unknown; readonly verified: unknown }): boolean {
  const { groupOrder, verified } = value;
  return typeof groupOrder === "bigint" && ["proved", "sampled", "unused"].includes(verified as string);
}

/** Why results that belong to `theirs` cannot be added to `ours`; `undefined` if they can. */
export function difference(theirs: CountIdentity, ours: CountIdentity): string | undefined {
  const { name, moduleHash } = theirs.plugin;
  if (name !== ours.plugin.name) return `it is for the puzzle ${name}, not ${ours.plugin.name}`;
  if (canonical(theirs.instance) !== canonical(ours.instance)) return "it is for another instance";
  const { classes, method, useSymmetry } = theirs.options;
  if (classes !== ours.options.classes) return `it ${classes ? "counts" : "does not count"} classes`;
  if (useSymmetry !== ours.options.useSymmetry) return `it ${useSymmetry ? "uses" : "does not use"} symmetry`;
  if (method !== ours.options.method) return `its method is ${method}, not ${ours.options.method}`;
  if (theirs.fingerprint !== ours.fingerprint) {
    return `its fingerprint is ${theirs.fingerprint}, but that of the model of ${name} here is ${ours.fingerprint}`;
  }
  if (theirs.counter !== ours.counter) return `its counter is ${theirs.counter}, not ${ours.counter}`;
  if (moduleHash !== ours.plugin.moduleHash) return `the file of the plugin ${name} differs, as after an edit`;
  return undefined;
}
