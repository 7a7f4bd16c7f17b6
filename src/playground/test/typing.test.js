// Typing in a puzzle's givens, and editing them once play has started.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as hyper from "hyper-sudoku";

import { CLASSIC, DESKTOP, HYPER, PHONE, assertAccessible, entryAt, open } from "./site.js";

const title = (page) => page.getByRole("heading", { level: 1 }).textContent();
const cellAt = (index) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;

test("the grid is typed straight through, and shows the windows while they fit", async (t) => {
  const { page, press, keys, playing, saved } = await open(t, DESKTOP);
  for (const [puzzle, blank, name] of [[HYPER, "0", "Hyper Sudoku"], [CLASSIC, " ", "Classic Sudoku"]]) {
    await press("New");
    await press("Empty grid");
    assert.equal(await title(page), "Hyper Sudoku");
    await keys("9", "Backspace", ...puzzle.givens.replaceAll(".", blank));
    assert.deepEqual([await title(page), await page.locator(".faulty").count()], [name, 0]);
    await press("Play");
    await playing();
    const { givens, variant } = await saved();
    assert.deepEqual([givens, variant], [puzzle.givens, puzzle.variant]);
  }
});

test("on a phone, the pad advances too, and chosen rules are drawn", async (t) => {
  const { page, press, saved } = await open(t, PHONE);
  await press("New");
  await press("Empty grid");
  for (const name of ["7", "Blank", "3"]) await press(name);
  assert.equal((await saved()).givens.slice(0, 4), "7.3.");
  await page.locator("#actions").getByLabel("Rules").selectOption("x");
  assert.equal(await title(page), hyper.boards(await saved())[0].title);
  assert.equal((await saved()).variant, "x");
  await assertAccessible(page);
});

test("givens and rules are edited after play has started, and the player's work stays", async (t) => {
  const { page, press, pick, playing, says, saved, listed } = await open(t, PHONE);
  const { solution } = hyper.solve(HYPER);
  const [first, last] = [HYPER.givens.indexOf("."), HYPER.givens.lastIndexOf(".")];
  const edit = () => press("New").then(() => press("Edit this one"));
  await pick(cellAt(first));
  await press(solution[first]);
  await edit();
  await page.locator("#actions").getByLabel("Rules").selectOption("classic");
  await press("Play");
  await says("more than one solution");
  await page.locator("#actions").getByLabel("Rules").selectOption("hyper");
  await press("Play");
  await playing();
  await press("Undo");
  assert.deepEqual(await saved(), HYPER, "Undo outlasts an edit that changes no given");
  await press("Redo");
  await edit();
  await pick(cellAt(first));
  await press("Blank");
  await pick(cellAt(last));
  await press(solution[last]);
  await press("Play");
  await playing();
  const edited = await saved();
  assert.deepEqual([edited.givens[last], entryAt(edited, cellAt(first))], [solution[last], solution[first]]);
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
  assert.equal((await listed()).length, 1);
});
