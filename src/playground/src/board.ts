// The board: the engine's picture, under a grid of cells that take taps and show what is selected.

import type { Board, Puzzle } from "hyper-sudoku";

import { byId, make } from "./dom";
import { type Cell, cellAt, digitAt, digitIn, digitsOf, labelOf, locate, notesAt } from "./position";
import { phrases, word } from "./words";
import { bringIntoView, fitZoom, isZoomed, setUpZoom } from "./zoom";

const picture = byId("picture", HTMLElement);
const grid = byId("cells", HTMLElement);
const cells = new Map<Cell, HTMLElement>();
/** The cells that the picture is about, or else the selected one. */
let inFocus: Element[] = [];
setUpZoom(() => inFocus);

export type Marks = {
  selected: Cell | undefined;
  faulty: Cell[];
  /** What the engine calls the constraints on each cell. */
  constraints: Board["constraints"];
  /** Off while a hint is drawn, whose colours must stand alone. */
  showsSameDigit: boolean;
};

export function onSelect(select: (cell: Cell) => void): void {
  // A finger that comes down on a zoomed board may only mean to drag it.
  for (const type of ["pointerdown", "click"]) {
    grid.addEventListener(type, ({ target }) => {
      if (isZoomed() === (type === "click") && target instanceof HTMLElement && cells.has(target.id)) select(target.id);
    });
  }
}

export function drawBoard(board: Board, position: Puzzle, { selected, faulty, constraints, showsSameDigit }: Marks): void {
  // The engine escapes every title and symbol in its pictures.
  picture.innerHTML = board.svg;
  layOut(position);
  const digit = selected && showsSameDigit ? digitAt(position, selected) : 0;
  for (const [cell, element] of cells) {
    element.setAttribute("aria-label", phrases(describeCell(position, cell), ...(constraints?.[cell] ?? []), faulty.includes(cell) ? word("play-cell-at-fault") : ""));
    element.setAttribute("aria-selected", String(cell === selected));
    element.className = "";
    delete element.dataset["badge"];
    if (faulty.includes(cell)) element.className = "faulty";
    else if (digit && digitAt(position, cell) === digit) element.className = "same";
  }
  follow(selected);
  if (selected) grid.setAttribute("aria-activedescendant", selected);
  else grid.removeAttribute("aria-activedescendant");
}

/** Keeps a zoomed board on what has just changed: the selection, or the cells that the picture is about. */
function follow(selected: Cell | undefined): void {
  const all = [...cells.values()];
  const entries = picture.querySelector("svg")?.dataset["cells"]?.split(" ").filter(Boolean) ?? [];
  const pictured = entries.flatMap((entry) => all[parseInt(entry)] ?? []);
  const hasMoved = grid.getAttribute("aria-activedescendant") !== (selected ?? null);
  inFocus = hasMoved || !pictured.length ? all.filter(({ id }) => id === selected) : pictured;
  bringIntoView(inFocus);
}

/** Lights the cells that some words name, or that a finger is drawing on. */
export function light(named: Cell[]): void {
  for (const [cell, element] of cells) element.classList.toggle("lit", named.includes(cell));
}

/** Lights the cells, and scrolls a zoomed board to them. */
export function pointAt(named: Cell[]): void {
  light(named);
  bringIntoView(named.flatMap((cell) => cells.get(cell) ?? []));
}

export function focusBoard(): void {
  grid.focus({ preventScroll: true });
}

/** Puts an element exactly over the cells of the engine's picture. Gives the number of rows, and how many cells wide the picture is. */
export function layOver(element: HTMLElement, svg: SVGSVGElement | null): { side: number; cellsWide: number } {
  const [side = 9, margin = 0, cellSide = 1] = (svg?.dataset["grid"] ?? "").split(" ").map(Number);
  const extent = svg?.viewBox.baseVal.width ?? 1;
  const start = `${(100 * margin) / extent}%`;
  const length = `${(100 * side * cellSide) / extent}%`;
  Object.assign(element.style, { left: start, top: start, width: length, height: length });
  return { side, cellsWide: extent / cellSide };
}

function layOut(position: Puzzle): void {
  const { side, cellsWide } = layOver(grid, picture.querySelector("svg"));
  fitZoom(position, cellsWide);
  if (cells.size === side * side) return;
  cells.clear();
  const lines = digitsOf(position);
  const rows = lines.map((row) => {
    const own = lines.map((column) => make("div", { id: cellAt(row, column), role: "gridcell" }));
    for (const element of own) cells.set(element.id, element);
    return make("div", { role: "row" }, ...own);
  });
  grid.replaceChildren(...rows);
}

/** A cell for a player who cannot see it. */
export function describeCell(position: Puzzle, cell: Cell): string {
  const [row, column] = locate(cell);
  const digit = digitAt(position, cell);
  const spell = (digits: number[]): string => digits.map((own) => labelOf(position, own)).join(" ");
  const noted = (id: string, digits: number[]): string => (digits.length ? word(id, { digits: spell(digits) }) : "");
  return phrases(
    word("play-cell", { row, column }),
    digit ? word(digitIn(position, "givens", cell) ? "play-cell-given" : "play-cell-entry", { digit: spell([digit]) }) : word("play-cell-empty"),
    noted("play-cell-notes", notesAt(position, "notes", cell)),
    noted("play-cell-box-notes", notesAt(position, "box_notes", cell)),
  );
}
