// The rules, as the menus name them.

import type { Variant } from "hyper-sudoku";

/** Each variant's name, and whether it goes with every size. */
export const VARIANTS: Record<Variant, [string, boolean]> = {
  classic: ["Classic", true],
  hyper: ["Hyper", false],
  x: ["X", true],
  "hyper-x": ["Hyper X", false],
  percent: ["Percent", false],
  "disjoint-groups": ["Disjoint groups", true],
  asterisk: ["Asterisk", false],
  "centre-dot": ["Centre dot", false],
  girandola: ["Girandola", false],
};
