// The list of the player's games.

import { boards } from "hyper-sudoku";

import { dropChoice } from "../choice";
import { button, byId, capitalised, make, onClick } from "../dom";
import type { Game } from "../game";
import { cellsOf, digitIn, hasProgress } from "../position";
import { isSolved } from "../sheet";
import { type SavedGame, isSaved, load, loadAll, remove } from "../storage";
import { closeDialogs, openDialog } from "./dialog";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function progressOf({ position, typing }: SavedGame): string {
  const cells = cellsOf(position);
  const open = cells.filter((cell) => !digitIn(position, "givens", cell));
  if (typing) return `being typed in, ${cells.length - open.length} so far`;
  const filled = open.filter((cell) => digitIn(position, "entries", cell)).length;
  if (isSolved(position)) return "solved";
  return hasProgress(position) ? `${filled} of ${open.length} filled` : "not begun";
}

function deleteButton(game: Game, id: string, name: string): HTMLButtonElement {
  const element = button("Delete", () => {
    if (!confirm(`Delete ${name}? This cannot be undone.`)) return;
    remove(id);
    game.reset();
    fillList(game);
  });
  element.ariaLabel = `Delete ${name}`;
  return element;
}

function row(game: Game, saved: SavedGame): HTMLElement {
  const board = boards(saved.position)[0]!;
  const state = [saved.level, progressOf(saved), isSaved(saved.id) ? "" : "not saved"].filter(Boolean).join(", ");
  const entry = button("", () => {
    dropChoice();
    closeDialogs();
    // Another tab may have played on since the list was drawn.
    game.open(load(saved.id) ?? saved);
  });
  entry.className = "game";
  // The engine escapes every title and symbol in its pictures.
  const picture = make("span", { innerHTML: board.svg, ariaHidden: "true" });
  entry.append(picture, make("b", {}, board.title), make("small", {}, capitalised(state)), make("small", {}, WHEN.format(saved.playedAt)));
  const isOpen = saved.id === game.saved.id;
  return make("li", {}, entry, isOpen ? make("small", {}, "On the board") : deleteButton(game, saved.id, `${board.title} (${state})`));
}

function fillList(game: Game): void {
  const { games, damaged } = loadAll();
  const unreadable = damaged.map((id) => make("li", {}, make("p", {}, "A save that cannot be read"), deleteButton(game, id, "the save that cannot be read")));
  byId("game-list", HTMLElement).replaceChildren(...games.map((saved) => row(game, saved)), ...unreadable);
}

export function setUpGames(game: Game): void {
  onClick("games", () => {
    fillList(game);
    openDialog("games-dialog");
  });
}
