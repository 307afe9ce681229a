import { fault } from "./fault.js";

/** Binary files give themselves away early, so a large one is refused before it is decoded. */
const SAMPLE = 4096;

/**
 * Turns a file's bytes into text, however it was saved: UTF-8, UTF-16 with or without a byte-order mark, or else
 * Windows-1252. The byte-order mark is dropped.
 *
 * @throws `INVALID_INPUT` for binary data.
 * @example
 * ```ts
 * import { decodeText } from "@puzzle-kit/grid";
 *
 * console.log(decodeText(new Uint8Array([0xff, 0xfe, 0x51, 0, 0x2e, 0]))); // Q.
 * ```
 */
export function decodeText(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, SAMPLE);
  const encoding = guessEncoding(sample);
  refuseBinary(new TextDecoder(encoding).decode(sample));
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== "utf-8") throw fault("this is binary data or damaged UTF-16, not text");
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    // Unless it is told to stream, Node 20 decodes this as Latin-1, which has no dashes or curly quotes.
    text = new TextDecoder("windows-1252").decode(bytes.subarray(marked ? 3 : 0), { stream: true });
  }
  refuseBinary(text);
  // DOS editors end a file with Ctrl-Z.
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

function guessEncoding(sample: Uint8Array): string {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  // UTF-8 text has no zero byte, while UTF-16 has one in every space, digit and line end, always on the same side.
  const zeros = [0, 0];
  sample.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (Math.max(...zeros) * 100 <= sample.length) return "utf-8";
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function refuseBinary(text: string): void {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what tells binary data from text
  if (/[\0-\x06\x0e-\x19\x1c-\x1f]/.test(text)) {
    throw fault("this is binary data, not text; save it as plain text or CSV");
  }
}
