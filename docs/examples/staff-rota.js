import { claims, grid, howMany, interchangeable, namedModel, sequence, when } from "@puzzle-kit/named";

const cover = (team) => claims(team, { quotas: { day: { min: 1, max: 2 }, night: 1, off: { min: 0 } } });
const atMostThreeInARow = { start: 0, next: (run, shift) => (shift === "off" ? 0 : run < 3 ? run + 1 : undefined) };

function welfare(week) {
  const nights = week.map((shift) => shift.is("night"));
  const restAfterNights = week.slice(1).map((next, day) => when(nights[day], next.isNot("day")));
  return [sequence(week, atMostThreeInARow), howMany(nights, { max: 2 }), ...restAfterNights];
}

/** Give each person a shift, or none, on each day. Both may be names or a count. A class ignores who is who. */
export function staffRotaModel(staff, days) {
  return namedModel({
    variables: { shift: grid(staff, days, ["off", "day", "night"]) },
    constraints: ({ shift }) => [...shift.columns.map(cover), ...shift.rows.flatMap(welfare)],
    symmetries: ({ shift }) => interchangeable(shift.rows),
  });
}
