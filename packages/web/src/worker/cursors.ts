import { PuzzleKitError } from "@puzzle-kit/core";

/** A page may drop an iterator without a word, so only those last used are kept. */
const MOST_OPEN = 16;

/** Where an iterator of the page stands. It is enough for a new worker to go on from there. */
export interface Position {
  readonly id: number;
  /** How many items the page has had, and the latest. */
  readonly taken: number;
  readonly last: unknown;
}

/** The searches behind the page's iterators. Searches are repeatable, so one that was lost is run up to its place. */
export class Cursors {
  private readonly leastRecentFirst = new Map<number, Iterator<unknown>>();

  next<Item>(position: Position, start: () => Iterator<Item>): IteratorResult<Item> {
    const open = this.leastRecentFirst;
    const search = (open.get(position.id) as Iterator<Item> | undefined) ?? resumed(start(), position);
    open.delete(position.id);
    const step = search.next();
    if (!step.done) open.set(position.id, search);
    if (open.size > MOST_OPEN) this.release([...open.keys()][0]);
    return step;
  }

  release(id: number): void {
    this.leastRecentFirst.get(id)?.return?.();
    this.leastRecentFirst.delete(id);
  }
}

function resumed<Item>(search: Iterator<Item>, { taken, last }: Position): Iterator<Item> {
  let item: unknown;
  for (let index = 0; index < taken; index++) item = search.next().value;
  if (JSON.stringify(item) === JSON.stringify(last)) return search;
  throw new PuzzleKitError("PLUGIN", "a search could not be resumed, because the plugin did not repeat its results");
}
