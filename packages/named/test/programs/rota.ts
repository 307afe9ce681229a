import { claims, grid, howMany, interchangeable, list, named, namedModel, sequence, when } from "@puzzle-kit/named";

const STAFF = ["Ann", "Bob", "Cy"] as const;
const DAYS = ["Mon", "Tue", "Wed", "Thu"] as const;

export const rota = namedModel({
  variables: { shift: grid(STAFF, DAYS, ["off", "day", "night"]) },
  constraints: ({ shift }) => [
    ...DAYS.map((day) =>
      named(`${day}'s cover`, claims(shift.column(day), { quotas: { day: { min: 1 }, night: 1, off: { max: 1 } } })),
    ),
    ...shift.rows.flatMap((week) => [
      howMany(
        week.map((each) => each.is("night")),
        { max: 2 },
      ),
      sequence(week, { start: 0, next: (run, today) => (today === "off" ? 0 : run < 3 ? run + 1 : undefined) }),
      ...week.slice(1).map((next, day) => when(week[day].is("night"), next.isNot("day"))),
    ]),
  ],
  symmetries: ({ shift }) => interchangeable(shift.rows),
  objective: { goal: "minimize", score: (each, shift) => (each.row === "Cy" && shift === "night" ? 1 : 0) },
});

export const annAway = { required: { shift: { Ann: { Mon: "off" } } } } as const;

export const onCall = namedModel({
  variables: { duty: list(DAYS, STAFF) },
  constraints: ({ duty }) => [claims(duty, { quotas: { Ann: { max: 1 }, Bob: { min: 1 }, Cy: 1 } })],
});
