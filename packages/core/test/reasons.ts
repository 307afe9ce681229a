// A checker of hints that shares no code with the engine: plain domains, and each constraint's `check`.

/** Whether some values within the domains keep all the constraints. */
export function isSatisfiable(domains, constraints) {
  const order = [...new Set(constraints.flatMap(({ variables }) => variables))];
  const depthOf = ({ variables }) => Math.max(0, ...variables.map((variable) => order.indexOf(variable) + 1));
  const depths = constraints.map(depthOf);
  const values = [];
  const extend = (depth) =>
    constraints.every((rule, at) => depths[at] !== depth || rule.check(rule.variables.map((each) => values[each]))) &&
    (depth === order.length ||
      domains[order[depth]].some((value) => {
        values[order[depth]] = value;
        return extend(depth + 1);
      }));
  return domains.every((domain) => domain.length > 0) && extend(0);
}

export function narrowed(domains, { required = [], forbidden = [] } = {}) {
  const has = (list, variable, test) => list.some((choice) => choice[0] === variable && test(choice[1]));
  return domains.map((domain, variable) =>
    domain.filter(
      (value) =>
        !has(required, variable, (each) => each !== value) && !has(forbidden, variable, (each) => each === value),
    ),
  );
}

/** The hints that do not follow from their own constraints, the givens and the steps before them. */
export function unfounded(model, givens, path) {
  let domains = narrowed(model.domains, givens);
  return path.filter(({ action, choice, technique, constraints }) => {
    const [made, denied] = action === "place" ? ["required", "forbidden"] : ["forbidden", "required"];
    const follows = technique === "guess" || !isSatisfiable(narrowed(domains, { [denied]: [choice] }), constraints);
    domains = narrowed(domains, { [made]: [choice] });
    const areOwn = constraints.every((each) => model.constraints.includes(each));
    return !follows || !areOwn || (constraints.length === 0) !== (technique === "guess");
  });
}
