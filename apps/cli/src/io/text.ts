/** What a terminal would obey rather than show: C0 but tab and newline, DEL, C1, and the bidirectional overrides. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Spells out control characters. The spelling is JSON's, so JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A user's text on one line of a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 100 ? `${text.slice(0, 40)}…` : text);
}

/** "1 solution", "2,680 solutions". */
export function plural(amount: number | bigint, noun: string): string {
  // toLocaleString would load ICU's number data, which costs more than a small solve.
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${Number(amount) === 1 ? "" : "s"}`;
}

/** Rows of two columns, with the second aligned. */
export function columns(rows: readonly (readonly [string, string])[], indent: string): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `${indent}${left.padEnd(width)}  ${right}`).join("\n");
}
