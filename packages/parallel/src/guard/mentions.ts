// Checkpoints store a digest of the files that are found from here, in order. What is found must not change.
import tokenize from "js-tokens";

export interface Mention {
  /** How it is resolved. `"path"` is a string that names a module's file, outside any plain import. */
  readonly kind: "import" | "require" | "path";
  /** The specifier; or, for one that is computed, the literal text before and after the unknown part. */
  readonly parts: readonly [specifier: string] | readonly [prefix: string, suffix: string];
}

export const MODULE_FILE: RegExp = /\.[cm]?[jt]sx?$/;

interface Word {
  readonly text: string;
  /** The text of a string, or of a literal stretch of a template. */
  readonly literal: string | undefined;
}

/**
 * The modules that a source may load. It is read and not run, so that Node and Deno find the same ones, whichever of
 * them a run happens to reach.
 */
export function* mentions(source: string): Generator<Mention> {
  const words = wordsOf(source);
  const requirers = new Set(["require"]);
  for (const [at, { text, literal }] of words.entries()) {
    const before = words[at - 1]?.text;
    const opensCall = words[at + 1]?.text === "(";
    if (literal !== undefined) {
      if (before === "from" || before === "import") yield { kind: "import", parts: [literal] };
      else if (MODULE_FILE.test(literal)) yield { kind: "path", parts: [literal] };
    } else if (opensCall && text === "createRequire") {
      const start = before === "." ? at - 2 : at;
      if (words[start - 1]?.text === "=") requirers.add(words[start - 2]?.text);
      const next = at + 3 + argumentsAt(words, at + 1).length;
      if (words[next]?.text === "(") yield* called("require", argumentsAt(words, next));
    } else if (opensCall && (text === "import" || requirers.has(text))) {
      yield* called(text === "import" ? "import" : "require", argumentsAt(words, at + 1));
    }
  }
}

function* called(kind: Mention["kind"], words: readonly Word[]): Generator<Mention> {
  // The attributes of an import name no file.
  const brace = words.findIndex(({ text }) => text === "{");
  const argument = brace < 0 ? words : words.slice(0, brace);
  const literals = argument.flatMap(({ literal }) => literal ?? []);
  if (literals.length === 0) return;
  const isSpliced = argument.some(({ text }) => text === "+" || text.endsWith("${"));
  if (argument[0].literal !== undefined && !isSpliced) yield { kind, parts: [literals[0]] };
  // As in join(folder, "rules", "limit.js"), or new URL("limit.js", import.meta.url).
  else yield { kind, parts: [`./${literals.join("/")}`] };
  if (isSpliced && literals[0].startsWith(".")) {
    yield { kind, parts: [literals[0], literals.length > 1 ? literals[literals.length - 1] : ""] };
  }
}

/** The words inside the bracket at `open`. */
function argumentsAt(words: readonly Word[], open: number): Word[] {
  let end = open + 1;
  for (let depth = 1; end < words.length; end++) {
    if (words[end].text === "(") depth++;
    if (words[end].text === ")" && --depth === 0) break;
  }
  return words.slice(open + 1, end);
}

function wordsOf(source: string): Word[] {
  const words: Word[] = [];
  for (const { type, value } of tokenize(source)) {
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
    const isLiteral = /StringLiteral|Template/.test(type);
    words.push({ text: value, literal: isLiteral ? value.slice(1, value.endsWith("${") ? -2 : -1) : undefined });
  }
  return words;
}
