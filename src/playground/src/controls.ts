// The pad of digits, the choice of pen, and the keyboard.

import type { Puzzle } from "hyper-sudoku";

import { focusBoard } from "./board";
import { byId, make } from "./dom";
import type { Game, Pen } from "./game";
import { cellAt, cellsOf, digitAt, digitsOf, labelOf, locate, sideOf, symbolOf } from "./position";

const PENS: Pen[] = ["entry", "notes", "box_notes"];
const ARROWS: Record<string, [number, number]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const pad = byId("digits", HTMLElement);
const penInputs = [...byId("pens", HTMLElement).querySelectorAll("input")];

function chosenPen(): Pen {
  return PENS[penInputs.findIndex((input) => input.checked)] ?? "entry";
}

export function drawDigits(position: Puzzle): void {
  const digits = digitsOf(position);
  const side = digits.length;
  if (pad.children.length !== side) pad.replaceChildren(...digits.map((digit) => make("button", { value: String(digit) })));
  pad.style.setProperty("--across", String(side > 9 ? 8 : side));
  pad.style.setProperty("--box-width", String(Math.ceil(Math.sqrt(side))));
  const placed = cellsOf(position).map((cell) => digitAt(position, cell));
  for (const key of pad.querySelectorAll("button")) {
    const digit = Number(key.value);
    key.textContent = labelOf(position, digit);
    key.classList.toggle("done", placed.filter((own) => own === digit).length >= side);
  }
}

export function listen(game: Game, press: (pen: Pen, digit: number) => void): void {
  pad.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) press(chosenPen(), Number(target.value));
  });
  byId("pens", HTMLElement).addEventListener("change", () => pad.setAttribute("data-pen", chosenPen()));
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("select, textarea, input[type=text]");
    if (!isTyping && !document.querySelector("dialog[open]") && followKey(event, game, press)) event.preventDefault();
  });
}

function click(id: string): true {
  byId(id, HTMLElement).click();
  return true;
}

/** Says whether the key was one of the game's. */
function followKey(event: KeyboardEvent, game: Game, press: (pen: Pen, digit: number) => void): boolean {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    return (key === "z" || key === "y") && click(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  const digit = digitOfKey(event, game.position);
  const arrow = ARROWS[event.key];
  const isInWords = event.target instanceof Element && event.target.id === "words";
  if (digit) {
    let pen = chosenPen();
    if (event.shiftKey) pen = "notes";
    if (event.altKey) pen = "box_notes";
    press(pen, digit);
  } else if (event.altKey) {
    return false;
  } else if (arrow && !isInWords) {
    moveSelection(game, arrow);
  } else if (key === "n" || (key === " " && !(event.target instanceof HTMLButtonElement))) {
    penInputs[(PENS.indexOf(chosenPen()) + 1) % PENS.length]?.click();
  } else if (key === "escape") {
    game.reset();
  } else if (["backspace", "delete", "0"].includes(key)) {
    game.erase();
  } else {
    return (key === "h" || key === "?") && !game.setting && click("hint");
  }
  return true;
}

function digitOfKey(event: KeyboardEvent, position: Puzzle): number | undefined {
  // With Shift or Alt, a key types something other than what is printed on it.
  const printed = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1];
  const typed = printed && (event.code.startsWith("Digit") || event.altKey) ? printed : event.key;
  return digitsOf(position).find((digit) => symbolOf(position, digit).toLowerCase() === typed.toLowerCase());
}

function moveSelection(game: Game, [down, across]: [number, number]): void {
  const side = sideOf(game.position);
  const wrapped = (line: number): number => ((line + side - 1) % side) + 1;
  const [row, column] = game.selected ? locate(game.selected) : [1 - down, 1 - across];
  game.select(cellAt(wrapped(row + down), wrapped(column + across)));
  focusBoard();
}
