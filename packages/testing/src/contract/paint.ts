import { calling, type Example, REFUSED } from "./example.js";
import { throughJson } from "./json.js";

const CELLS_PAINTED = 6;

/** A painted cell joins the region that it is given, in an instance that hosts can use. */
export function assertPaint({ puzzle, instance, model }: Example): void {
  const unset = model.domains.map(() => null);
  const cells = (puzzle.paint && puzzle.view(instance, unset).draw?.().cells) || [];
  const step = Math.ceil(cells.length / CELLS_PAINTED) + 1;
  for (const { row, column, region: own } of cells.filter((_, index) => index % step === 1)) {
    const donor = cells.find(({ region }) => region !== undefined && region !== own);
    if (!donor) continue;
    const call = `paint(instance, ${row}, ${column}, ${donor.region})`;
    const result = calling(call, () => puzzle.paint?.(instance, row, column, donor.region as number));
    if (result === REFUSED) continue;
    if (typeof result !== "object" || result === null) throw new Error(`${call} gives no instance`);
    const painted = throughJson(result, "the painted instance");
    const after =
      puzzle
        .view(
          painted,
          puzzle.model(painted.spec).domains.map(() => null),
        )
        .draw?.().cells ?? [];
    const [joined, wanted] = [{ row, column }, donor].map(
      (place) => after.find((cell) => cell.row === place.row && cell.column === place.column)?.region,
    );
    if (joined !== wanted) throw new Error(`${call} leaves that cell in region ${joined}`);
  }
}
