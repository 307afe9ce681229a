import { PuzzleKitError } from "@puzzle-kit/core";

export function fault(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

/** The text with nothing left that a terminal would obey or that XML forbids. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu, "\ufffd");
}

/** A short, safe quotation of a user's text, for a message. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, 40).replaceAll("\t", " "))}${text.length > 40 ? "…" : ""}"`;
}
