/** Always in English, like the rest of the page. */
export const number = (value: number | bigint): string => value.toLocaleString("en");

export function counted(value: number | bigint, one: string, many = `${one}s`): string {
  return `${number(value)} ${Number(value) === 1 ? one : many}`;
}

/** The puzzle's own name for a region; failing that A, B, … and past Z a number. */
export const regionName = (region: number, names: readonly string[] | undefined): string =>
  names?.[region] ?? (region < 26 ? String.fromCharCode(65 + region) : `${region + 1}`);

/** Steps of the golden angle keep any number of regions far apart in hue. */
export const regionHue = (region: number): number => (25 + region * 137.5) % 360;

const METHODS = new Map([
  ["search", "The general search"],
  ["frontier", "Counting equal subproblems once"],
  ["merge", "Counting symmetric subproblems once"],
]);

/** A counter's id, such as "frontier/1", in words. A plugin's own has only its name to go by. */
export function methodName(id: string): string {
  const name = id.replace(/\/\d+$/, "");
  return METHODS.get(name) ?? `The puzzle's own method: ${name.replace(/[-_]/g, " ")}`;
}
