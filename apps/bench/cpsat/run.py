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
