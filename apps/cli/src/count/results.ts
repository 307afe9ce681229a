import { describeDuration } from "@puzzle-kit/core/internal";
import type { CountResult, Estimate } from "@puzzle-kit/parallel";
import manifest from "../../package.json" with { type: "json" };
import type { Job } from "../command.js";
import { about, type Entry } from "../io/instances.js";
import { plural } from "../io/text.js";

export function writeCount({ output }: Job, entry: Entry, result: CountResult): void {
  const { total, classes, method, symmetry, fingerprint, adapter } = result;
  if (output.isJson) {
    output.item({
      instance: entry.label,
      total: String(total),
      classes: classes?.toString(),
      method,
      adapter,
      version: manifest.version,
      groupOrder: symmetry?.groupOrder.toString() ?? null,
      symmetries: symmetry?.verified ?? null,
      fingerprint,
    });
  } else if (output.format === "bfile") {
    output.line(`${entry.label} ${classes ?? total}`);
  } else {
    // No separators: a count is there to be pasted into a search or a program.
    const inClasses = classes === undefined ? "" : ` in ${classes} ${classes === 1n ? "class" : "classes"}`;
    output.line(about(entry, `${total} ${total === 1n ? "solution" : "solutions"}${inClasses}`));
  }
}

export function writeEstimate({ output }: Job, entry: Entry, estimate: Estimate): void {
  const { expectedMs, threads, units, sampled, partial = 0, method, adapter } = estimate;
  if (output.isJson) {
    output.item({
      instance: entry.label,
      seconds: Math.ceil(expectedMs) / 1000,
      threads,
      units,
      sampled,
      partial,
      method,
      adapter,
    });
    return;
  }
  const time = `${describeDuration(Math.max(expectedMs, 100))} on ${adapter ?? plural(threads, "thread")}`;
  const timed = Number(sampled || partial.toPrecision(2));
  const basis = `${timed} of ${plural(units, "unit")} timed`;
  output.line(about(entry, `${timed === 0 && units > 0 ? "more than" : "about"} ${time} (${basis})`));
}
