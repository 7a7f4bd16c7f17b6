// Make, paste or type in a puzzle, or go back to an earlier one.

import type { GenerateOptions } from "hyper-sudoku";

import { byId, onClick } from "../dom";
import { ask } from "../engine";
import type { Game } from "../game";
import { openText, typeIn } from "../opening";
import { attempt } from "../panel";
import { withoutProgress } from "../position";
import { loadPrevious } from "../storage";
import { closeDialogs, openDialog } from "./dialog";

const KINDS: Record<string, GenerateOptions> = {
  Hyper: { variant: "hyper" },
  Classic: { variant: "classic" },
  Killer: { variant: "killer" },
  Jigsaw: { jigsaw: true },
  X: { variant: "x" },
  "Hyper X": { variant: "hyper-x" },
  Percent: { variant: "percent" },
  "Disjoint groups": { variant: "disjoint-groups" },
  Asterisk: { variant: "asterisk" },
  "Centre dot": { variant: "centre-dot" },
  Girandola: { variant: "girandola" },
  "4×4": { size: 4 },
  "6×6": { size: 6 },
  "16×16": { size: 16 },
};

function onSubmit(id: string, action: (field: (name: string) => string) => Promise<void>): void {
  const form = byId(id, HTMLFormElement);
  let isBusy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    const data = new FormData(form);
    await attempt(() => action((name) => String(data.get(name))));
    isBusy = false;
  });
}

export function setUpNew(game: Game): void {
  const kinds = byId("generate-form", HTMLFormElement).querySelector("select");
  kinds?.append(...Object.keys(KINDS).map((name) => new Option(name)));

  onClick("new", () => {
    byId("previous", HTMLElement).hidden = !loadPrevious();
    byId("restart", HTMLElement).hidden = Boolean(game.setting);
    openDialog("new-dialog");
  });
  onSubmit("generate-form", async (field) => {
    const options: GenerateOptions = { ...KINDS[field("kind")], level: field("level"), symmetry: "rotational" };
    const [puzzle] = await ask("Making a puzzle…", "generate", options);
    closeDialogs();
    if (puzzle) game.play(puzzle);
  });
  onSubmit("paste-form", (field) => openText(game, field("text")));
  onSubmit("type-form", async (field) => typeIn(game, Number(field("side"))));
  onClick("restart", () => {
    closeDialogs();
    game.change(withoutProgress(game.position));
  });
  onClick("previous", () => {
    closeDialogs();
    game.play(loadPrevious() ?? game.position);
  });
}
