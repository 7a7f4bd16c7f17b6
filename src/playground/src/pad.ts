// Draws the pad of digits.

import type { Puzzle } from "hyper-sudoku";

import { byId, make } from "./dom";
import { cellsOf, digitAt, digitsOf, labelOf } from "./position";

export const pad = byId("digits", HTMLElement);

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
