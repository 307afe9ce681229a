import { type Constraint, range } from "@puzzle-kit/core";

const MOST_LISTED = 4;

/** The sets of so many digits, from `least` upwards, that add up to a total. */
function combinations(length: number, total: number, least = 1): number[][] {
  if (length === 0) return total === 0 ? [[]] : [];
  return range(least, 10).flatMap((digit) =>
    combinations(length - 1, total - digit, digit + 1).map((rest) => [digit, ...rest]),
  );
}

/** Rules a digit out as players do, where it is in none of a sum's combinations. */
export function byCombinations(name: string, length: number, total: number): Constraint["sentence"] {
  return ({ action, choice: [, digit] }) => {
    const sets = action === "remove" ? combinations(length, total) : [];
    if (sets.length === 0 || sets.some((set) => set.includes(digit))) return undefined;
    if (sets.length > MOST_LISTED) return `no way to make ${name} from ${length} different digits uses the ${digit}`;
    return `${name} can only be ${sets.map((set) => set.join("+")).join(" or ")}`;
  };
}
