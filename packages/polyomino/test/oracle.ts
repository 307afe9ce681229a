// Tiles a board by hand, on [row, column] squares, sharing no code with the plugin.

const squaresOf = (text) =>
  text.split("/").flatMap((line, row) => [...line].flatMap((mark, column) => (mark === "#" ? [[row, column]] : [])));

const MOVES = [
  ([r, c]) => [r, c],
  ([r, c]) => [c, -r],
  ([r, c]) => [-r, -c],
  ([r, c]) => [-c, r],
  ([r, c]) => [r, -c],
  ([r, c]) => [-r, c],
  ([r, c]) => [c, r],
  ([r, c]) => [-c, -r],
];

const inOrder = (squares) => squares.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
const shifted = (squares, from, to) => squares.map(([r, c]) => [r - from[0] + to[0], c - from[1] + to[1]]);
const startingAt = (squares, to) => shifted(inOrder(squares), inOrder(squares)[0], to);
const nameOf = (tiling) =>
  tiling
    .map((piece) => inOrder(piece).join(" "))
    .sort()
    .join("|");

/** The total, and the number of classes. */
export function tileByHand(boardText, pieceTexts, { flip, unlimited }) {
  const board = squaresOf(boardText);
  const pieces = pieceTexts.map(squaresOf);
  const allowed = MOVES.slice(0, flip ? 8 : 4);
  const tilings = new Map();
  const fill = (open, unused, tiling) => {
    if (open.length === 0) return (unlimited || unused.length === 0) && tilings.set(nameOf(tiling), tiling);
    const tried = new Set();
    for (const [index, piece] of unused.entries()) {
      for (const move of allowed) {
        const placed = startingAt(piece.map(move), open[0]);
        const rest = open.filter((square) => !placed.some((other) => `${other}` === `${square}`));
        if (rest.length + placed.length !== open.length || tried.has(`${placed}`)) continue;
        tried.add(`${placed}`);
        fill(rest, unlimited ? unused : unused.toSpliced(index, 1), [...tiling, placed]);
      }
    }
  };
  fill(board, pieces, []);

  const kind = (piece) => allowed.map((move) => `${startingAt(piece.map(move), [0, 0])}`).sort()[0];
  const kinds = (set) => (unlimited ? [...new Set(set.map(kind))] : set.map(kind)).sort().join("|");
  const group = MOVES.filter(
    (move) =>
      `${startingAt(board.map(move), board[0])}` === `${board}` &&
      kinds(pieces.map((p) => p.map(move))) === kinds(pieces),
  );
  const image = (tiling, move) =>
    tiling.map((piece) => shifted(piece.map(move), inOrder(board.map(move))[0], board[0]));
  const classes = [...tilings.values()].map((tiling) => group.map((move) => nameOf(image(tiling, move))).sort()[0]);
  return [tilings.size, new Set(classes).size];
}
