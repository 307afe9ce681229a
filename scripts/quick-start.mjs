// What makes a bundle quick to load.
import { readFileSync, writeFileSync } from "node:fs";

/**
 * Escapes what esbuild leaves outside ASCII, which is in regular expressions and comments. One such character makes Node
 * decode the whole file the slow way, and hold it at two bytes a character.
 * @param {import("esbuild").Metafile} metafile
 */
export function writeAsAscii({ outputs }) {
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  for (const file of Object.keys(outputs))
    writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

/** A literal with `\p{…}` is looked up in Unicode's tables when its file loads. As `new RegExp`, it waits until it runs. */
export const LAZY_REGEXPS = { "regexp-unicode-property-escapes": false };
