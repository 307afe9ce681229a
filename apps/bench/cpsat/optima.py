"""Three optimisation problems of size n, each with the usual rules that break its symmetries."""
from itertools import combinations, product


def lines_through(r, c):
    return [("row", r), ("column", c), ("rising", r + c), ("falling", r - c)]


def lean_top_left(run, n, queens):
    """Of a board's reflections, keeps those with no fewer queens in the top and left halves than opposite."""
    for axis in (0, 1):
        near = sum(queen for place, queen in queens.items() if 2 * place[axis] < n - 1)
        run.model.Add(near >= sum(queen for place, queen in queens.items() if 2 * place[axis] > n - 1))


def queen_domination(run, n):
    queens = {place: run.bit() for place in product(range(n), repeat=2)}
    for place in queens:
        lines = set(lines_through(*place))
        run.model.AddBoolOr([queen for other, queen in queens.items() if lines & set(lines_through(*other))])
    lean_top_left(run, n, queens)
    run.model.Minimize(sum(queens.values()))
    return str(run.solve()(sum(queens.values())))


def peaceable_queens(run, n):
    """Each line belongs to one army."""
    white, black = ({place: run.bit() for place in product(range(n), repeat=2)} for _ in range(2))
    is_white = {line: run.bit() for line in sorted({line for place in white for line in lines_through(*place)})}
    for place in white:
        lines = [is_white[line] for line in lines_through(*place)]
        for queen, own in ((white[place], lines), (black[place], [line.Not() for line in lines])):
            run.model.AddBoolAnd(own).OnlyEnforceIf(queen)
            run.model.AddBoolOr([queen, *(line.Not() for line in own)])
    # An army may hold more squares than it needs.
    size = run.model.NewIntVar(0, n * n // 2, "")
    for army in (white, black):
        run.model.Add(sum(army.values()) >= size)
    run.model.Add(sum(white.values()) >= sum(black.values()))
    lean_top_left(run, n, white)
    run.model.Maximize(size)
    return str(run.solve()(size))


def golomb_ruler(run, n):
    marks = [0, *(run.model.NewIntVar(1, n * n - 1, "") for _ in range(n - 1))]
    distances = {}
    for a, b in combinations(range(n), 2):
        distances[a, b] = run.model.NewIntVar((b - a) * (b - a + 1) // 2, n * n - 1, "")
        run.model.Add(distances[a, b] == marks[b] - marks[a])
    run.model.AddAllDifferent(list(distances.values()))
    run.model.Add(distances[0, 1] <= distances[n - 2, n - 1])
    run.model.Minimize(marks[-1])
    return str(run.solve()(marks[-1]))
