// Compiled against the installed package: what must be accepted, and what must not.

import { type Puzzle, type Step, explain, generate, grade, hint, read } from "hyper-sudoku";
import { init } from "hyper-sudoku/manual";
import { mountViewer } from "hyper-sudoku/viewer";

const position: Puzzle = { givens: "1.....2..3.....4", notes: { r1c2: [2, 4] } };
export const text: string = hint(position, { level: 2, noFallback: true }).text;
export const steps: Step[] = explain(position, { variant: "classic" }).steps;
export const minutes: number = grade(generate({ clues: [30, 36] })[0]).minutes;
export const givens: string[] = read("").flatMap((item) => ("status" in item ? [] : [item.givens]));
export const loaded: Promise<void> = init("engine.wasm");
export const mount = mountViewer;

// @ts-expect-error
hint(position, { variant: "knight" });
// @ts-expect-error
grade(position, { level: 2 });
