// Joins the parts, and opens the first puzzle.

import { generate } from "hyper-sudoku";

import { onSelect } from "./board";
import { listen } from "./controls";
import { setUpLearn } from "./dialogs/learn";
import { setUpNew } from "./dialogs/new";
import { setUpSolve } from "./dialogs/solve";
import { button, make, onClick } from "./dom";
import { Game } from "./game";
import { Hints } from "./hints";
import { isLink, linkTo } from "./link";
import { openText } from "./opening";
import { attempt, say } from "./panel";
import { loadCurrent, loadPrevious } from "./storage";

async function share(game: Game): Promise<void> {
  const link = await linkTo(game.position);
  const field = make("input", { type: "text", value: link, readOnly: true, ariaLabel: "Link" });
  // The clipboard is missing on a plain http page, and may be refused on any.
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  game.reset();
  say("plain", [isCopied ? "The link to this position is copied." : "Copy this link to the position.", field], [button("Close", () => game.reset())]);
  field.select();
}

function followLink(game: Game): void {
  const link = location.href;
  if (!isLink(link)) return;
  // Left in the address, it would undo the player's progress at every reload.
  history.replaceState(null, "", link.split("#")[0]);
  void attempt(() => openText(game, link));
}

const saved = loadCurrent();
// An easy puzzle takes a few milliseconds, so the first need not wait for the worker.
const first = typeof saved === "object" ? saved : (loadPrevious() ?? generate({ level: "easy", symmetry: "rotational" })[0]!);
const game = new Game(first);
const hints = new Hints(game);

onSelect((cell) => game.select(cell));
listen(game, (pen, digit) => (hints.isAsking ? hints.whyNot(digit) : game.write(pen, digit)));
onClick("undo", () => game.travel(() => game.history.undo()));
onClick("redo", () => game.travel(() => game.history.redo()));
onClick("erase", () => game.erase());
onClick("fill", () => game.change(game.history.rules.withAllNotes(game.position)));
onClick("why", () => hints.toggleAsking());
onClick("hint", () => hints.rise());
onClick("share", () => attempt(() => share(game)));
setUpNew(game);
setUpLearn(game);
setUpSolve(game);
addEventListener("hashchange", () => followLink(game));

game.play(first);
if (saved === "damaged") say("problem", ["Your saved game could not be read, so it has been set aside. Here is another."]);
followLink(game);
