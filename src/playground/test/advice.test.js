// A player has no command line, so advice speaks of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as hyper from "hyper-sudoku";

import { HYPER, PHONE, open } from "./site.js";

test("partial notes get advice that a player can follow", async (t) => {
  const [cell, digits] = Object.entries(hyper.candidates(HYPER))[0];
  const truth = Number(hyper.solve(HYPER).solution[cell[3] - 1]);
  const { page, press, says } = await open(t, PHONE, { ...HYPER, notes: { [cell]: digits.filter((digit) => digit !== truth) } });
  await press("Hint");
  await says("add the rest, or erase them and use box notes");
  assert.doesNotMatch(await page.locator("#words").textContent(), /--/);
});

test("a puzzle under the wrong rules is sent to the menu of rules", async (t) => {
  const { page, press, playing, says, paste } = await open(t, PHONE);
  await paste(JSON.stringify({ ...HYPER, variant: "classic" }));
  await says("it is a proper puzzle under hyper rules. Try Hyper in the menu of rules.");
  await page.getByLabel("Rules").selectOption("Hyper");
  await press("Play");
  await playing();
});

test("each level of a hint picks out what it adds", async (t) => {
  const { page, press, says } = await open(t, PHONE);
  await press("Hint");
  await press("Where?");
  await says("Look at");
  assert.deepEqual(await page.locator("#words b").allTextContents(), ["Look at the bottom-right window."]);
});
