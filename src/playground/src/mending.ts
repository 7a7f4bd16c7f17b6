// A grid that was read from a picture, while the player checks and mends it.

import { type Failure, HyperError, type Puzzle, type Variant } from "hyper-sudoku";

import { describe } from "./advice";
import { type Cell, type Layer, digitAt, digitIn, withDigit, withNotes } from "./position";
import { word } from "./words";

export class Mending {
  position: Puzzle;
  /** Where the grid is in the picture. */
  readonly corners: number[][];
  /** The cells to look at, until the player has. */
  faulty: Cell[] = [];
  readonly settled: Cell[];
  selected: Cell | undefined;
  /** What is wrong, if anything is known to be. */
  trouble: string | undefined;
  readonly remarks: string[];
  /** Where a digit goes that is written in an empty cell. */
  layer: Layer = "givens";
  readonly hasUnreadMarks: boolean = false;
  private readonly handwritten: Cell[] = [];

  /** Throws the failure if it has no grid. */
  constructor(read: Puzzle | Failure) {
    const position = "status" in read ? read.position : read;
    if (!position || !read.picture) throw new HyperError(read as Failure);
    const { picture: _picture, variant_detected: _isDetected, ...plain } = position;
    this.position = plain;
    this.corners = read.picture.corners;
    this.settled = read.picture.settled ?? [];
    this.remarks = read.picture.remarks ?? [];
    if (!("status" in read)) return;
    if (read.code === "handwriting") this.handwritten = read.cells ?? [];
    this.hasUnreadMarks = read.code === "unread-marks";
    if (this.hasUnreadMarks) this.trouble = describe("play-reading-marks", new HyperError(read));
    else this.blame(new HyperError(read));
  }

  blame(error: HyperError): void {
    const frames: Record<string, string> = { handwriting: "play-reading-handwriting", "doubtful-picture": "play-reading-doubt" };
    this.trouble = describe(frames[error.code] ?? "play-unplayable", error);
    this.faulty = error.cells;
    this.select(error.cells[0]);
  }

  get words(): string[] {
    return [this.trouble ?? word("play-check-reading-how-to"), ...this.remarks];
  }

  select(cell: Cell | undefined): void {
    this.selected = cell;
    if (!cell) return;
    const isEntry = digitAt(this.position, cell) ? digitIn(this.position, "entries", cell) : this.handwritten.includes(cell);
    this.layer = isEntry ? "entries" : "givens";
  }

  /** Puts the digit in the selected cell, or with 0 empties it. From a marked cell it goes on to the next. */
  write(digit: number): void {
    const cell = this.selected;
    if (!cell) return;
    this.put(cell, digit);
    const place = this.faulty.indexOf(cell);
    if (place < 0) return;
    this.faulty = this.faulty.toSpliced(place, 1);
    if (this.faulty.length) this.select(this.faulty[place] ?? this.faulty[0]);
    else this.trouble = undefined;
  }

  /** Makes the selected cell's digit a given, or the player's. */
  moveTo(layer: Layer): void {
    this.layer = layer;
    if (this.selected && digitAt(this.position, this.selected)) this.put(this.selected, digitAt(this.position, this.selected));
  }

  setRules(variant: Variant): void {
    this.position = { ...this.position, variant };
  }

  private put(cell: Cell, digit: number): void {
    const emptied = withNotes(withDigit(withDigit(this.position, "givens", cell, 0), "entries", cell, 0), "notes", cell, []);
    this.position = withDigit(emptied, this.layer, cell, digit);
  }
}
