// The puzzle's grade, and the walk through its solve.

import { HyperError, type Puzzle, techniques } from "hyper-sudoku";

import { byId, capitalised, make, onClick } from "../dom";
import { ask } from "../engine";
import type { Game } from "../game";
import { attempt } from "../panel";
import { withoutProgress } from "../position";
import { openDialog, openViewer } from "./dialog";

async function showGrade(puzzle: Puzzle): Promise<void> {
  const list = byId("grade", HTMLElement);
  list.replaceChildren();
  openDialog("solve-dialog");
  // A bare grade describes the easiest path, and the walk-through takes a shorter one.
  const { grade, steps } = await ask("Solving…", "explain", puzzle);
  if (!grade) return;
  const used = techniques().filter(({ id }) => grade.techniques[id]);
  const hardest = grade.bottleneck && steps[grade.bottleneck.step - 1];
  const rows = {
    Level: `${capitalised(grade.level)}, by the time and the hardest step`,
    Time: `About ${Math.max(1, Math.round(grade.minutes))} min for a typical player`,
    "Hardest step": hardest ? `${hardest.name}, rated ${hardest.rating.toFixed(1)}` : "None",
    Techniques: used.map(({ name }) => name).join(", "),
  };
  list.append(...Object.entries(rows).flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
}

async function walkThrough(position: Puzzle): Promise<void> {
  try {
    openViewer("walk-dialog", await ask("Solving…", "solveViewer", position));
  } catch (error) {
    if (!(error instanceof HyperError && error.status === "mistake")) throw error;
    // Its own message would give away the cells, which is the third level of a hint.
    throw new Error("there is a mistake on your board. Hint will lead you to it", { cause: error });
  }
}

export function setUpSolve(game: Game): void {
  onClick("solve", () => attempt(() => showGrade(withoutProgress(game.position))));
  onClick("from-start", () => attempt(() => walkThrough(withoutProgress(game.position))));
  onClick("from-here", () => attempt(() => walkThrough(game.position)));
}
