import { defineModel, howMany, range, sequence, when } from "@puzzle-kit/core";

export const [OFF, DAY, NIGHT] = [0, 1, 2];

/** Give each person a shift, or none, on each day. A class ignores who is who. */
export function staffRotaModel(staff, days) {
  const slot = (person, day) => person * days + day;
  const everyone = (day, shift) => range(staff).map((person) => [slot(person, day), shift]);
  const cover = (day) => [howMany(everyone(day, DAY), { min: 1, max: 2 }), howMany(everyone(day, NIGHT), 1)];
  const atMostThreeInARow = { start: 0, next: (run, shift) => (shift === OFF ? 0 : run < 3 ? run + 1 : undefined) };
  const welfare = (slots) => {
    const nights = slots.map((each) => [each, NIGHT]);
    const restAfterNights = slots.slice(1).map((next, day) => when(nights[day], howMany([[next, DAY]], 0)));
    return [sequence(slots, atMostThreeInARow), howMany(nights, { max: 2 }), ...restAfterNights];
  };
  const swapWithNext = (person) => (variable, shift) => {
    const who = Math.floor(variable / days);
    return [variable + (who === person ? days : who === person + 1 ? -days : 0), shift];
  };
  return defineModel({
    domains: range(staff * days).map(() => [OFF, DAY, NIGHT]),
    constraints: [
      ...range(days).flatMap(cover),
      ...range(staff).flatMap((person) => welfare(range(slot(person, 0), slot(person, days)))),
    ],
    symmetries: range(staff - 1).map(swapWithNext),
  });
}
