// The positions of one puzzle, for undo and redo.

import type { Puzzle } from "hyper-sudoku";

import { Rules } from "./position";

export class History {
  readonly rules: Rules;
  position: Puzzle;
  private past: Puzzle[] = [];
  private future: Puzzle[] = [];

  constructor(position: Puzzle) {
    this.position = position;
    this.rules = new Rules(position);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  change(position: Puzzle): void {
    if (JSON.stringify(position) === JSON.stringify(this.position)) return;
    this.past.push(this.position);
    this.future = [];
    this.position = position;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Puzzle[], to: Puzzle[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.position = position;
  }
}
