"""Slitherlink, Hashi and Nurikabe. Specs and visible variables are those of puzzle-kit's models."""
from collections import defaultdict
from itertools import product


def distances(start, neighbours):
    found, queue = {start: 0}, [start]
    for node in queue:
        for other in neighbours(node):
            if other not in found:
                found[other] = found[node] + 1
                queue.append(other)
    return found


def pieces(nodes, neighbours):
    found, seen = [], set()
    for node in nodes:
        if node not in seen:
            found.append(distances(node, neighbours))
            seen.update(found[-1])
    return found


def slitherlink(run, spec):
    """A circuit that may skip dots. It keeps the inside on its right, so that a loop has only one direction."""
    model, grid = run.model, spec["grid"]
    height, width = len(grid), len(grid[0])
    outside = model.NewConstant(0)
    inside = defaultdict(lambda: outside, {place: run.bit() for place in product(range(height), range(width))})
    arcs = [(dot, dot, run.bit()) for dot in range((height + 1) * (width + 1))]

    def side(start, end, right, left):
        used, forwards, backwards = run.bit(), run.bit(), run.bit()
        for arc, on_right, on_left in ((forwards, right, left), (backwards, left, right)):
            model.AddBoolAnd([on_right, on_left.Not()]).OnlyEnforceIf(arc)
            model.AddBoolOr([on_right.Not(), on_left, arc])
        model.AddExactlyOne([forwards, backwards, used.Not()])
        arcs.extend([(start, end, forwards), (end, start, backwards)])
        return used

    def dot(r, c):
        return r * (width + 1) + c

    tops = {
        (r, c): side(dot(r, c), dot(r, c + 1), inside[r, c], inside[r - 1, c])
        for r, c in product(range(height + 1), range(width))
    }
    lefts = {
        (r, c): side(dot(r, c), dot(r + 1, c), inside[r, c - 1], inside[r, c])
        for r, c in product(range(height), range(width + 1))
    }
    model.AddCircuit(arcs)
    for r, c in product(range(height), range(width)):
        if grid[r][c] is not None:
            model.Add(tops[r, c] + tops[r + 1, c] + lefts[r, c] + lefts[r, c + 1] == grid[r][c])
    sides = [*tops.values(), *lefts.values()]
    model.AddBoolOr(sides)
    return run.verdict(sides)


def hashi(run, spec):
    """Connection is added lazily: each piece of a disconnected answer must have a bridge that leaves it."""
    model, grid = run.model, spec["grid"]
    islands = {(r, c): clue for r, row in enumerate(grid) for c, clue in enumerate(row) if clue}
    links, over, spans = defaultdict(list), defaultdict(list), []
    for (r, c), (down, across) in product(islands, ((0, 1), (1, 0))):
        ray = [(r + down * step, c + across * step) for step in range(1, len(grid) + len(grid[0]))]
        end = next((place for place in ray if place in islands), None)
        if not end:
            spans.append(0)
            continue
        bridges, used = model.NewIntVar(0, 2, ""), run.bit()
        model.Add(bridges >= 1).OnlyEnforceIf(used)
        model.Add(bridges == 0).OnlyEnforceIf(used.Not())
        if len(islands) > 2 and islands[r, c] == islands[end] <= 2:
            model.Add(bridges < islands[end])
        spans.append(bridges)
        links[r, c].append((end, bridges, used))
        links[end].append(((r, c), bridges, used))
        for place in ray[: ray.index(end)]:
            over[place].append(used)
    for crossing in over.values():
        if len(crossing) > 1:
            model.AddAtMostOne(crossing)
    for island, clue in islands.items():
        model.Add(sum(bridges for _, bridges, _ in links[island]) == clue)

    def cuts(value):
        found = pieces(islands, lambda island: [other for other, _, used in links[island] if value(used)])
        if len(found) <= 1:
            return []
        return [[used for own in piece for other, _, used in links[own] if other not in piece] for piece in found]

    return run.verdict(spans, cuts)


MOST_SHAPES = 500


def shapes_of(root, size, reach, around):
    """Every island of that size within reach, or None if there are too many."""
    shapes = {frozenset([root])}
    for _ in range(size - 1):
        shapes = {
            shape | {other}
            for shape in shapes
            for cell in shape
            for other in around[cell]
            if other in reach and other not in shape
        }
        if len(shapes) > MOST_SHAPES:
            return None
    return shapes


def grow_from(run, roots, members, around, most):
    """Each member is a root, or has a neighbouring member that is less deep."""
    depth = {cell: run.model.NewIntVar(0, most, "") for cell in members}
    for cell, member in members.items():
        parents = {other: run.bit() for other in around[cell] if other in members}
        for other, is_parent in parents.items():
            run.model.AddBoolAnd([member, members[other]]).OnlyEnforceIf(is_parent)
            run.model.Add(depth[cell] > depth[other]).OnlyEnforceIf(is_parent)
        run.model.AddBoolOr([member.Not(), *parents.values(), *([roots[cell]] if cell in roots else [])])


def nurikabe(run, spec):
    """An island is one of its listed shapes, or else a tree from its clue. The sea is a tree too."""
    model, grid = run.model, spec["grid"]
    sea = {(r, c): run.bit() for r, row in enumerate(grid) for c in range(len(row))}
    around = {(r, c): [p for p in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if p in sea] for r, c in sea}
    clues = {(r, c): grid[r][c] for r, c in sea if grid[r][c]}
    owners = defaultdict(list)
    for root, clue in clues.items():
        most = len(sea) if clue == "?" else clue
        barred = {cell for other in clues if other != root for cell in (other, *around[other])}
        far = distances(root, lambda cell: [other for other in around[cell] if other not in barred])
        members = {cell: run.bit() for cell in far if far[cell] < most}
        model.Add(members[root] == 1)
        for cell, member in members.items():
            owners[cell].append(member)
            for other in around[cell]:
                model.AddBoolOr([member.Not(), sea[other], *([members[other]] if other in members else [])])
        shapes = None if clue == "?" else shapes_of(root, clue, members, around)
        if shapes is None:
            grow_from(run, {root: members[root]}, members, around, most - 1)
            if clue != "?":
                model.Add(sum(members.values()) == clue)
            continue
        chosen = {shape: run.bit() for shape in sorted(shapes, key=sorted)}
        for cell, member in members.items():
            model.AddExactlyOne([member.Not(), *(bit for shape, bit in chosen.items() if cell in shape)])
    for (r, c), wet in sea.items():
        model.AddExactlyOne([wet, *owners[r, c]])
        if (r + 1, c + 1) in sea:
            model.AddBoolOr([sea[r + down, c + across].Not() for down in (0, 1) for across in (0, 1)])
    if "?" not in clues.values():
        model.Add(sum(sea.values()) == len(sea) - sum(clues.values()))
    # The sea's root is its first cell.
    roots, is_dry = {}, model.NewConstant(1)
    for cell, wet in sea.items():
        roots[cell], is_dry = is_dry, run.bit()
        model.AddBoolAnd([roots[cell], wet.Not()]).OnlyEnforceIf(is_dry)
        model.AddBoolOr([roots[cell].Not(), wet, is_dry])
    grow_from(run, roots, sea, around, len(sea))
    return run.verdict(list(sea.values()))
