import { PuzzleKitError, type View } from "@puzzle-kit/core";
import { drawSvg } from "@puzzle-kit/grid";
import { drawingOf } from "./cells.js";

const GAP = 16;
const MAX_LENGTH = 50_000_000;
const MAX_CELLS = 250_000;

/** Boards gathered into one SVG document. Its size is stated first, so it cannot be streamed. */
export class Sheet {
  readonly #boards: string[] = [];
  #length = 0;

  add(view: View, title: string): void {
    if (this.#length > MAX_LENGTH || view.rows.join("").length > MAX_CELLS) {
      throw new PuzzleKitError("UNSUPPORTED", "that is too much for one SVG; use a lower --limit, or another format");
    }
    const board = drawSvg(drawingOf(view), { title });
    this.#length += board.length;
    this.#boards.push(board);
  }

  /** The document, with the boards in a square; `undefined` if there are none. */
  toSvg(): string | undefined {
    const boards = this.#boards;
    if (boards.length <= 1) return boards[0];
    const pitch = (size: RegExp): number =>
      GAP + boards.reduce((most, board) => Math.max(most, Number(size.exec(board)?.[1])), 0);
    const [pitchX, pitchY] = [pitch(/ width="(\d+)"/), pitch(/ height="(\d+)"/)];
    const across = Math.ceil(Math.sqrt(boards.length));
    const [width, height] = [across * pitchX - GAP, Math.ceil(boards.length / across) * pitchY - GAP];
    const placed = boards.map(
      (board, index) =>
        `<g transform="translate(${(index % across) * pitchX} ${Math.floor(index / across) * pitchY})">\n${board}\n</g>`,
    );
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n${placed.join("\n")}\n</svg>`;
  }
}
