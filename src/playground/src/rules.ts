// What the rules of one puzzle say about its positions.

import { type Puzzle, houses } from "hyper-sudoku";

import { type Cell, type Layer, cellsOf, digitAt, digitIn } from "./position";

export class Rules {
  /** The boxes, or a jigsaw's regions. */
  readonly boxes: Cell[][];
  private readonly peers = new Map<Cell, Set<Cell>>();

  constructor(puzzle: Puzzle) {
    const all = Object.entries(houses(puzzle));
    this.boxes = all.flatMap(([id, cells]) => (id.startsWith("b") ? [cells] : []));
    // A hidden window is not drawn, so only a step may use it.
    const drawn = all.flatMap(([id, cells]) => (id.startsWith("h") ? [] : [cells]));
    const groups = [...drawn, ...(puzzle.cages ?? []).map((cage) => cage.cells)];
    for (const cell of cellsOf(puzzle)) {
      const seen = groups.filter((group) => group.includes(cell)).flat();
      this.peers.set(cell, new Set(seen.filter((other) => other !== cell)));
    }
  }

  peersOf(cell: Cell): Cell[] {
    return [...(this.peers.get(cell) ?? [])];
  }

  /** The givens, or the entries, that a cell sees. */
  seenBy(position: Puzzle, layer: Layer, cell: Cell): Set<number> {
    return new Set(this.peersOf(cell).map((peer) => digitIn(position, layer, peer)));
  }

  sees(position: Puzzle, cell: Cell, digit: number): boolean {
    return this.peersOf(cell).some((peer) => digitAt(position, peer) === digit);
  }

  /** The cells whose digit repeats, or whose full cage has the wrong sum. */
  clashes(position: Puzzle): Cell[] {
    const digits = new Map(cellsOf(position).map((cell) => [cell, digitAt(position, cell)]));
    const repeats = [...digits].filter(([cell, digit]) => digit && this.peersOf(cell).some((peer) => digits.get(peer) === digit));
    const wrongCages = (position.cages ?? []).filter(({ cells, sum }) => {
      const own = cells.map((cell) => digits.get(cell) ?? 0);
      return sum && !own.includes(0) && own.reduce((total, digit) => total + digit) !== sum;
    });
    return [...repeats.map(([cell]) => cell), ...wrongCages.flatMap((cage) => cage.cells)];
  }

  isSolved(position: Puzzle): boolean {
    return cellsOf(position).every((cell) => digitAt(position, cell)) && !this.clashes(position).length;
  }
}
