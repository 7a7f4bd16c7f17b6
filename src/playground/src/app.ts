// Joins the parts, and opens the first puzzle.

import { HyperError, generate } from "hyper-sudoku";

import { onSelect } from "./board";
import { choose } from "./choice";
import { Coach } from "./coach";
import { listen } from "./controls";
import { setUpGames } from "./dialogs/games";
import { setUpLearn } from "./dialogs/learn";
import { setUpNew } from "./dialogs/new";
import { setUpReading } from "./dialogs/reading";
import { setUpSolve } from "./dialogs/solve";
import { setUpWholeGrid } from "./dialogs/whole-grid";
import { button, make, onClick } from "./dom";
import { Editor } from "./editor/editor";
import { Game } from "./game";
import { Hints } from "./hints";
import { isLink, linkTo } from "./link";
import { importText, openImported } from "./opening";
import { attempt, say } from "./panel";
import { Practice } from "./practice";
import { setUpReview } from "./review";
import { noteAllCandidates } from "./sheet";
import { isSaved, loadFirst, newGame } from "./storage";
import { setUpSwitch } from "./switch";
import { setUpTyping } from "./typing";
import { fillPage, word } from "./words";

async function share(game: Game): Promise<void> {
  const link = await linkTo(game.position);
  const field = make("input", { type: "text", value: link, readOnly: true, ariaLabel: word("play-link") });
  // The clipboard is missing on a plain http page, and may be refused on any.
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  game.reset();
  say("plain", [isCopied ? word("play-link-copied") : word("play-link-to-copy"), field], [button(word("play-close"), () => game.reset())]);
  field.select();
}

/** The link stays in the address until its game is saved, so that a reload can try it again. */
function followLink(game: Game): void {
  const link = location.href;
  if (!isLink(link)) return;
  const forget = (): void => history.replaceState(null, "", link.split("#")[0]);
  const forgetIfBad = (error: unknown): never => {
    if (error instanceof HyperError) forget();
    throw error;
  };
  void choose(
    () => importText(link).catch(forgetIfBad),
    (imported) => {
      openImported(game, imported);
      if (isSaved(game.saved.id)) forget();
    },
  );
}

fillPage();
setUpSwitch();

const { game: saved, isDamaged } = loadFirst();
// An easy puzzle takes a few milliseconds, so the first need not wait for the worker.
const first = saved ?? newGame(generate({ level: "easy", symmetry: "rotational" })[0]!);
const game = new Game(first);
const hints = new Hints(game);
const coach = new Coach(game);
const practice = new Practice(game, hints);
const editor = new Editor(game);

onSelect((cell) => editor.isDrawing || game.select(cell));
listen(game, editor, (pen, digit) => {
  if (editor.isDrawing) editor.press(digit);
  else if (hints.isAsking) hints.whyNot(digit);
  else if (!practice.answer(pen, digit)) coach.write(pen, digit);
});
onClick("undo", () => game.undo());
onClick("redo", () => game.redo());
onClick("erase", () => (editor.isDrawing ? editor.toggleErasing() : game.erase()));
onClick("blank", () => game.typeGiven(0));
onClick("fill", () => game.change(noteAllCandidates));
onClick("why", () => hints.toggleAsking());
onClick("hint", () => hints.rise());
onClick("share", () => attempt(() => share(game)));
setUpTyping(game, editor);
setUpWholeGrid(game);
setUpNew(game);
setUpReading(game);
setUpGames(game);
setUpLearn((technique) => practice.start(technique));
setUpReview(game);
setUpSolve(game);
addEventListener("hashchange", () => followLink(game));

game.open(first);
if (isDamaged) say("problem", [word("play-save-damaged")]);
followLink(game);
