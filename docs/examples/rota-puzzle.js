import { definePuzzle, PuzzleKitError } from "@puzzle-kit/core";
import { claims, grid, howMany, interchangeable, named, namedModel, sequence, when } from "@puzzle-kit/named";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri"];
const LETTERS = { off: "-", day: "D", night: "N" };
const PHRASES = { off: "a day off", day: "a day shift", night: "a night shift" };

// Each person has one shift on each day.
const variablesOf = (staff) => ({ shift: grid(staff, DAYS, Object.keys(LETTERS), (who, day) => `${who} on ${day}`) });

// Each day needs one or two people by day, and one by night.
const quotas = { day: { min: 1, max: 2 }, night: 1, off: { min: 0 } };

function welfare(week) {
  const next = (run, shift) => (shift === "off" ? 0 : run < 3 ? run + 1 : undefined);
  const nights = week.map((shift) => shift.is("night"));
  const rest = week.slice(1).map((shift, day) => when(nights[day], shift.isNot("day")));
  return [
    named("at most three days running", sequence(week, { start: 0, next })),
    named("at most two nights", howMany(nights, { max: 2 })),
    ...rest.map((rule) => named("no day shift just after a night", rule)),
  ];
}

export default definePuzzle({
  apiVersion: 1,
  name: "rota",
  description: "A week of day (D) and night (N) shifts for the people named",
  examples: ["Ann Bob Cy", "Ann Bob Cy Di"],

  *parse(text) {
    const staff = [...new Set(text.match(/[^\s,]+/g))];
    if (staff.length >= 2 && staff.length <= 9) yield { spec: { staff } };
    else throw new PuzzleKitError("INVALID_INPUT", "expected 2 to 9 different names");
  },

  model: ({ staff }) =>
    namedModel({
      variables: variablesOf(staff),
      constraints: ({ shift }) => [
        ...DAYS.map((day) => named(`the cover on ${day}`, claims(shift.column(day), { quotas }))),
        ...shift.rows.flatMap(welfare),
      ],
      symmetries: ({ shift }) => interchangeable(shift.rows),
      // The words that hints and Watch use.
      wording: {
        choice: ({ name }, shift) => `${PHRASES[shift]} for ${name}`,
        place: ({ row, column }) => `${row}'s row on ${column}`,
        key: (shift) => PHRASES[shift],
      },
    }),

  view({ spec: { staff } }, values) {
    // A model with no rules turns the engine's numbers into names, and back.
    const words = namedModel({ variables: variablesOf(staff) });
    const { shift } = words.decode(values);
    const choicesOf = (person, day) =>
      Object.entries(LETTERS).map(([name, text]) => ({
        choice: words.encodeChoice(words.variables.shift.at(person, day).is(name)),
        text,
      }));
    const weeks = staff.map((person, row) =>
      DAYS.map((day, column) => ({
        row,
        column,
        text: LETTERS[shift[person][day]],
        choices: choicesOf(person, day),
      })),
    );
    const marks = [
      ...staff.map((text, row) => ({ row, column: 0, side: "left", text })),
      ...DAYS.map((text, column) => ({ row: 0, column, side: "top", text })),
    ];
    return {
      rows: weeks.map((week) => week.map(({ text }) => text ?? ".").join("")),
      draw: () => ({ height: staff.length, width: DAYS.length, cells: weeks.flat(), marks }),
    };
  },
});
