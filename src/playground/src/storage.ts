// Keeps the position in the browser, as plain puzzle JSON, so that every later version can open it.

import { type Puzzle, read } from "hyper-sudoku";

import { isSamePuzzle } from "./position";

const CURRENT = "hyper-sudoku.position";
const PREVIOUS = "hyper-sudoku.previous";
/** A save that cannot be read is set aside here, in case it can be mended. */
const DAMAGED = "hyper-sudoku.damaged";

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // The browser may forbid storage, which `save` reports.
    return null;
  }
}

function parse(json: string | null): Puzzle | undefined {
  if (json === null) return undefined;
  const [position, ...others] = read(json, { inputFormat: "json" });
  return position && !("status" in position) && !others.length ? position : undefined;
}

export function loadCurrent(): Puzzle | "damaged" | undefined {
  const json = stored(CURRENT);
  return json === null ? undefined : (parse(json) ?? "damaged");
}

export function loadPrevious(): Puzzle | undefined {
  return parse(stored(PREVIOUS));
}

/** Says whether it could. Whatever other puzzle was there, even another tab's, is kept. */
export function save(position: Puzzle, isNewGame: boolean): boolean {
  const json = JSON.stringify(position);
  const oldJson = stored(CURRENT);
  const old = parse(oldJson);
  try {
    if (oldJson !== null && !old) localStorage.setItem(DAMAGED, oldJson);
    const isReplaced = old && (isNewGame ? JSON.stringify(old) !== JSON.stringify(parse(json)) : !isSamePuzzle(old, position));
    if (isReplaced) {
      localStorage.setItem(PREVIOUS, JSON.stringify(old));
    }
    localStorage.setItem(CURRENT, json);
    return true;
  } catch {
    return false;
  }
}
