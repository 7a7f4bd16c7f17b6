// Listens to the pad of digits, the choice of pen, and the keyboard.

import { focusBoard } from "./board";
import { byId } from "./dom";
import type { Editor } from "./editor/editor";
import type { Game, Pen } from "./game";
import { digitOf, nameOf } from "./keys";
import { pad } from "./pad";
import { cellAt, locate, sideOf } from "./position";

const PENS: Pen[] = ["entry", "notes", "box_notes"];
export const ARROWS: Record<string, [number, number]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const penInputs = [...byId("pens", HTMLElement).querySelectorAll("input")];

function chosenPen(): Pen {
  return PENS[penInputs.findIndex((input) => input.checked)] ?? "entry";
}

export function choosePen(pen: Pen): void {
  const input = penInputs[PENS.indexOf(pen)];
  if (input) input.checked = true;
  pad.setAttribute("data-pen", pen);
}

export function listen(game: Game, editor: Editor, press: (pen: Pen, digit: number) => void): void {
  pad.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) press(chosenPen(), Number(target.value));
  });
  byId("pens", HTMLElement).addEventListener("change", () => choosePen(chosenPen()));
  // A button that kept the focus after a tap or a click would be pressed again by Space.
  byId("app", HTMLElement).addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    focusBoard();
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("select, textarea, input[type=text]");
    if (!isTyping && !document.querySelector("dialog[open]") && followKey(event, game, editor, press)) event.preventDefault();
  });
}

function click(id: string): true {
  byId(id, HTMLElement).click();
  return true;
}

/** Says whether the key was one of the game's. */
function followKey(event: KeyboardEvent, game: Game, editor: Editor, press: (pen: Pen, digit: number) => void): boolean {
  const key = nameOf(event);
  if (event.ctrlKey || event.metaKey) {
    return (key === "z" || key === "y") && click(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  const arrow = ARROWS[event.key];
  if (editor.isDrawing && !arrow) return !event.altKey && editor.followKey(event);
  const written = digitOf(event, game.position);
  const isSpace = key === " " && !(event.target instanceof HTMLButtonElement);
  if (written) {
    focusBoard();
    press(written.note ?? chosenPen(), written.digit);
  } else if (event.altKey) {
    return false;
  } else if (arrow && !scrollsWords(event)) {
    moveSelection(game, arrow);
  } else if (game.isTyping && (["0", "."].includes(key) || isSpace)) {
    game.typeGiven(0);
  } else if (key === "n" || isSpace) {
    penInputs[(PENS.indexOf(chosenPen()) + 1) % PENS.length]?.click();
  } else if (key === "escape") {
    game.reset();
  } else if (key === "backspace") {
    game.backspace();
  } else if (["delete", "0"].includes(key)) {
    game.erase();
  } else {
    return (key === "h" || key === "?") && !game.isTyping && click("hint");
  }
  return true;
}

function scrollsWords({ key, target }: KeyboardEvent): boolean {
  const words = byId("words", HTMLElement);
  return target === words && words.scrollHeight > words.clientHeight && ["ArrowUp", "ArrowDown"].includes(key);
}

function moveSelection(game: Game, [down, across]: [number, number]): void {
  const side = sideOf(game.position);
  const wrapped = (line: number): number => ((line + side - 1) % side) + 1;
  const [row, column] = game.selected ? locate(game.selected) : [1 - down, 1 - across];
  game.select(cellAt(wrapped(row + down), wrapped(column + across)));
  focusBoard();
}
