// Typing in a puzzle's givens, or mending those of one that is not proper.

import { HyperError, type Puzzle, type Variant, read } from "hyper-sudoku";

import { describe } from "./advice";
import { choose, dropChoice } from "./choice";
import { button, byId, make } from "./dom";
import { ask } from "./engine";
import type { Game } from "./game";
import { type Checked, check } from "./opening";
import { attempt, say } from "./panel";
import { sideOf } from "./position";
import { type SavedGame, loadAll, newGame, remove } from "./storage";
import { VARIANTS } from "./variants";

/** The position as the engine writes it, with its symbols. */
function positionOf(puzzle: Puzzle): Puzzle {
  const [position] = read(puzzle);
  if (!position || "status" in position) throw new HyperError(position ?? { status: "invalid", code: "unreadable" });
  return position;
}

export function emptyGrid(side: number): SavedGame {
  const position = positionOf({ givens: ".".repeat(side * side), variant: "classic" });
  return { ...newGame(position), typing: { detectsRules: side === 9 } };
}

function rulesMenu(game: Game): HTMLSelectElement {
  const { position, typing } = game.saved;
  const isNine = sideOf(position) === 9;
  const fitting = Object.entries(VARIANTS).filter(([, [, fitsAll]]) => fitsAll || isNine);
  const options = fitting.map(([variant, [name]]) => new Option(name, variant, false, !typing?.detectsRules && variant === position.variant));
  const menu = make("select", { ariaLabel: "Rules" }, ...(isNine ? [new Option("Detect rules", "auto")] : []), ...options);
  menu.addEventListener("change", () =>
    attempt(async () => {
      const detectsRules = menu.value === "auto";
      const variant = detectsRules ? "classic" : (menu.value as Variant);
      game.update((saved) => ({ position: positionOf({ ...saved.position, variant }), typing: { detectsRules } }));
    }),
  );
  return menu;
}

async function checkTyped({ position, typing }: SavedGame): Promise<Checked> {
  const [detected] = typing?.detectsRules ? await ask("Finding the rules…", "read", { ...position, variant: null }, { variant: "auto" }) : [];
  return check(detected && !("status" in detected) ? detected : position);
}

function play(game: Game): Promise<void> {
  const typed = game.saved;
  return choose(
    () => checkTyped(typed),
    ({ position, verdict }) => {
      // The verdict is not about givens that were typed while it was on its way.
      if (game.position.givens !== typed.position.givens) return;
      if (!(verdict instanceof HyperError)) return game.open({ ...newGame(position), id: typed.id }, verdict);
      game.update(() => ({ position }));
      fillPanel(game, verdict);
    },
  );
}

/** Goes back to the latest game that can be played. What was typed stays in the list. */
function putAside(game: Game): void {
  dropChoice();
  const { id, position, past, future } = game.saved;
  const other = loadAll().games.find((saved) => !saved.typing);
  if (!other) return byId("new", HTMLElement).click();
  game.open(other);
  const isUntouched = !past.length && !future.length && JSON.stringify(position) === JSON.stringify(emptyGrid(sideOf(position)).position);
  if (isUntouched) remove(id);
  else say("plain", ["What you typed is kept under Games."]);
}

function fillPanel(game: Game, fault?: HyperError): void {
  const actions = [rulesMenu(game), button("Put aside", () => putAside(game)), button("Play", () => play(game), "primary")];
  if (!fault) return say("plain", ["Type in the givens, then press Play."], actions);
  game.faulty = fault.cells;
  game.draw();
  const advice = game.saved.typing?.detectsRules ? "The rules were a guess. Choose the true ones or mend the givens" : "Mend the givens or the rules";
  say("problem", [describe("This cannot be played yet", fault), `${advice}, then press Play.`], actions);
}

export function setUpTyping(game: Game): void {
  game.onTyping = (fault) => fillPanel(game, fault);
}
