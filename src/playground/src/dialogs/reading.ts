// Reads a puzzle from a photo, a file or a pasted screenshot, and shows the two side by side to be checked.

import { HyperError, type Variant, boards, clashes } from "hyper-sudoku";

import { describeCell, layOver } from "../board";
import { choose } from "../choice";
import { ARROWS } from "../controls";
import { button, byId, make, onClick } from "../dom";
import { ask } from "../engine";
import type { Game } from "../game";
import { digitOf } from "../keys";
import { Mending } from "../mending";
import { openImported, readAndCheck } from "../opening";
import { flattened, showFlattened } from "../photo";
import { type Layer, cellAt, cellsOf, digitsOf, locate } from "../position";
import { emptyPosition, kindName, variantsFor } from "../variants";
import { language, phrases, word } from "../words";
import { openDialog } from "./dialog";

/** A larger photo shows no more on the screen, and is slow to draw. */
const SHOWN_WIDTH = 1600;

const dialog = byId("reading-dialog", HTMLDialogElement);
const canvas = byId("reading-photo", HTMLCanvasElement);
const rules = byId("reading-rules", HTMLSelectElement);
const layers = [...byId("reading-layers", HTMLElement).querySelectorAll("input")];
const cells = new Map<string, HTMLButtonElement>();

/** The picture's grids, and the place among them of the one on the screen. */
let grids: { mending: Mending; flat: HTMLCanvasElement }[] = [];
let shown = 0;

/** Changes the grid on the screen, and draws it again. */
function change(action: (mending: Mending) => void): void {
  const grid = grids[shown];
  if (!grid) return;
  action(grid.mending);
  showFlattened(canvas, grid.flat, grid.mending.selected);
  drawBoard(grid.mending);
  drawWords(grid.mending);
}

function drawBoard({ position, selected, faulty, settled, layer }: Mending): void {
  const drawn = byId("reading-drawn", HTMLElement);
  // The engine escapes every title and symbol in its pictures.
  drawn.innerHTML = boards(position, { language })[0]!.svg;
  layOver(byId("reading-cells", HTMLElement), drawn.querySelector("svg"));
  const marked = [...faulty, ...clashes(position)];
  for (const [cell, element] of cells) {
    const isMarked = marked.includes(cell);
    element.ariaLabel = phrases(describeCell(position, cell), isMarked ? word("play-cell-at-fault") : "");
    element.ariaPressed = String(cell === selected);
    element.tabIndex = cell === (selected ?? cellAt(1, 1)) ? 0 : -1;
    element.className = isMarked ? "faulty" : settled.includes(cell) ? "settled" : "";
  }
  for (const input of layers) input.checked = input.value === layer;
  rules.value = position.variant ?? "classic";
}

function drawWords({ words, trouble }: Mending): void {
  const area = byId("reading-words", HTMLElement);
  const paragraphs = words.map((own) => make("p", {}, own));
  if (grids.length > 1) {
    const next = button(word("play-next-grid"), () => show((shown + 1) % grids.length));
    paragraphs.splice(trouble ? 1 : 0, 0, make("p", {}, word("play-several-grids", { count: grids.length, number: shown + 1 }), next));
  }
  // A screen reader would speak the same words again at each tap.
  if (paragraphs.map((own) => own.textContent).join("") !== area.textContent) area.replaceChildren(...paragraphs);
  area.className = trouble ? "doubt" : "";
}

function show(place: number): void {
  shown = place;
  change(() => {});
}

async function readPicture(file: File): Promise<typeof grids> {
  const read = await ask(word("play-reading"), "read", new Uint8Array(await file.arrayBuffer()));
  const mendings = read.map((own) => new Mending(own));
  const photo = await createImageBitmap(file, { resizeWidth: SHOWN_WIDTH, resizeQuality: "high" });
  const found = mendings.map((mending) => ({ mending, flat: flattened(photo, mending.corners, canvas.width) }));
  photo.close();
  return found;
}

function open(file: File | undefined): void {
  if (!file) return;
  void choose(
    () => readPicture(file),
    (found) => {
      grids = found;
      show(0);
      openDialog(dialog.id);
    },
  );
}

function play(game: Game): void {
  const mending = grids[shown]?.mending;
  if (!mending) return;
  void choose(
    () => readAndCheck(mending.position),
    (imported) => {
      const { verdict } = imported;
      // Cages and other marks can be drawn only in the editor, which is where an improper puzzle opens.
      if (!(verdict instanceof HyperError) || mending.hasUnreadMarks) return openImported(game, imported);
      change((own) => own.blame(verdict));
    },
  );
}

function followKey(event: KeyboardEvent): void {
  const mending = grids[shown]?.mending;
  if (!mending || event.target === rules || event.ctrlKey || event.metaKey || event.altKey) return;
  const digit = ["0", "Backspace", "Delete"].includes(event.key) ? 0 : digitOf(event, mending.position)?.digit;
  const arrow = event.target instanceof HTMLInputElement ? undefined : ARROWS[event.key];
  if (arrow) {
    const [row, column] = locate(mending.selected ?? cellAt(1, 1));
    change((own) => own.select(cellAt(((row + arrow[0] + 8) % 9) + 1, ((column + arrow[1] + 8) % 9) + 1)));
  } else if (digit !== undefined) {
    change((own) => own.write(digit));
  } else {
    return;
  }
  event.preventDefault();
  cells.get(mending.selected ?? "")?.focus();
}

function key(label: string, digit: number): HTMLButtonElement {
  return button(label, () => change((own) => own.write(digit)));
}

function layOutControls(): void {
  const empty = emptyPosition(9);
  for (const cell of cellsOf(empty)) cells.set(cell, button("", () => change((own) => own.select(cell))));
  byId("reading-cells", HTMLElement).append(...cells.values());
  const erase = Object.assign(key("×", 0), { ariaLabel: word("play-erase") });
  byId("reading-digits", HTMLElement).append(...digitsOf(empty).map((digit) => key(String(digit), digit)), erase);
  rules.append(...variantsFor(9).map((variant) => new Option(kindName(variant), variant)));
}

export function setUpReading(game: Game): void {
  layOutControls();
  for (const [opener, id] of [["take-photo", "photo-file"], ["pick-picture", "picture-file"]] as const) {
    const input = byId(id, HTMLInputElement);
    onClick(opener, () => input.click());
    input.addEventListener("change", () => {
      open(input.files?.[0]);
      // Otherwise the same file could not be picked again.
      input.value = "";
    });
  }
  addEventListener("paste", (event) => {
    const picture = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
    // A spreadsheet's cells are copied both as text and as a picture, and in a field the text is meant.
    const isText = event.target instanceof HTMLTextAreaElement && event.clipboardData?.types.includes("text/plain");
    if (!picture || isText) return;
    event.preventDefault();
    open(picture);
  });
  for (const input of layers) input.addEventListener("change", () => change((own) => own.moveTo(input.value as Layer)));
  rules.addEventListener("change", () => change((own) => own.setRules(rules.value as Variant)));
  dialog.addEventListener("keydown", followKey);
  onClick("reading-play", () => play(game));
}
