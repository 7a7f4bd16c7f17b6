// No game is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as hyper from "hyper-sudoku";

import { CLASSIC, DESKTOP, HYPER, JIGSAW, KILLER, KROPKI, PHONE, assertAccessible, entryAt, file, holdReplies, linkTo, open, openWith, site } from "./site.js";

/** Opens the site, and enters an 8 in r1c1. */
async function begin(t, device = PHONE) {
  const player = await open(t, device);
  await player.pick("r1c1");
  await player.press("8");
  return player;
}

const titled = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

test("a game and its undo history outlast two links, two new puzzles and two practices", async (t) => {
  const { page, press, says, saved, reload, resume, listed } = await begin(t);
  for (const [puzzle, title] of [[KILLER, "Killer"], [JIGSAW, "Jigsaw"]]) {
    await page.goto(linkTo(puzzle));
    await titled(page, title);
  }
  for (let round = 0; round < 2; round += 1) {
    await press("New");
    await press("Play");
    await page.locator("#new-dialog").waitFor({ state: "hidden" });
    await press("Learn");
    await page.getByRole("button", { name: /^Naked single/ }).click();
    await press("Practise it");
    await says("Answer by");
  }
  await reload();
  assert.equal((await listed()).length, 7);
  await press("Games");
  await assertAccessible(page);
  await page.locator("#game-list .game").last().tap();
  assert.equal(entryAt(await saved(), "r1c1"), "8");
  await press("Undo");
  assert.deepEqual(await saved(), HYPER);
  await resume("Killer");
  assert.deepEqual(await saved(), KILLER);
});

test("a link to a puzzle that was begun resumes it, and one with progress of its own is another game", async (t) => {
  const { page, says, saved, listed } = await begin(t);
  await page.goto(linkTo(HYPER));
  await says("You had begun this puzzle");
  assert.equal(entryAt(await saved(), "r1c1"), "8");
  await page.goto(linkTo({ ...HYPER, notes: { r1c1: [1, 5] } }));
  await page.getByRole("gridcell", { name: "Row 1, column 1, empty, notes 1 5" }).waitFor();
  assert.equal((await listed()).length, 2);
});

test("half-typed givens outlast a reload and another game", async (t) => {
  const { page, press, pick, says, saved, resume, listed } = await open(t, PHONE);
  const typeIn = () => press("New").then(() => press("Empty grid"));
  await typeIn();
  await press("Put aside");
  assert.equal((await listed()).length, 1, "an empty grid is not worth keeping");
  await typeIn();
  await pick("r1c2");
  await press("7");
  await page.locator("#actions").getByLabel("Rules").selectOption("x");
  await page.reload();
  await says("Type in the givens");
  await press("Put aside");
  assert.deepEqual(await saved(), HYPER);
  await resume("Being typed in, 1 so far");
  assert.deepEqual([(await saved()).givens.slice(0, 3), await page.locator("#actions").getByLabel("Rules").inputValue()], [".7.", "x"]);
  await press("Undo");
  assert.equal((await saved()).givens, ".".repeat(81));
});

test("starting again can be undone, even after a reload", async (t) => {
  const { press, saved, reload } = await begin(t);
  await press("All notes");
  const before = await saved();
  await press("New");
  await press("Start this one again");
  assert.deepEqual(await saved(), HYPER);
  await reload();
  await press("Undo");
  assert.deepEqual(await saved(), before);
});

test("a game is deleted only when the player has agreed", async (t) => {
  const { page, press, paste } = await begin(t);
  await paste(CLASSIC.givens);
  await titled(page, "Classic");
  await press("Games");
  for (const [answer, left] of [["dismiss", 2], ["accept", 1]]) {
    page.once("dialog", (question) => question[answer]());
    await page.getByRole("button", { name: /^Delete Hyper/ }).tap();
    assert.equal(await page.locator("#game-list li").count(), left);
  }
});

test("two tabs on one game keep in step", async (t) => {
  const older = await begin(t, DESKTOP);
  const newer = await older.anotherTab();
  await newer.pick("r2c1");
  await newer.press("5");
  await older.page.getByRole("gridcell", { name: "Row 2, column 1, your 5" }).waitFor();
  await older.pick("r1c3");
  await older.press("4");
  await newer.page.getByRole("gridcell", { name: "Row 1, column 3, your 4" }).waitFor();
  await newer.press("Undo");
  await older.page.getByRole("gridcell", { name: "Row 1, column 3, empty" }).waitFor();
  const position = await older.saved();
  assert.deepEqual([entryAt(position, "r1c1"), entryAt(position, "r2c1")], ["8", "5"]);
});

test("a tab that slept through another's moves does not wipe them", async (t) => {
  const older = await open(t, DESKTOP);
  await older.page.addInitScript(() => ["storage", "focus"].map((name) => addEventListener(name, (event) => event.stopImmediatePropagation())));
  await older.reload();
  const newer = await older.anotherTab();
  await newer.pick("r2c1");
  await newer.press("5");
  await older.page.waitForFunction(() => Object.values(localStorage).join().includes('"entries"'));
  await older.pick("r1c1");
  await older.press("8");
  assert.equal(entryAt(await older.saved(), "r2c1"), "5");
});

test("two tabs on two games each keep their own", async (t) => {
  const first = await begin(t, DESKTOP);
  const second = await first.anotherTab();
  await second.paste(CLASSIC.givens);
  await titled(second.page, "Classic");
  await first.reload();
  assert.equal(entryAt(await first.saved(), "r1c1"), "8");
});

test("a puzzle that is still being made does not replace a later choice", async (t) => {
  const { page, press, says, listed } = await open(t, PHONE);
  const worker = await holdReplies(page);
  await press("New");
  await press("Play");
  await page.locator("#busy").waitFor();
  await press("Empty grid");
  // If the worker is still there, its puzzle now arrives.
  await worker.evaluate("self.release()").catch(() => {});
  await page.locator("#busy").waitFor({ state: "hidden" });
  assert.equal((await listed()).length, 2);
  await says("Type in the givens");
});

test("a position with constraints is linked and saved whole, and its cells say what is on them", async (t) => {
  const { page, saved } = await open(t, PHONE);
  await page.goto("about:blank");
  await page.goto(linkTo(KROPKI));
  await titled(page, "Kropki");
  assert.deepEqual(await saved(), KROPKI);
  const [cell] = KROPKI.constraints.find(({ type }) => type === "white-dot").cells;
  assert.match(await page.locator(`#${cell}`).getAttribute("aria-label"), /the white dot between/);
});

test("a link outlasts a worker that fails to load", async (t) => {
  const { page, says, saved } = await open(t, PHONE);
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await page.goto("about:blank");
  await page.goto(linkTo(KILLER));
  await says("could not be loaded");
  await page.context().unroute("**/worker-*.js");
  await page.reload();
  await titled(page, "Killer");
  assert.deepEqual([await saved(), page.url()], [KILLER, site]);
});

test("a game that cannot be saved says so, and stays in the list while the page is open", async (t) => {
  const { page, press, playing, paste, resume, says } = await open(t, PHONE);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("the storage is full");
    };
  });
  await paste(CLASSIC.givens);
  await titled(page, "Classic");
  await playing();
  await press("All notes");
  await says("will not save the game");
  assert.ok(await page.locator("#unsaved").isVisible());
  await resume("Hyper");
  await resume("Classic");
  await page.getByRole("gridcell", { name: /notes/ }).first().waitFor();
});

test("a damaged save is set aside", async (t) => {
  const { page, says, listed } = await open(t, PHONE, `{"givens": "12`);
  await says("could not be read");
  assert.match((await listed()).at(-1), /cannot be read/);
  assert.ok((await page.evaluate("Object.values(localStorage)")).includes(`{"givens": "12`));
});

test("every released position opens", async (t) => {
  const { page, saved } = await open(t, PHONE);
  for (const line of file("tests/saved/positions-v1.jsonl").trim().split("\n")) {
    await page.evaluate((json) => localStorage.setItem("hyper-sudoku.position", json), line);
    await page.reload();
    await page.getByRole("gridcell").first().waitFor();
    assert.deepEqual(await saved(), hyper.read(line)[0]);
  }
});

test("the saves and the link from before the list of games open whole", async (t) => {
  const { storage, link, linked } = JSON.parse(file("tests/saved/playground-bare.json"));
  const { page, saved, reload, resume, listed } = await openWith(t, PHONE, storage);
  assert.deepEqual(await saved(), JSON.parse(storage["hyper-sudoku.position"]));
  await reload();
  assert.equal((await listed()).length, 2);
  await resume("Killer");
  assert.deepEqual(await saved(), JSON.parse(storage["hyper-sudoku.previous"]));
  await page.goto(site + link);
  await titled(page, "Jigsaw");
  assert.deepEqual(await saved(), linked);
});

test("version 1 of the list opens whole, with its history and its covered notes", async (t) => {
  const storage = JSON.parse(file("tests/saved/playground-games-v1.json"));
  // A game that is being typed in has no grade to wait for, so the other is opened by its link.
  const { page, press, pick, saved, resume, says } = await openWith(t, PHONE, storage, linkTo(HYPER));
  await press("Redo");
  assert.deepEqual([entryAt(await saved(), "r1c1"), entryAt(await saved(), "r2c1")], ["8", "5"]);
  await press("Undo");
  await pick("r1c1");
  await press("Erase");
  const { notes, box_notes: boxNotes } = await saved();
  assert.deepEqual([notes, boxNotes], [{ r1c1: [5], r1c3: [4, 8] }, { r1c1: [8] }]);
  for (let move = 0; move < 6; move += 1) await press("Undo");
  assert.deepEqual(await saved(), HYPER);
  await resume("Being typed in, 1 so far");
  await says("Type in the givens");
  assert.equal(await page.locator("#actions").getByLabel("Rules").inputValue(), "auto");
});
