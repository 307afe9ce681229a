"""Killer Sudoku, KenKen and Kakuro. Specs and variables are those of puzzle-kit's models."""
from itertools import combinations, product
from math import isqrt, prod


def latin_square(run, size):
    cells = [run.model.NewIntVar(1, size, "") for _ in range(size * size)]
    for line in range(size):
        run.model.AddAllDifferent(cells[line * size : (line + 1) * size])
        run.model.AddAllDifferent(cells[line::size])
    return cells


def killer(run, spec):
    size = spec["size"]
    cells = latin_square(run, size)
    height = isqrt(size)
    width = size // height
    for top, left in product(range(0, size, height), range(0, size, width)):
        run.model.AddAllDifferent([cells[(top + r) * size + left + c] for r in range(height) for c in range(width)])
    if spec.get("diagonals"):
        run.model.AddAllDifferent(cells[:: size + 1])
        run.model.AddAllDifferent(cells[size - 1 : -1 : size - 1])
    for cage in spec["cages"]:
        members = [cells[cell] for cell in cage["cells"]]
        run.model.AddAllDifferent(members)
        if "sum" in cage:
            run.model.Add(sum(members) == cage["sum"])
    return run.verdict(cells)


def makes(values, operator, target):
    largest, total, multiple = max(values), sum(values), prod(values)
    ways = {
        "+": total == target,
        "*": multiple == target,
        "-": 2 * largest - total == target,
        "/": largest**2 == target * multiple,
    }
    return ways[operator] if operator else any(ways.values())


def kenken(run, spec):
    size = spec["size"]
    cells = latin_square(run, size)
    for cage in spec["cages"]:
        places, operator, target = cage["cells"], cage.get("operator"), cage["target"]
        members = [cells[cell] for cell in places]
        if operator == "+":
            run.model.Add(sum(members) == target)
            continue
        rows = [()]
        for place in places:
            seen = [i for i, at in enumerate(places) if at // size == place // size or at % size == place % size]
            rows = [
                (*row, value)
                for row in rows
                for value in range(1, size + 1)
                if all(row[i] != value for i in seen if i < len(row))
                and (operator != "*" or target % (prod(row) * value) == 0)
            ]
        run.model.AddAllowedAssignments(members, [row for row in rows if makes(row, operator, target)])
    return run.verdict(cells)


def runs_of(grid):
    """Each run's sum, if it has one, and its cells."""
    rows = [[(block, (r, c)) for c, block in enumerate(row)] for r, row in enumerate(grid)]
    for direction, lines in (("across", rows), ("down", zip(*rows))):
        for line in lines:
            total, places = None, []
            for block, place in [*line, ({}, None)]:
                if block is None:
                    places.append(place)
                    continue
                if places:
                    yield total, places
                total, places = block.get(direction), []


def kakuro(run, spec):
    """A bit for each digit that a cell's runs allow, and one for each set of digits that a run may hold."""
    model, grid = run.model, spec["grid"]
    runs = [
        (places, [digits for digits in combinations(range(1, 10), len(places)) if total in (None, sum(digits))])
        for total, places in runs_of(grid)
    ]
    allowed = {}
    for places, sets in runs:
        for place in places:
            allowed[place] = allowed.get(place, set(range(1, 10))) & set().union(*sets)
    holds = {place: {digit: run.bit() for digit in sorted(digits)} for place, digits in allowed.items()}
    for bits in holds.values():
        model.AddExactlyOne(bits.values())
    for places, sets in runs:
        chosen = {digits: run.bit() for digits in sets}
        model.AddExactlyOne(chosen.values())
        for digit in range(1, 10):
            without = [bit for digits, bit in chosen.items() if digit not in digits]
            model.AddExactlyOne([*without, *(holds[place][digit] for place in places if digit in holds[place])])
    cells = [holds.get((r, c), {}) for r, row in enumerate(grid) for c in range(len(row))]
    digits = [sum(digit * bit for digit, bit in bits.items()) for bits in cells]
    return run.verdict([bit for bits in cells for bit in bits.values()], shown=digits)
