// The engine's errors and advice, as a player should hear them.

import { type Advice, HyperError } from "hyper-sudoku";

import { VARIANTS } from "./variants";

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** What a player can do about the advice: one sentence, or none. */
export function adviceFor(advice: Advice | null | undefined): string[] {
  switch (advice?.code) {
    case "other-rules":
      return [`Try ${OR.format(advice.variants.map((variant) => VARIANTS[variant][0]))} in the menu of rules.`];
    case "ignore-notes":
      return ["If yours are only some of the digits, add the rest, or erase them and use box notes."];
    case "another-seed":
      return ["Try again, or ask for something else."];
    default:
      return [];
  }
}

/** An error's message is a phrase, so it follows a `lead` of ours. */
export function describe(lead: string, error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return [`${lead}: ${message}.`, ...adviceFor(error instanceof HyperError ? error.advice : undefined)].join(" ");
}
