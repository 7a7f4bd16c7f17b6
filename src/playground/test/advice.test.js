// A player has no command line, so advice speaks of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as hyper from "hyper-sudoku";

import { HYPER, PHONE, open } from "./site.js";

test("a few partial notes do not block a hint, and a slip in full notes gets advice that a player can follow", async (t) => {
  const all = hyper.candidates(HYPER);
  const [cell, digits] = Object.entries(all)[0];
  const truth = Number(hyper.solve(HYPER).solution[cell[3] - 1]);
  const partial = { [cell]: digits.filter((digit) => digit !== truth) };
  const jotter = await open(t, PHONE, { ...HYPER, notes: partial });
  await jotter.press("Hint");
  await jotter.says("set aside");
  await jotter.says(hyper.hint(HYPER).text);
  for (const label of ["Where?", "Which?", "Show me", "Apply"]) await jotter.press(label);
  assert.ok((await jotter.saved()).entries);

  const { page, press, says } = await open(t, PHONE, { ...HYPER, notes: { ...all, ...partial } });
  await press("Hint");
  await says("add the rest, or erase them and use box notes");
  assert.doesNotMatch(await page.locator("#words").textContent(), /--/);
});

test("a mistyped Hyper opens as one, with its suspects, and other rules are offered too", async (t) => {
  const { page, press, playing, says, paste } = await open(t, PHONE);
  await paste("......96....7..4...924.....735.....9.4.9.1.3.1.....645.....751...7..9....13......");
  await says("it is r4c9 or r8c6; as it stands, it is a proper puzzle under girandola rules. Try Girandola in the menu of rules.");
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), "Hyper Sudoku");
  assert.equal(await page.locator(".faulty").count(), 2);
  await page.locator("#actions").getByLabel("Rules").selectOption("Girandola");
  await press("Play");
  await playing();
});

test("rules that were named get no advice about others", async (t) => {
  const { page, says, paste } = await open(t, PHONE);
  await paste(JSON.stringify({ ...HYPER, variant: "classic" }));
  await says("more than one solution under classic rules");
  assert.doesNotMatch(await page.locator("#words").textContent(), /Try/);
});

test("each level of a hint picks out what it adds", async (t) => {
  const { page, press, says } = await open(t, PHONE);
  await press("Hint");
  await press("Where?");
  await says("Look at");
  assert.deepEqual(await page.locator("#words b").allTextContents(), ["Look at the bottom-right window."]);
});
