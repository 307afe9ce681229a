/** Each unit's name, and how many of it make the next. */
const UNITS = [
  ["second", 60],
  ["minute", 60],
  ["hour", 24],
  ["day", 365.25],
  ["year", Number.POSITIVE_INFINITY],
] as const;

/** "40 seconds", "2.5 hours": two figures, as an estimate deserves. */
export function describeDuration(ms: number): string {
  let amount = ms / 1000;
  let place = 0;
  while (amount >= 1.5 * UNITS[place][1] && place + 1 < UNITS.length) amount /= UNITS[place++][1];
  const rounded = Number(amount.toPrecision(2));
  return `${rounded} ${UNITS[place][0]}${rounded === 1 ? "" : "s"}`;
}
