import { dsvFormat } from "d3-dsv";

/**
 * Splits one line of CSV into its fields, without their quotes or the spaces around them. A quoted field may hold the
 * separator, and a doubled quote stands for one.
 *
 * @param separator - One character, such as a comma, a semicolon or a tab.
 * @throws Nothing.
 * @example
 * ```ts
 * import { splitFields } from "@puzzle-kit/grid";
 *
 * console.log(splitFields('7, "The ""big"", hard one"', ",")[1]); // The "big", hard one
 * ```
 */
export function splitFields(text: string, separator: string): string[] {
  // People put spaces around a quoted field, which CSV does not allow.
  const strict = text.replace(/"[^"]*"| +/g, (part, at: number) =>
    part[0] === " " && (text[at - 1] === '"' || text[at + part.length] === '"') ? "" : part,
  );
  const [fields = [""]] = dsvFormat(separator).parseRows(strict);
  return fields.map((field) => field.trim());
}
