// The rules of Slitherlink, Hashi and Nurikabe on finished boards, in plain code that shares nothing with the models.

/** The groups of items that `neighbours` leads to from one another. */
function pieces(items, neighbours) {
  const left = new Set(items);
  const found = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const item of piece) piece.push(...neighbours(item).filter((next) => left.delete(next)));
    found.push(piece);
  }
  return found;
}

const placesOf = (grid) => grid.flatMap((clues, y) => clues.map((clue, x) => ({ y, x, clue })));

function isLoop(grid, values) {
  const [height, width] = [grid.length, grid[0].length];
  const across = (y, x) => (x >= 0 && x < width ? values[y * width + x] : 0);
  const down = (y, x) => (y >= 0 && y < height ? values[(height + 1) * width + y * (width + 1) + x] : 0);
  const next = (dot) => {
    const [y, x] = [Math.floor(dot / 1000), dot % 1000];
    const steps = [across(y, x) * 1, across(y, x - 1) * -1, down(y, x) * 1000, down(y - 1, x) * -1000];
    return steps.filter(Boolean).map((step) => dot + step);
  };
  const dots = [];
  for (let y = 0; y <= height; y++)
    for (let x = 0; x <= width; x++) if (next(y * 1000 + x).length) dots.push(y * 1000 + x);
  return (
    dots.every((dot) => next(dot).length === 2) &&
    pieces(dots, next).length === 1 &&
    placesOf(grid).every(
      ({ y, x, clue }) => clue === null || clue === across(y, x) + across(y + 1, x) + down(y, x) + down(y, x + 1),
    )
  );
}

function areBridges(grid, values) {
  const islands = placesOf(grid).filter(({ clue }) => clue !== null);
  const at = new Map(islands.map((island) => [`${island.y},${island.x}`, Object.assign(island, { ends: [] })]));
  const covered = new Set();
  for (const [index, island] of islands.entries()) {
    for (const [dy, dx] of [
      [0, 1],
      [1, 0],
    ]) {
      const count = values[2 * index + dy];
      if (count === 0) continue;
      let [y, x] = [island.y + dy, island.x + dx];
      for (; grid[y]?.[x] === null; y += dy, x += dx) {
        if (covered.has(`${y},${x}`)) return false;
        covered.add(`${y},${x}`);
      }
      const other = at.get(`${y},${x}`);
      if (!other || count > 2) return false;
      island.ends.push(...Array(count).fill(other));
      other.ends.push(...Array(count).fill(island));
    }
  }
  return (
    islands.every(({ clue, ends }) => clue === "?" || clue === ends.length) &&
    pieces(islands, ({ ends }) => ends).length === 1
  );
}

function isSea(grid, values) {
  const width = grid[0].length;
  const places = placesOf(grid);
  const at = (y, x) => (x >= 0 && x < width ? places[y * width + x] : undefined);
  const isWet = (place) => place && values[place.y * width + place.x] === 1;
  const around = ({ y, x }) => [at(y - 1, x), at(y + 1, x), at(y, x - 1), at(y, x + 1)];
  const sea = places.filter(isWet);
  const fits = (island) => {
    const clues = island.flatMap(({ clue }) => clue ?? []);
    return clues.length === 1 && (clues[0] === "?" || clues[0] === island.length);
  };
  return (
    sea.every(({ y, x, clue }) => clue === null && ![at(y, x + 1), at(y + 1, x), at(y + 1, x + 1)].every(isWet)) &&
    pieces(sea, around).length <= 1 &&
    pieces(
      places.filter((place) => !isWet(place)),
      around,
    ).every(fits)
  );
}

export const VALIDATORS = { slitherlink: isLoop, hashi: areBridges, nurikabe: isSea };
