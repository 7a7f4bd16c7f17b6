// "Erase what is wrong": takes out the player's mistakes, and leaves all that is right.

import { houses } from "hyper-sudoku";

import { type Cell, type NoteKind, cellsOf, digitAt, digitIn, digitsOf, notesAt } from "./position";
import { type Sheet, addNote, clearNotes, eraseEntry, openDigits, peersOf, removeNote } from "./sheet";

type Truth = (cell: Cell) => number;

/** `readAsBoxNotes` says that the player's cell notes are meant as box notes. */
export function withoutMistakes(start: Sheet, solution: string, readAsBoxNotes: boolean): Sheet {
  const solved = { ...start.position, entries: solution };
  const truth: Truth = (cell) => digitIn(solved, "entries", cell);
  const cells = cellsOf(solved);
  const entries = cells.map((cell) => ({ cell, digit: digitIn(start.position, "entries", cell) }));
  const wrong = entries.filter(({ cell, digit }) => digit && digit !== truth(cell));
  // The entries go first, as the notes that they covered may be all that the others lack.
  let sheet = wrong.reduce((rest, { cell }) => eraseEntry(rest, cell), start);
  if (readAsBoxNotes) return withoutWrongBoxNotes(sheet, truth, "notes");
  for (const { cell, digit } of wrong) sheet = withDigitGivenBack(sheet, truth, cell, digit);
  for (const cell of cells.filter((own) => lacksTruth(sheet, truth, own))) sheet = clearNotes(sheet, "notes", cell);
  return withoutWrongBoxNotes(sheet, truth, "box_notes");
}

function lacksTruth({ position }: Sheet, truth: Truth, cell: Cell): boolean {
  const notes = notesAt(position, "notes", cell);
  return notes.length > 0 && !notes.includes(truth(cell));
}

/**
 * Notes that were written beside a wrong entry lack its digit, and are otherwise right. They all get
 * it back: to mend only the one that needs it would give the answer away.
 */
function withDigitGivenBack(sheet: Sheet, truth: Truth, entry: Cell, digit: number): Sheet {
  const { position } = sheet;
  const open = openDigits(position);
  const noted = peersOf(position, entry).filter((cell) => notesAt(position, "notes", cell).length && open[cell]?.includes(digit));
  const wasMisled = noted.some((cell) => truth(cell) === digit && lacksTruth(sheet, truth, cell));
  return wasMisled ? noted.reduce((next, cell) => addNote(next, { kind: "notes", cell, digit }), sheet) : sheet;
}

/** A digit's box notes are wrong together, if they leave out its true place. */
function withoutWrongBoxNotes(start: Sheet, truth: Truth, kind: NoteKind): Sheet {
  const { position } = start;
  const boxes = Object.entries(houses(position)).filter(([id]) => id.startsWith("b"));
  let sheet = start;
  for (const [, box] of boxes) {
    for (const digit of digitsOf(position)) {
      const isLeftOut = (cell: Cell): boolean => truth(cell) === digit && !digitAt(position, cell) && !notesAt(position, kind, cell).includes(digit);
      if (box.some(isLeftOut)) sheet = box.reduce((rest, cell) => removeNote(rest, { kind, cell, digit }), sheet);
    }
  }
  return sheet;
}
