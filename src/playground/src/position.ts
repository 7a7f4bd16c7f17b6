// Reads and changes a position, which is always plain puzzle JSON. A change gives a new one.

import { type Puzzle, houses } from "hyper-sudoku";

/** A cell as the JSON names it: `r2c5`. */
export type Cell = string;
export type NoteKind = "notes" | "box_notes";
export type Layer = "givens" | "entries";

const NOTE_KINDS: NoteKind[] = ["notes", "box_notes"];

export function sideOf(position: Puzzle): number {
  return Math.sqrt([...position.givens].length);
}

export function cellAt(row: number, column: number): Cell {
  return `r${row}c${column}`;
}

/** The row and column, from 1. */
export function locate(cell: Cell): [number, number] {
  const [row = 1, column = 1] = cell.slice(1).split("c").map(Number);
  return [row, column];
}

/** The numbers from 1 to the grid's size: its digits, and its rows and columns. */
export function digitsOf(position: Puzzle): number[] {
  return Array.from({ length: sideOf(position) }, (_, index) => index + 1);
}

export function cellsOf(position: Puzzle): Cell[] {
  const lines = digitsOf(position);
  return lines.flatMap((row) => lines.map((column) => cellAt(row, column)));
}

export function symbolOf(position: Puzzle, digit: number): string {
  return [...(position.symbols ?? "")][digit - 1] ?? String(digit);
}

export function labelOf(position: Puzzle, digit: number): string {
  return position.numerals ? String(digit) : symbolOf(position, digit);
}

function indexOf(position: Puzzle, cell: Cell): number {
  const [row, column] = locate(cell);
  return (row - 1) * sideOf(position) + column - 1;
}

/** The digit that a cell has in one layer, or 0. */
export function digitIn(position: Puzzle, layer: Layer, cell: Cell): number {
  const symbol = [...(position[layer] ?? "")][indexOf(position, cell)] ?? ".";
  return [...(position.symbols ?? "")].indexOf(symbol) + 1;
}

export function digitAt(position: Puzzle, cell: Cell): number {
  return digitIn(position, "givens", cell) || digitIn(position, "entries", cell);
}

export function notesAt(position: Puzzle, kind: NoteKind, cell: Cell): number[] {
  return position[kind]?.[cell] ?? [];
}

/** The digit 0 empties the cell. */
export function withDigit(position: Puzzle, layer: Layer, cell: Cell, digit: number): Puzzle {
  const symbols = [...(position[layer] || ".".repeat(sideOf(position) ** 2))];
  return { ...position, [layer]: symbols.with(indexOf(position, cell), digit ? symbolOf(position, digit) : ".").join("") };
}

export function withNotes(position: Puzzle, kind: NoteKind, cell: Cell, digits: number[]): Puzzle {
  const notes: Record<Cell, number[]> = { ...position[kind], [cell]: digits.toSorted((one, other) => one - other) };
  if (!digits.length) delete notes[cell];
  return { ...position, [kind]: notes };
}

export function withoutNote(position: Puzzle, kind: NoteKind, cell: Cell, digit: number): Puzzle {
  return withNotes(position, kind, cell, notesAt(position, kind, cell).filter((own) => own !== digit));
}

/** Without the player's digit or notes in a cell. */
export function erased(position: Puzzle, cell: Cell): Puzzle {
  return NOTE_KINDS.reduce((rest, kind) => withNotes(rest, kind, cell, []), withDigit(position, "entries", cell, 0));
}

export function withoutProgress(position: Puzzle): Puzzle {
  const { entries: _entries, notes: _notes, box_notes: _boxNotes, ...puzzle } = position;
  return puzzle;
}

export function isSamePuzzle(one: Puzzle, other: Puzzle): boolean {
  return JSON.stringify(withoutProgress(one)) === JSON.stringify(withoutProgress(other));
}

/** What the rules of one puzzle say about its positions. */
export class Rules {
  private readonly peers = new Map<Cell, Set<Cell>>();

  constructor(puzzle: Puzzle) {
    // A hidden window is not drawn, so only a step may use it.
    const drawn = Object.entries(houses(puzzle)).flatMap(([id, cells]) => (id.startsWith("h") ? [] : [cells]));
    const groups = [...drawn, ...(puzzle.cages ?? []).map((cage) => cage.cells)];
    for (const cell of cellsOf(puzzle)) {
      const seen = groups.filter((group) => group.includes(cell)).flat();
      this.peers.set(cell, new Set(seen.filter((other) => other !== cell)));
    }
  }

  private peersOf(cell: Cell): Cell[] {
    return [...(this.peers.get(cell) ?? [])];
  }

  /** The cell's notes, or all digits if it has none, less those that it sees. */
  candidates(position: Puzzle, cell: Cell): number[] {
    const seen = new Set(this.peersOf(cell).map((peer) => digitAt(position, peer)));
    return (position.notes?.[cell] ?? digitsOf(position)).filter((digit) => !seen.has(digit));
  }

  /** Enters a digit, and takes it from the notes that see it, unless it plainly cannot stay. */
  place(position: Puzzle, cell: Cell, digit: number): Puzzle {
    let next = withDigit(erased(position, cell), "entries", cell, digit);
    const peers = this.peersOf(cell);
    if (peers.some((peer) => digitAt(position, peer) === digit)) return next;
    for (const peer of peers) {
      for (const kind of NOTE_KINDS) next = withoutNote(next, kind, peer, digit);
    }
    return next;
  }

  withAllNotes(position: Puzzle): Puzzle {
    const empty = cellsOf(position).filter((cell) => !digitAt(position, cell));
    return empty.reduce((next, cell) => withNotes(next, "notes", cell, this.candidates(position, cell)), position);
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
