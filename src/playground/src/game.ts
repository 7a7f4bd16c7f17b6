// What is on the board: a puzzle that is being played, or one whose givens are being typed in.

import { type Board, type Grade, type Puzzle, boards } from "hyper-sudoku";

import { drawBoard } from "./board";
import { drawDigits } from "./controls";
import { byId, button, capitalised, setIdle } from "./dom";
import { ask } from "./engine";
import { History } from "./history";
import { say } from "./panel";
import { type Cell, type NoteKind, digitAt, digitIn, erased, notesAt, withDigit, withNotes, withoutNote, withoutProgress } from "./position";
import { save } from "./storage";

export type Pen = "entry" | NoteKind;

const HOW_TO_PLAY = "Pick a cell, then a digit. Cell notes are all that a cell can still be; box notes are the only places for a digit in its box.";

function levelOf({ level, minutes }: Grade): string {
  return `${capitalised(level)} · about ${Math.max(1, Math.round(minutes))} min`;
}

export class Game {
  history: History;
  selected: Cell | undefined;
  /** A picture that stands in for the plain board until the next change. */
  shown: Board | undefined;
  /** Cells that are marked as at fault until then. */
  faulty: Cell[] = [];
  /** Set while givens are being typed in. It fills the panel. */
  setting: (() => void) | undefined;
  /** Told whenever what was said about the position no longer holds. */
  onReset: () => void = () => {};

  constructor(position: Puzzle) {
    this.history = new History(position);
  }

  get position(): Puzzle {
    return this.history.position;
  }

  /** Starts to play a proper puzzle. The one that was saved becomes the previous. */
  play(position: Puzzle, grade?: Grade): void {
    this.setting = undefined;
    this.begin(position);
    this.keep(true);
    if (grade) byId("level", HTMLElement).textContent = levelOf(grade);
    else this.askForLevel();
  }

  /** Starts to edit givens. Nothing is saved until they are played. */
  set(position: Puzzle, fillPanel: () => void): void {
    this.setting = fillPanel;
    this.begin(position);
    byId("level", HTMLElement).textContent = "Typing in a puzzle";
  }

  private begin(position: Puzzle): void {
    this.history = new History(position);
    this.selected = undefined;
    this.reset();
  }

  private askForLevel(): void {
    const { history } = this;
    const show = (text: string): void => {
      if (history === this.history) byId("level", HTMLElement).textContent = text;
    };
    show("…");
    ask("Grading…", "grade", withoutProgress(this.position)).then(
      (grade) => show(levelOf(grade)),
      () => show(""),
    );
  }

  select(cell: Cell): void {
    this.selected = cell;
    this.draw();
  }

  /** Writes a digit in the selected cell, or takes it away if it is there already. */
  write(pen: Pen, digit: number): void {
    const { position, selected: cell } = this;
    if (!cell) return;
    const toggled = digitAt(position, cell) === digit ? 0 : digit;
    if (this.setting) return this.change(withDigit(erased(position, cell), "givens", cell, toggled));
    if (digitIn(position, "givens", cell)) return;
    if (pen === "entry") return this.change(toggled ? this.history.rules.place(position, cell, digit) : erased(position, cell));
    if (digitAt(position, cell)) return;
    const notes = notesAt(position, pen, cell);
    this.change(notes.includes(digit) ? withoutNote(position, pen, cell, digit) : withNotes(position, pen, cell, [...notes, digit]));
  }

  erase(): void {
    const { position, selected: cell } = this;
    if (cell) this.change(this.setting ? withDigit(position, "givens", cell, 0) : erased(position, cell));
  }

  change(position: Puzzle): void {
    this.travel(() => this.history.change(position));
  }

  travel(move: () => void): void {
    move();
    this.reset();
    if (!this.setting) this.keep(false);
  }

  private keep(isNewGame: boolean): void {
    byId("unsaved", HTMLElement).hidden = save(this.position, isNewGame);
  }

  /** Puts away any hint or message. */
  reset(): void {
    this.shown = undefined;
    this.faulty = [];
    this.onReset();
    const plain = this.draw();
    if (this.setting) return this.setting();
    if (!this.history.rules.isSolved(this.position)) return say("quiet", [plain.rules, HOW_TO_PLAY]);
    say("plain", ["Solved. Well done!"], [button("New puzzle", () => byId("new", HTMLElement).click(), "primary")]);
  }

  /** Gives the plain board, whether or not that is the one drawn. */
  draw(): Board {
    const { position, history, shown } = this;
    const plain = boards(position)[0]!;
    const faulty = [...this.faulty, ...(shown ? [] : history.rules.clashes(position))];
    drawBoard(shown ?? plain, position, { selected: this.selected, faulty, showsSameDigit: !shown });
    drawDigits(position);
    byId("title", HTMLElement).textContent = plain.title.replace(/(^|\()Sudoku\)?$/, (kind) => kind.replace("Sudoku", "Classic Sudoku"));
    byId("app", HTMLElement).classList.toggle("setting", Boolean(this.setting));
    setIdle(byId("undo", HTMLElement), !history.canUndo);
    setIdle(byId("redo", HTMLElement), !history.canRedo);
    return plain;
  }
}
