import { checkSquareCount, fault, quote } from "./position.js";

/** Two numbers in brackets, with their line in the file. */
export type Pair = readonly [first: number, second: number, line: number];

/** A pair, or a number alone with its line. */
export type Item = Pair | readonly [value: number, line: number];

export interface Statement {
  readonly line: number;
  readonly value: number | readonly Item[];
}

/** Reads the statements `letting name = value`, by name. A value is an integer or a list: of integers if its name is in `flat`, or else of pairs. */
export function readStatements(
  text: string,
  names: readonly string[],
  flat: readonly string[],
): Map<string, Statement> {
  const tokens = /\r*\n|\r|(?:\$|language\s).*|[-\w.]+|\S/g;
  let token = "";
  let line = 1;
  let nextLine = 1;

  const advance = (): void => {
    for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
      token = match[0];
      if (/^[\r\n]/.test(token)) nextLine++;
      else if (!/^(\$|language\s)/.test(token)) {
        line = nextLine;
        return;
      }
    }
    token = "";
  };
  const unexpected = (wanted: string): Error =>
    fault(`expected ${wanted}, but found ${token ? quote(token) : "the end of the file"}`, line);
  const accept = (wanted: string): boolean => {
    if (token !== wanted) return false;
    advance();
    return true;
  };
  const expect = (wanted: string): void => {
    if (!accept(wanted)) throw unexpected(`"${wanted}"`);
  };
  const integer = (): number => {
    if (!/^-?\d{1,10}$/.test(token)) throw unexpected("a whole number of up to 10 digits");
    const value = Number(token) + 0;
    advance();
    return value;
  };
  const pair = (start: number): Pair => {
    expect("[");
    const first = integer();
    expect(",");
    const second = integer();
    expect("]");
    return [first, second, start];
  };
  const items = (arePairs: boolean): Item[] => {
    const list: Item[] = [];
    while (!accept("]")) {
      const start = line;
      // Savile Row ends a list with its indices: [3, 5; int(1..2)].
      if (accept(";")) while (token && token !== "]") advance();
      else checkSquareCount(list.push(arePairs ? pair(start) : [integer(), start]), start);
      if (token !== "]" && token !== ";") expect(",");
    }
    return list;
  };

  const statements = new Map<string, Statement>();
  advance();
  while (token) {
    accept("letting");
    const [name, start] = [token, line];
    if (!names.includes(name)) throw unexpected(`one of ${names.join(", ")}`);
    if (statements.has(name)) throw fault(`${name} is set twice`, line);
    advance();
    if (!accept("be")) expect("=");
    statements.set(name, { line: start, value: accept("[") ? items(!flat.includes(name)) : integer() });
  }
  return statements;
}
