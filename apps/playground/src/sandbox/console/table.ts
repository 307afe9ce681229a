import util from "node-inspect-extracted";

/** The library exports this, though its types do not say so. */
const { getStringWidth } = util as unknown as { getStringWidth(text: string): number };

type Column = readonly [heading: string, cells: readonly (string | undefined)[]];

/** What Node's `console.table` prints. */
export function tableOf(data: object, wanted: readonly string[] | undefined): string {
  if (wanted !== undefined && !Array.isArray(wanted)) throw new TypeError("a table's columns must be an array");
  const columns = data instanceof Map || data instanceof Set ? columnsOfCollection(data) : columnsOf(data, wanted);
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((most, cell = "") => Math.max(most, getStringWidth(cell)), getStringWidth(heading)),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const row = (texts: readonly string[]) =>
    `│ ${texts.map((text, index) => text + " ".repeat(widths[index] - getStringWidth(text))).join(" │ ")} │`;
  const [[, indices]] = columns;
  return [
    rule("┌", "┬", "┐"),
    row(columns.map(([heading]) => heading)),
    rule("├", "┼", "┤"),
    ...indices.map((_, index) => row(columns.map(([, cells]) => cells[index] ?? ""))),
    rule("└", "┴", "┘"),
  ].join("\n");
}

function columnsOfCollection(data: Map<unknown, unknown> | Set<unknown>): Column[] {
  const values = Array.from(data.values(), brief);
  const keys: Column[] = data instanceof Map ? [["Key", Array.from(data.keys(), brief)]] : [];
  return [["(iteration index)", values.map((_, index) => `${index}`)], ...keys, ["Values", values]];
}

function columnsOf(data: object, wanted: readonly string[] | undefined): Column[] {
  // An object and not a Map, since Node puts numbered columns first.
  const fields: Record<string, string[]> = Object.create(null);
  const plain: string[] = [];
  for (const [index, item] of Object.values(data).entries()) {
    const isPlain = Object(item) !== item;
    if (isPlain && !wanted) plain[index] = brief(item);
    for (const name of wanted ?? (isPlain ? [] : Object.keys(item))) {
      fields[name] ??= [];
      if (!isPlain && Object.hasOwn(item, name)) fields[name][index] = brief(item[name]);
    }
  }
  const values: Column[] = plain.length > 0 ? [["Values", plain]] : [];
  return [["(index)", Object.keys(data)], ...Object.entries(fields), ...values];
}

function brief(value: unknown): string {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const isLarge = typeof value === "object" && value !== null && !isList && Object.keys(value).length > 2;
  return util.inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}
