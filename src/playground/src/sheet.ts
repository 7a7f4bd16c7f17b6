// The player's moves. An entry does not destroy the notes that it rules out: it covers them, and they
// come back if it is erased.

import type { Puzzle } from "hyper-sudoku";

import { type Cell, NOTE_KINDS, type NoteKind, type Notes } from "./position";
import { cellsOf, digitAt, digitIn, digitsOf, notesAt, withDigit, withNote, withNotes, withoutNote } from "./position";
import type { Rules } from "./rules";

export type Sheet = {
  /** What the player sees, and all that the engine is told. */
  position: Puzzle;
  covered: Notes;
};

export type Note = { kind: NoteKind; cell: Cell; digit: number };

function notesIn(notes: Notes, cells: Cell[]): Note[] {
  return NOTE_KINDS.flatMap((kind) => cells.flatMap((cell) => notesAt(notes, kind, cell).map((digit) => ({ kind, cell, digit }))));
}

function cover({ position, covered }: Sheet, { kind, cell, digit }: Note): Sheet {
  return { position: withoutNote(position, kind, cell, digit), covered: withNote(covered, kind, cell, digit) };
}

export function addNote({ position, covered }: Sheet, { kind, cell, digit }: Note): Sheet {
  return { position: withNote(position, kind, cell, digit), covered: withoutNote(covered, kind, cell, digit) };
}

export function removeNote({ position, covered }: Sheet, { kind, cell, digit }: Note): Sheet {
  return { position: withoutNote(position, kind, cell, digit), covered: withoutNote(covered, kind, cell, digit) };
}

export function clearNotes({ position, covered }: Sheet, kind: NoteKind, cell: Cell): Sheet {
  return { position: withNotes(position, kind, cell, []), covered: withNotes(covered, kind, cell, []) };
}

export function toggleNote(sheet: Sheet, note: Note): Sheet {
  const { kind, cell, digit } = note;
  const noted = notesAt(sheet.position, kind, cell);
  if (!noted.includes(digit)) return addNote(sheet, note);
  // A covered cell note that came back alone would claim to be the cell's digit.
  return kind === "notes" && noted.length === 1 ? clearNotes(sheet, kind, cell) : removeNote(sheet, note);
}

/** Enters a digit. It covers the notes that see it, unless it plainly cannot stay. */
export function enter(sheet: Sheet, rules: Rules, cell: Cell, digit: number): Sheet {
  const { position, covered } = eraseEntry(sheet, rules, cell);
  const peers = rules.sees(position, cell, digit) ? [] : rules.peersOf(cell);
  const ruledOut = [...notesIn(position, [cell]), ...notesIn(position, peers).filter((note) => note.digit === digit)];
  return ruledOut.reduce(cover, { position: withDigit(position, "entries", cell, digit), covered });
}

export function eraseEntry(sheet: Sheet, rules: Rules, cell: Cell): Sheet {
  if (!digitIn(sheet.position, "entries", cell)) return sheet;
  const position = withDigit(sheet.position, "entries", cell, 0);
  const isFree = (note: Note): boolean => !digitAt(position, note.cell) && !rules.seenBy(position, "entries", note.cell).has(note.digit);
  const freed = notesIn(sheet.covered, [cell, ...rules.peersOf(cell)]).filter(isFree);
  return freed.reduce(addNote, { ...sheet, position });
}

/** Erases the cell's entry or, if it has none, its notes. */
export function erase(sheet: Sheet, rules: Rules, cell: Cell): Sheet {
  if (digitIn(sheet.position, "entries", cell)) return eraseEntry(sheet, rules, cell);
  return NOTE_KINDS.reduce((rest, kind) => clearNotes(rest, kind, cell), sheet);
}

/** The digit 0 empties the cell. */
export function setGiven(sheet: Sheet, rules: Rules, cell: Cell, digit: number): Sheet {
  const { position, covered } = erase(eraseEntry(sheet, rules, cell), rules, cell);
  return { position: withDigit(position, "givens", cell, digit), covered };
}

/** Gives a cell its notes, or all digits if it has none, less those that it sees. */
export function noteCandidates(sheet: Sheet, rules: Rules, cell: Cell): Sheet {
  const { position, covered } = sheet;
  const givens = rules.seenBy(position, "givens", cell);
  const entries = rules.seenBy(position, "entries", cell);
  const possible = (position.notes?.[cell] ?? digitsOf(position)).filter((digit) => !givens.has(digit));
  const ruledOut = notesIn({ notes: { [cell]: possible } }, [cell]).filter(({ digit }) => entries.has(digit));
  return ruledOut.reduce(cover, { position: withNotes(position, "notes", cell, possible), covered });
}

export function noteAllCandidates(sheet: Sheet, rules: Rules): Sheet {
  const empty = cellsOf(sheet.position).filter((cell) => !digitAt(sheet.position, cell));
  return empty.reduce((next, cell) => noteCandidates(next, rules, cell), sheet);
}

export function cellNotesAsBoxNotes(sheet: Sheet): Sheet {
  const moved = <T extends Notes>(notes: T): T => {
    const all = notesIn(notes, cellsOf(sheet.position));
    return all.reduce((next, { cell, digit }) => withNote(next, "box_notes", cell, digit), { ...notes, notes: {} });
  };
  return { position: moved(sheet.position), covered: moved(sheet.covered) };
}
