// Takes a puzzle from text, a link or the grid. A proper one is played, and any other can be mended.

import { type Grade, HyperError, type Puzzle, read } from "hyper-sudoku";

import { closeDialogs } from "./dialogs/dialog";
import { button, make } from "./dom";
import { ask } from "./engine";
import type { Game } from "./game";
import { isLink, unpack } from "./link";
import { attempt, say, sentence } from "./panel";
import { sideOf, withoutProgress } from "./position";

type Variant = NonNullable<Puzzle["variant"]>;

/** Each variant's name, and whether it goes with every size. */
const VARIANTS: Record<Variant, [string, boolean]> = {
  classic: ["Classic", true],
  hyper: ["Hyper", false],
  x: ["X", true],
  "hyper-x": ["Hyper X", false],
  percent: ["Percent", false],
  "disjoint-groups": ["Disjoint groups", true],
  asterisk: ["Asterisk", false],
  "centre-dot": ["Centre dot", false],
  girandola: ["Girandola", false],
};

export async function openText(game: Game, text: string): Promise<void> {
  const json = isLink(text) ? await unpack(text) : text;
  const [first, ...others] = await ask("Reading…", "read", json, { variant: "auto" });
  if (!first) return;
  if ("status" in first) throw new HyperError({ ...first, error: `line ${first.line}: ${first.error}` });
  // If the rules were a guess, a mended puzzle deserves another.
  const [unguessed] = await ask("Reading…", "read", json);
  const isGuessed = unguessed !== undefined && !("status" in unguessed) && unguessed.variant !== first.variant;
  const isPlayed = await openPosition(game, first, isGuessed);
  if (isPlayed && others.length) say("plain", [`The text holds ${others.length + 1} puzzles. This is the first.`]);
}

/** Says whether the puzzle is proper. If it is not, its cause is marked on the board. */
async function openPosition(game: Game, position: Puzzle, detects: boolean): Promise<boolean> {
  let grade: Grade;
  try {
    grade = await ask("Checking the puzzle…", "grade", withoutProgress(position));
  } catch (error) {
    if (!(error instanceof HyperError)) throw error;
    closeDialogs();
    startSetting(game, position, detects, error);
    return false;
  }
  closeDialogs();
  game.play(position, grade);
  return true;
}

export function typeIn(game: Game, side: number): void {
  closeDialogs();
  startSetting(game, positionOf({ givens: ".".repeat(side * side), variant: "classic" }), side === 9);
}

/** The position as the engine writes it, with its symbols. */
function positionOf(puzzle: Puzzle): Puzzle {
  const [position] = read(puzzle);
  if (!position || "status" in position) throw new HyperError(position ?? { status: "invalid" });
  return position;
}

/** The game that was being played when the typing began. */
let interrupted: Puzzle;

function startSetting(game: Game, position: Puzzle, detects: boolean, fault?: HyperError): void {
  if (!game.setting) interrupted = game.position;
  const fitting = Object.entries(VARIANTS).filter(([, [, fitsAll]]) => fitsAll || sideOf(position) === 9);
  const options = fitting.map(([variant, [name]]) => new Option(name, variant, false, !detects && variant === position.variant));
  const rules = make("select", { ariaLabel: "Rules" }, ...(sideOf(position) === 9 ? [new Option("Detect rules", "auto")] : []), ...options);
  rules.addEventListener("change", () =>
    attempt(async () => {
      const variant = rules.value === "auto" ? "classic" : (rules.value as Variant);
      startSetting(game, positionOf({ ...game.position, variant }), rules.value === "auto");
    }),
  );
  const start = (): Promise<void> =>
    attempt(async () => {
      const [detected] = detects ? await ask("Finding the rules…", "read", { ...game.position, variant: null }, { variant: "auto" }) : [];
      await openPosition(game, detected && !("status" in detected) ? detected : game.position, detects);
    });
  const actions = [rules, button("Cancel", () => game.play(interrupted)), button("Play", start, "primary")];
  game.set(position, () => say("plain", ["Type in the givens, then press Play."], actions));
  if (!fault) return;
  game.faulty = fault.cells;
  game.draw();
  const advice = detects ? "The rules were a guess. Choose the true ones or mend the givens" : "Mend the givens or the rules";
  say("problem", [`${sentence(fault)} ${advice}, then press Play.`], actions);
}
