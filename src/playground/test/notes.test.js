// The player's notes are lost only when the player erases them.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as hyper from "hyper-sudoku";

import { DESKTOP, HYPER, entryAt, open } from "./site.js";

const { solution } = hyper.solve(HYPER);
const truthAt = (cell) => Number(entryAt({ entries: solution }, cell));

/** Notes every candidate, and picks a cell. `wrong` is a note of it that is not its digit. */
async function withAllNotes(t) {
  const player = await open(t, DESKTOP);
  await player.press("All notes");
  const noted = await player.saved();
  const [cell, digits] = Object.entries(noted.notes).find(([, own]) => own.length > 2);
  await player.pick(cell);
  return { ...player, noted, cell, wrong: String(digits.find((digit) => digit !== truthAt(cell))) };
}

async function eraseWhatIsWrong({ press, says }) {
  for (const label of ["Hint", "Where?", "Which?", "Erase what is wrong"]) await press(label);
  await says("Pick a cell");
}

test("the notes that a wrong digit took come back when it goes, however it goes", async (t) => {
  const player = await withAllNotes(t);
  const { press, saved, reload, pick, noted, cell, wrong } = player;
  for (const takeAway of [() => press("Erase"), () => press(wrong), () => eraseWhatIsWrong(player)]) {
    await press(wrong);
    assert.ok(Object.values((await saved()).notes).flat().length < Object.values(noted.notes).flat().length - noted.notes[cell].length);
    await reload();
    await pick(cell);
    await takeAway();
    assert.deepEqual(await saved(), noted);
  }
  await press(String(truthAt(cell)));
  const right = await saved();
  await press(wrong);
  await press(String(truthAt(cell)));
  assert.deepEqual(await saved(), right);
});

test("notes that were filled in beside a wrong digit are whole once it is erased", async (t) => {
  const { press, saved, noted, wrong } = await withAllNotes(t);
  for (const label of ["Undo", wrong, "All notes", "Erase", "All notes"]) await press(label);
  assert.deepEqual(await saved(), noted);
});

test("erasing what is wrong leaves the notes that are right", async (t) => {
  const [one, other] = [truthAt("r1c1"), truthAt("r1c3")];
  const right = { notes: { r1c3: [one, other].toSorted() }, box_notes: { r1c1: [one] } };
  // The cell notes of r1c1 lack its digit, and the box note of r1c3's digit is in the wrong cell.
  const player = await open(t, DESKTOP, { ...HYPER, notes: { ...right.notes, r1c1: [other] }, box_notes: { r1c1: [one, other] } });
  await eraseWhatIsWrong(player);
  assert.deepEqual(await player.saved(), { ...HYPER, ...right });
});

test("notes that lack only a wrong entry's digit are mended with it", async (t) => {
  const [one, other] = [truthAt("r1c1"), truthAt("r1c3")];
  const player = await open(t, DESKTOP, { ...HYPER, entries: String(other).padEnd(81, "."), notes: { r1c3: [one] } });
  await eraseWhatIsWrong(player);
  assert.deepEqual(await player.saved(), { ...HYPER, notes: { r1c3: [one, other].toSorted() } });
});

test("Apply says so before and after it turns cell notes into box notes, and does so only if it must", async (t) => {
  const { steps } = hyper.explain(HYPER);
  const entries = [...".".repeat(81)];
  for (const { placements } of steps.slice(0, steps.findIndex((step) => !step.placements.length))) {
    for (const { cell, digit } of placements) entries[(cell[1] - 1) * 9 + (cell[3] - 1)] = digit;
  }
  const stuck = { ...HYPER, entries: entries.join("") };
  const isEmpty = (cell) => entryAt(stuck, cell) === "." && entryAt({ entries: HYPER.givens }, cell) === ".";
  const box = Object.entries(hyper.houses(HYPER)).map(([id, cells]) => (id.startsWith("b") ? cells.filter(isEmpty) : [])).find((cells) => cells.length === 3);
  // One digit, marked in all three empty cells of a box: true as a box note, and false as cell notes.
  const notes = Object.fromEntries(box.map((cell) => [cell, [truthAt(box[0])]]));

  const { press, says, saved } = await open(t, DESKTOP, { ...stuck, notes });
  for (const label of ["Hint", "Where?", "Which?", "Show me"]) await press(label);
  await says("Apply will turn them into box notes");
  await press("Apply");
  await says("Your cell notes are now box notes");
  assert.ok(Object.keys((await saved()).box_notes).length > 1);
  await press("Undo");
  assert.deepEqual((await saved()).notes, notes);

  const nearly = [...solution].map((digit, at) => (HYPER.givens[at] === "." && !box.includes(`r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`) ? digit : "."));
  const placing = await open(t, DESKTOP, { ...HYPER, entries: nearly.join(""), notes: { [box[0]]: notes[box[0]], [box[1]]: notes[box[1]] } });
  for (const label of ["Hint", "Where?", "Which?", "Show me", "Apply"]) await placing.press(label);
  assert.equal((await placing.saved()).box_notes, undefined);
});

test("a cell note and a box note of one digit are both seen", async (t) => {
  const { page, pick, keys } = await open(t, DESKTOP);
  await pick("r1c1");
  const pictures = new Set();
  // A cell note, then both, and then only the box note.
  for (const key of ["Shift+Digit5", "Alt+Digit5", "Shift+Digit5"]) {
    await keys(key);
    pictures.add(await page.locator("#picture").innerHTML());
  }
  assert.equal(pictures.size, 3);
});
