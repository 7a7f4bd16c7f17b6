// The built site as a player meets it. CHROMIUM is the browser, if it is not on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import axe from "axe-core";
import * as hyper from "hyper-sudoku";
import { chromium } from "playwright-core";
import { preview } from "vite";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SAVE = "hyper-sudoku.position";

const file = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const [HYPER] = hyper.read(file("examples/xy-wing.txt"));
const [JIGSAW] = hyper.generate({ jigsaw: true, level: "medium", seed: 1 });
const [KILLER] = hyper.generate({ variant: "killer", level: "medium", seed: 1 });
const [CLASSIC] = hyper.generate({ variant: "classic", level: "hard", seed: 1 });

const server = await preview({ logLevel: "silent", preview: { port: 0, host: "127.0.0.1" } });
const [site] = server.resolvedUrls.local;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  await server.close();
});

/** Opens the site with this saved, and fails the test on any error or any request to another place. */
async function open(t, device, saved = HYPER, url = site) {
  const value = typeof saved === "string" ? saved : JSON.stringify(saved);
  const origins = [{ origin: new URL(site).origin, localStorage: [{ name: SAVE, value }] }];
  const context = await browser.newContext({ ...device, storageState: { cookies: [], origins } });
  const faults = [];
  context.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()));
  context.on("weberror", (error) => faults.push(error.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  // Only a puzzle that is being played has a grade. The title is there sooner, and so proves nothing.
  const playing = () => page.locator("#level", { hasText: "about" }).waitFor();
  await page.goto(url);
  await playing();
  const press = (name) => page.getByRole("button", { name, exact: true }).last()[device.hasTouch ? "tap" : "click"]();
  return {
    page,
    press,
    playing,
    // The page has loaded before its WebAssembly has, and until then no button does anything.
    reload: () => page.reload().then(playing),
    pick: (cell) => page.locator(`#${cell}`)[device.hasTouch ? "tap" : "click"](),
    says: (text) => page.locator("#words", { hasText: text }).waitFor(),
    saved: async () => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), SAVE)),
    paste: async (text) => {
      await press("New");
      await page.getByLabel("Paste one").fill(text);
      await press("Open");
    },
  };
}

const keyOf = (position) => hyper.hint(position, { level: 4 }).steps.findIndex((step) => step.key);

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)}`), []);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`${name}: digits and both kinds of notes are written, undone, and kept over a reload`, async (t) => {
    const { page, press, pick, reload, saved } = await open(t, device);
    await pick("r1c1");
    await page.getByLabel("Cell note").check();
    await press("1");
    await press("5");
    await pick("r1c3");
    await page.getByLabel("Box note").check();
    await press("5");
    await press("4");
    await pick("r2c1");
    await page.getByLabel("Digit", { exact: true }).check();
    await press("5");
    let position = await saved();
    assert.deepEqual([position.entries[9], position.notes, position.box_notes], ["5", { r1c1: [1] }, { r1c3: [4] }]);
    await press("Undo");
    await reload();
    await page.getByRole("gridcell", { name: "Row 1, column 1, empty, notes 1 5" }).waitFor();
    position = await saved();
    assert.deepEqual([position.entries, position.box_notes], [undefined, { r1c3: [4, 5] }]);
    const { width, height } = device.viewport;
    assert.deepEqual(await page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]"), [width, height]);
  });

  test(`${name}: the hint rises through its levels, on the board, and applies its step`, async (t) => {
    const { page, press, says, saved } = await open(t, device);
    const pictures = new Set();
    for (const [index, label] of ["Hint", "Where?", "Which?"].entries()) {
      await press(label);
      await says(hyper.hint(HYPER, { level: index + 1 }).text);
      pictures.add(await page.locator("#picture").innerHTML());
    }
    assert.equal(pictures.size, 3);
    await press("Show me");
    const [step] = hyper.hint(HYPER, { level: 4 }).steps;
    await says(step.text);
    await assertAccessible(page);
    await press("Apply");
    const [{ cell, digit }] = step.placements;
    assert.equal((await saved()).entries[(cell[1] - 1) * 9 + (cell[3] - 1)], String(digit));
  });

  test(`${name}: the grade, the walk-through and a lesson open, and its technique is practised`, async (t) => {
    const { page, press, says, saved } = await open(t, { ...device, colorScheme: name === "phone" ? "dark" : "light" });
    await assertAccessible(page);
    await press("Solve");
    await page.getByText("XY-wing, rated 4.2").waitFor();
    await press("From the start");
    await page.getByRole("link", { name: "Step 21: XY-wing" }).click();
    await page.locator("#step-21 figure svg").waitFor();
    await page.keyboard.press("Escape");
    await press("Close");
    await press("Learn");
    await assertAccessible(page);
    await page.getByRole("button", { name: /^X-wing/ }).click();
    await page.locator("#lesson-dialog figure").scrollIntoViewIfNeeded();
    await page.locator("#lesson-dialog figure svg").waitFor();
    await press("Practise it");
    await says("X-wing is the next move here");
    assert.equal(hyper.hint(await saved()).technique, "x-wing");
  });
}

for (const [name, puzzle] of Object.entries({ Hyper: HYPER, Killer: KILLER, jigsaw: JIGSAW })) {
  test(`a ${name} is solved by hints alone`, async (t) => {
    const { page, saved } = await open(t, PHONE, puzzle);
    // In the page, since hundreds of round trips would be slow.
    await page.evaluate(async () => {
      const words = document.querySelector("#words");
      while (!words.textContent.includes("Well done")) {
        const changed = new Promise((resolve) => new MutationObserver(resolve).observe(words, { childList: true }));
        ([...document.querySelectorAll("#actions button")].find((button) => button.textContent === "Apply") ?? document.querySelector("#hint")).click();
        await changed;
        if (document.querySelector("#panel.problem")) throw new Error(words.textContent);
      }
    });
    const { givens, entries } = await saved();
    assert.equal([...givens].map((given, at) => (given === "." ? entries[at] : given)).join(""), hyper.solve(puzzle).solution);
  });
}

test("a hint whose key move comes later says so", async (t) => {
  const killers = hyper.generate({ variant: "killer", level: "expert", seed: 1, count: 8 });
  const killer = killers.find((own) => keyOf(own) > 0);
  const key = keyOf(killer);
  const { press, says } = await open(t, PHONE, killer);
  for (const label of ["Hint", "Where?", "Which?", "Show me"]) await press(label);
  await says(`The move that was hinted at is step ${key + 1}.`);
  for (let step = 0; step < key; step += 1) await press("Later step");
  await says(", the key move:");
});

test("the keyboard plays, and asks why not", async (t) => {
  const { page, press, says, saved } = await open(t, DESKTOP);
  for (const key of ["ArrowRight", "Shift+Digit1", "Alt+Digit6", "ArrowDown", "8", "Control+z", "Control+y"]) await page.keyboard.press(key);
  const position = await saved();
  assert.deepEqual([position.notes, position.box_notes, position.entries[9]], [{ r1c1: [1] }, { r1c1: [6] }, "8"]);
  for (const key of ["Backspace", "ArrowUp", "Backspace"]) await page.keyboard.press(key);
  await press("Why not");
  await page.keyboard.press("2");
  await says(hyper.hint(HYPER, { whyNot: "r1c1=2" }).text);
});

test("a mistake is found, marked and erased", async (t) => {
  const { page, press, says, saved } = await open(t, PHONE, { ...HYPER, entries: `8${".".repeat(80)}` });
  await press("Solve");
  await press("From where I am");
  await page.getByRole("alert").getByText("There is a mistake on your board").waitFor();
  await press("Close");
  for (const label of ["Hint", "Where?", "Which?"]) await press(label);
  await page.locator("#r1c1.faulty").waitFor();
  await press("Erase what is wrong");
  await says("Pick a cell");
  assert.doesNotMatch((await saved()).entries, /\d/);
});

test("pasted rules are detected, and a bad puzzle is marked and can be mended", async (t) => {
  const { page, press, pick, playing, reload, says, saved, paste } = await open(t, PHONE);
  await paste("not a puzzle");
  await page.getByRole("alert").getByText("no puzzle in").waitFor();
  await assertAccessible(page);
  await press("Close");
  const at = CLASSIC.givens.indexOf(".");
  const twin = /\d/.exec(CLASSIC.givens)[0];
  await paste(CLASSIC.givens.replace(".", twin));
  await says("both hold");
  await page.locator(`#r1c${at + 1}.faulty`).waitFor();
  assert.equal((await saved()).givens, HYPER.givens);
  await pick(`r1c${at + 1}`);
  await press("Erase");
  await press("Play");
  await playing();
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), "Classic Sudoku");
  assert.deepEqual(await saved(), CLASSIC);
  await pick(`r1c${at + 1}`);
  await press("1");
  await reload();
  await press("New");
  await press("Back to the last puzzle");
  assert.equal((await saved()).givens, HYPER.givens);
});

test("a puzzle is typed in, or made to order", async (t) => {
  const { page, press, saved } = await open(t, DESKTOP);
  await press("New");
  await page.getByLabel("Size").selectOption("4");
  await press("Empty grid");
  for (const [cell, digit] of Object.entries({ r1c1: "1", r2c3: "2", r3c2: "3", r4c4: "4" })) {
    await page.locator(`#${cell}`).click();
    await page.keyboard.press(digit);
  }
  await press("Play");
  await page.locator("#level", { hasText: "Easy" }).waitFor();
  assert.equal((await saved()).givens, "1.....2..3.....4");
  await press("New");
  await page.getByLabel("Kind").selectOption("Jigsaw");
  await page.getByLabel("Level").selectOption("hard");
  await press("Play");
  await page.locator("#level", { hasText: "Hard" }).waitFor();
  assert.ok((await saved()).regions);
});

test("long work leaves the page alive, and is cancelled", async (t) => {
  const { page, press, says, saved } = await open(t, PHONE);
  await press("New");
  await page.getByLabel("Kind").selectOption("6×6");
  await page.getByLabel("Level").selectOption("extreme");
  // The worker is kept from answering, so that the test does not depend on how long a search takes.
  await page.workers()[0].evaluate("void (self.postMessage = () => { for (;;); })");
  await press("Play");
  await press("Cancel");
  await press("Close");
  await press("Hint");
  await says(hyper.hint(HYPER).text);
  assert.equal((await saved()).givens, HYPER.givens);
});

test("a link shares a position, its text stays text, and a damaged one wipes nothing", async (t) => {
  const title = `<img src=x onerror="throw 1"></title>`;
  const shared = { ...KILLER, title, notes: { r1c1: [1, 2] } };
  const sender = await open(t, PHONE, shared);
  await sender.press("Share");
  const link = await sender.page.getByLabel("Link").inputValue();

  const receiver = await open(t, PHONE, HYPER, link);
  await receiver.page.getByRole("heading", { name: title }).waitFor();
  assert.deepEqual([await receiver.saved(), receiver.page.url()], [shared, site]);
  await receiver.press("Solve");
  await receiver.press("From the start");
  await receiver.page.locator(".hyper-viewer h1", { hasText: title }).waitFor();
  assert.equal(await receiver.page.locator("img").count(), 0);

  const unlucky = await open(t, PHONE, HYPER, link.slice(0, -9));
  await unlucky.says("The link is damaged");
  assert.deepEqual(await unlucky.saved(), HYPER);
});

test("a damaged save is set aside, and every released position opens", async (t) => {
  const { page, says } = await open(t, PHONE, `{"givens": "12`);
  await says("could not be read");
  assert.equal(await page.evaluate("localStorage['hyper-sudoku.damaged']"), `{"givens": "12`);
  for (const line of file("tests/saved/positions-v1.jsonl").trim().split("\n")) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE, line]);
    await page.reload();
    await page.getByRole("gridcell").first().waitFor();
    assert.deepEqual(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), SAVE)), hyper.read(line)[0]);
  }
});

test("a game that cannot be saved says so, and keeps its grade", async (t) => {
  const { page, press, playing, paste } = await open(t, PHONE);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("the storage is full");
    };
  });
  await paste(CLASSIC.givens);
  await page.getByRole("heading", { name: "Classic Sudoku" }).waitFor();
  await playing();
  assert.ok(await page.getByText("Not saved").isVisible());
  await press("All notes");
  await playing();
  assert.ok(await page.getByText("Not saved").isVisible());
});

test("a solver that cannot be loaded is reported", async (t) => {
  const { page, says } = await open(t, PHONE);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await says("could not be loaded");
});
