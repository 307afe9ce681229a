import { definePuzzle, PuzzleKitError, range } from "@puzzle-kit/core";
import { allDifferent, check, grid, namedModel } from "@puzzle-kit/named";

type Place = readonly [row: number, column: number];
interface Spec {
  readonly n: number;
  readonly signs: readonly (readonly [less: Place, greater: Place])[];
}

const board = (n: number) => ({ cell: grid(n, n, range(1, n + 1)) });

export const futoshiki = ({ n, signs }: Spec) =>
  namedModel({
    variables: board(n),
    constraints: ({ cell }) => [
      ...[...cell.rows, ...cell.columns].map((line) => allDifferent(line)),
      ...signs.map(([less, greater]) => check([cell.at(...less), cell.at(...greater)], ([a, b]) => a < b)),
    ],
  });

export default definePuzzle({
  apiVersion: 1,
  name: "futoshiki",
  description: "A Latin square whose rows obey their signs",
  examples: [".<.<./. . ./. 1 .", ".>. ./. . ./. . ."],
  *parse(text) {
    const rows = text.trim().split(/[/\n]/);
    const n = rows.length;
    if (!rows.every((row) => row.length === 2 * n - 1 && /^[.1-9]([ <>][.1-9])*$/.test(row))) {
      throw new PuzzleKitError("INVALID_INPUT", "expected a square of digits and dots, with signs or spaces between");
    }
    const signs = rows.flatMap((line, row) =>
      range(n - 1).flatMap((column): Spec["signs"] => {
        const [left, right]: Place[] = [column, column + 1].map((each) => [row, each]);
        return { "<": [[left, right] as const], ">": [[right, left] as const] }[line[2 * column + 1]] ?? [];
      }),
    );
    const cell = rows.map((line) => range(n).map((column) => Number(line[2 * column]) || null));
    yield { spec: { n, signs }, givens: namedModel({ variables: board(n) }).encodeGivens({ required: { cell } }) };
  },
  model: futoshiki,
  view({ spec }, values) {
    const { cell } = namedModel({ variables: board(spec.n) }).decode(values);
    return { rows: cell.map((row) => row.map((digit) => digit ?? ".").join("")) };
  },
});
