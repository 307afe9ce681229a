/** Columns on a terminal: emoji and East Asian characters take two, and accents none. */
export function widthOf(text: string): number {
  if (text.length === 1 && text < "\u0300") return 1;
  const bases = text.replace(/\u200d.|\p{RI}(?=\p{RI})|[\p{M}\p{EMod}\p{Cf}]/gu, "");
  return bases.replace(/[\p{EPres}\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/gu, "..").replace(/./gu, ".").length;
}

export function centre(text: string, width: number, filler = " "): string {
  const spare = Math.max(0, width - widthOf(text));
  return filler.repeat(spare - (spare >> 1)) + text + filler.repeat(spare >> 1);
}
