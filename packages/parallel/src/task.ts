import {
  type Counter,
  type Counts,
  fingerprint,
  type GpuKernel,
  type Instance,
  type Model,
  PuzzleKitError,
  searchCounter,
  verifySymmetries,
} from "@puzzle-kit/core";
import { gpuKernelOf, modelOf } from "@puzzle-kit/core/internal";
import { isPlainJson } from "./json.js";
import { type CountResult, methodOf } from "./options.js";
import { blame, blaming, type Plugin } from "./plugin.js";
import type { CountIdentity } from "./runner.js";
import type { Stopper } from "./stopper.js";

/** Every unit is held in memory, and written to each checkpoint. */
const MAX_UNITS = 2_000_000;

/** These choose the units, and not what a unit means, so they are no part of a count's identity. */
interface Planning {
  readonly provedOnly?: boolean | undefined;
  readonly maxMemoryMb?: number | undefined;
  readonly shouldStop?: (() => boolean) | undefined;
  /** Of the engine's methods, only the search has a GPU kernel. */
  readonly gpu?: boolean | undefined;
}

/** One instance's counter, held to its contract: what it throws or gets wrong is reported with the plugin's name. */
export class Task {
  readonly plugin: Plugin;
  /** Without the probe, which a count that stays on this thread need not pay for. */
  readonly identity: CountIdentity;
  readonly #model: Model;
  readonly #counter: Counter;
  #kernel: GpuKernel | undefined;

  constructor(plugin: Plugin, instance: Instance, options: CountIdentity["options"], planning: Planning = {}) {
    const { spec, givens } = instance;
    const { classes, useSymmetry } = options;
    const method = methodOf(options);
    const { provedOnly, maxMemoryMb, shouldStop, gpu } = planning;
    this.plugin = plugin;
    try {
      const model = modelOf(plugin.puzzle, spec);
      const own = method === "auto" && useSymmetry ? plugin.puzzle.counter?.(instance, { classes }) : undefined;
      const isBarred = own && provedOnly && !restsOnProof(own, model, classes, shouldStop);
      const planned = gpu && method === "auto" ? "search" : method;
      this.#model = model;
      this.#counter =
        own && !isBarred
          ? own
          : searchCounter(model, {
              givens,
              classes,
              useSymmetry,
              provedOnly,
              method: planned,
              maxMemoryMb,
              shouldStop,
            });
      if (typeof this.#counter.id !== "string") throw new Error("its counter has no id");
      this.identity = {
        plugin: plugin.identity,
        instance: { spec, givens },
        options: isBarred ? { ...options, method: "search" } : options,
        counter: this.#counter.id,
        fingerprint: fingerprint(model, { givens, shouldStop }),
        imports: plugin.imports,
      };
    } catch (error) {
      throw blame(plugin.puzzle.name, error);
    }
  }

  /** The whole identity, for results that are stored or come from elsewhere. */
  probedIdentity(stopper?: Stopper): CountIdentity {
    return { ...this.identity, probe: this.plugin.probe?.(this.#model, () => stopper?.check()) };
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

  /** Throws `UNSUPPORTED` if no kernel takes this count. */
  gpuKernel(): GpuKernel {
    this.#kernel ??= blaming(this.plugin, () => gpuKernelOf(this.#counter));
    return this.#kernel;
  }

  /** How far the unit that last ran has come: 0 unless the counter has a usable estimate. */
  progress(): number {
    const counter = this.#counter;
    const fraction = typeof counter.progress === "function" && blaming(this.plugin, () => counter.progress?.());
    return typeof fraction === "number" && fraction > 0 ? Math.min(fraction, 1) : 0;
  }

  /** This plans the count. */
  method(): string {
    return blaming(this.plugin, () => {
      // A plugin's counter may have had a `method` of its own before the contract gave the name a meaning.
      const method = typeof this.#counter.method === "function" && this.#counter.method();
      return typeof method === "string" ? method : this.#counter.id;
    });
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

/** A plugin's own counter that does not say what it rests on may be using any symmetry that the model declares. */
function restsOnProof(counter: Counter, model: Model, classes: boolean, shouldStop: Planning["shouldStop"]): boolean {
  const verified = counter.symmetry?.()?.verified;
  if (verified === "sampled") return false;
  return (verified !== undefined && !classes) || !verifySymmetries(model, { shouldStop }).includes("sampled");
}

export function isSymmetryReport(value: { readonly groupOrder: unknown; readonly verified: unknown }): boolean {
  const { groupOrder, verified } = value;
  return typeof groupOrder === "bigint" && ["proved", "sampled", "unused"].includes(verified as string);
}
