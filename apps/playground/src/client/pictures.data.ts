// VitePress runs this as it builds the site: each puzzle's picture for the gallery, as the text of an SVG.
import { findSolution, type Puzzle, parseInstances } from "@puzzle-kit/core";
import { drawSvg } from "@puzzle-kit/grid";
import { GENRES } from "../engine/genres.generated.js";

/** The fewest rows that show what a genre looks like. More would be too fine to make out. */
const LEGIBLE = 4;

export declare const data: Readonly<Record<string, string | undefined>>;

/** The smallest example that is legible, solved. */
function pictureOf(puzzle: Puzzle): string | undefined {
  const drawings = puzzle.examples.flatMap((example) => {
    const [instance] = parseInstances(puzzle, example);
    const solution = findSolution(puzzle.model(instance.spec), { givens: instance.givens });
    return (solution && puzzle.view(instance, solution).draw?.()) ?? [];
  });
  const legible = drawings.filter(({ height }) => height >= LEGIBLE);
  const [drawing = drawings[0]] = legible.sort((a, b) => a.cells.length - b.cells.length);
  return drawing && drawSvg(drawing, { page: true }).replace(/ (class|data-\w+)="[^"]*"/g, "");
}

/** @public VitePress calls it. */
export default {
  async load(): Promise<typeof data> {
    const entries = GENRES.map(async ({ name, load }) => [name, pictureOf((await load()).default as Puzzle)]);
    return Object.fromEntries(await Promise.all(entries));
  },
};
