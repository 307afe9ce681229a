import type { Choice } from "@puzzle-kit/core";
import { describeChoice, surveySymmetries } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { about, type Entry, instances } from "../io/instances.js";
import { readInput } from "../io/source.js";
import { plural } from "../io/text.js";
import { EXIT } from "../run/failure.js";
import { interruptible } from "../run/interrupt.js";
import { searchOptions } from "../run/search.js";
import { wordedModel } from "../show/cells.js";
import { describeSymmetry, orbitsOf } from "../show/symmetries.js";

const MOST_GENERATORS_SHOWN = 20;
const MOST_SIZES_SHOWN = 6;

export async function run(job: Job): Promise<number> {
  const source = await readInput(job.operands[0], job.deadline);
  await interruptible(job.deadline, () => {
    for (const entry of instances(job, source)) describe(job, entry);
  });
  return EXIT.answered;
}

function describe(job: Job, entry: Entry): void {
  const { plugin, output } = job;
  const { instance } = entry;
  const model = plugin.model(instance.spec);
  const { generators, groupOrder, declaredOrder } = surveySymmetries(model, searchOptions(job, instance.givens));
  const worded = wordedModel(plugin, instance);
  const orbits = orbitsOf(model, generators);
  if (output.isJson) {
    output.item({
      instance: entry.label,
      groupOrder: String(groupOrder),
      declaredOrder: String(declaredOrder),
      isLarger: groupOrder > declaredOrder,
      generators: generators.map((generator) => ({
        description: describeSymmetry(worded, generator),
        cycles: orbitsOf(model, [generator]),
      })),
      orbits,
    });
    return;
  }
  output.line(about(entry, `a group of order ${groupOrder}, ${comparison(groupOrder, declaredOrder)}`));
  // A file's orders are for skimming, so the rest is shown for a lone instance only.
  if (!entry.isAlone || generators.length === 0) return;
  output.line(`${plural(generators.length, "generator")}:`);
  for (const generator of generators.slice(0, MOST_GENERATORS_SHOWN))
    output.line(`  ${describeSymmetry(worded, generator)}`);
  if (generators.length > MOST_GENERATORS_SHOWN) output.line("  …");
  output.line(`${plural(orbits.length, "orbit")} of choices that move:`);
  const bySize = new Map<number, Choice[][]>();
  for (const orbit of orbits) if (!bySize.get(orbit.length)?.push(orbit)) bySize.set(orbit.length, [orbit]);
  for (const [size, alike] of [...bySize].sort(([a], [b]) => b - a).slice(0, MOST_SIZES_SHOWN))
    output.line(`  ${alike.length} of size ${size}, such as that of ${describeChoice(worded, ...alike[0][0])}`);
  if (bySize.size > MOST_SIZES_SHOWN) output.line("  …");
}

function comparison(found: bigint, declared: bigint): string {
  if (found === declared) return "no larger than the declared one";
  if (found > declared) return `larger than the declared one, of order ${declared}`;
  return `smaller than the declared one, of order ${declared}, not all of which could be found and proved`;
}
