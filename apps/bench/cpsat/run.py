"""CP-SAT on one worker, with its default settings. Only the solver's own time counts, not building the model."""
from ortools.sat.python import cp_model


class OutOfTime(Exception):
    pass


class Run:
    """A model, and the time spent on it so far."""

    def __init__(self, limit):
        self.model = cp_model.CpModel()
        self.limit = limit
        self.seconds = 0

    def bit(self):
        return self.model.NewBoolVar("")

    def solve(self):
        """Returns the function that reads a solution, an optimal one if there is an objective, or else None."""
        solver = cp_model.CpSolver()
        solver.parameters.num_search_workers = 1
        solver.parameters.max_time_in_seconds = max(self.limit - self.seconds, 0)
        status = solver.Solve(self.model)
        self.seconds += solver.WallTime()
        if status == cp_model.MODEL_INVALID:
            raise ValueError(self.model.Validate())
        if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE) or self.seconds > self.limit:
            raise OutOfTime
        return solver.Value if status == cp_model.OPTIMAL else None

    def verdict(self, variables, cuts=lambda value: [], shown=None):
        """Solves, forbids that solution, and solves again. The answer is "none", "multiple" or the only solution.

        A plain number may stand among the variables. `cuts` gives the clauses that a candidate breaks, if any.
        `shown` lists the expressions that spell the solution, where those are not the variables.
        """
        first = self.solve_with(cuts)
        if not first:
            return "none"
        values = [variable if isinstance(variable, int) else first(variable) for variable in variables]
        self.model.AddBoolOr([self.differs(x, value) for x, value in zip(variables, values) if not isinstance(x, int)])
        return "multiple" if self.solve_with(cuts) else ",".join(map(str, map(first, shown) if shown else values))

    def solve_with(self, cuts):
        while (value := self.solve()) and (clauses := cuts(value)):
            for clause in clauses:
                self.model.AddBoolOr(clause)
        return value

    def differs(self, variable, value):
        if list(variable.Proto().domain) == [0, 1]:
            return variable.Not() if value else variable
        literal = self.bit()
        self.model.Add(variable != value).OnlyEnforceIf(literal)
        self.model.Add(variable == value).OnlyEnforceIf(literal.Not())
        return literal
