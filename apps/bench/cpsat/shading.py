"""Nonograms and Star Battle. Specs and variables are those of puzzle-kit's models."""


def has_runs(run, cells, clue):
    """Each run's start is in the order encoding: by[s] says that it starts at most s cells after its earliest place."""
    model = run.model
    lengths = [length for length in clue if length]
    slack = len(cells) - sum(lengths) - len(lengths) + 1
    true = model.NewConstant(1)
    covers = [[] for _ in cells]
    earliest, before = 0, None
    for length in lengths:
        by = [run.bit() for _ in range(slack)] + [true]
        for shift in range(slack):
            model.AddImplication(by[shift], by[shift + 1])
            if before:
                model.AddImplication(by[shift], before[shift])
        for offset in range(slack + length):
            started = by[min(offset, slack)]
            ended = by[offset - length] if offset >= length else true.Not()
            covered = run.bit()
            model.AddBoolAnd([started, ended.Not()]).OnlyEnforceIf(covered)
            model.AddBoolOr([started.Not(), ended, covered])
            model.AddImplication(covered, cells[earliest + offset])
            covers[earliest + offset].append(covered)
        earliest, before = earliest + length + 1, by
    for cell, ways in zip(cells, covers):
        model.AddBoolOr([cell.Not(), *ways])


def nonogram(run, spec):
    rows = [[run.bit() for _ in spec["columns"]] for _ in spec["rows"]]
    for cells, clue in zip([*rows, *zip(*rows)], spec["rows"] + spec["columns"]):
        has_runs(run, cells, clue)
    return run.verdict([cell for row in rows for cell in row])


def star_battle(run, spec):
    """A variable is a cell, whatever the number of stars. A cell in region -1 holds none."""
    size, regions = spec["size"], spec["regions"]
    cells = [run.bit() if region >= 0 else 0 for region in regions]
    for house in range(size):
        region = [cell for cell, own in zip(cells, regions) if own == house]
        for members in (cells[house * size : (house + 1) * size], cells[house::size], region):
            run.model.Add(sum(members) == spec["stars"])
    for corner in range(size * (size - 1)):
        if corner % size < size - 1:
            run.model.Add(sum(cells[corner + step] for step in (0, 1, size, size + 1)) <= 1)
    return run.verdict(cells)
