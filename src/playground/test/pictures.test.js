// Reading a puzzle from a photo or a screenshot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { DESKTOP, PHONE, assertAccessible, entryAt, file, isInSight, open } from "./site.js";

const picture = (name) => fileURLToPath(new URL(`../../../tests/pictures/${name}`, import.meta.url));
const PRINTED = "..56......3......7..81...6...2..4.....7...5.....5..7...2...18..1......4......39..";

async function pick({ page, press }, opener, name) {
  const chooser = page.waitForEvent("filechooser");
  await press(opener);
  await (await chooser).setFiles(picture(name));
}

test("a photo's handwriting is filled in by taps, and the reader is fetched only then", async (t) => {
  const site = await open(t, PHONE);
  const { page, press, saved } = site;
  const requests = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await press("New");
  assert.deepEqual(requests, []);
  await pick(site, "Take a photo", "handwriting.jpg");
  await page.locator("#reading-words", { hasText: "handwriting in 5 cells" }).waitFor();
  assert.ok(requests.some((own) => /reader.*\.wasm$/.test(own)) && requests.every((own) => own.startsWith("GET ")), String(requests));
  for (const id of ["reading-photo", "reading-board", "reading-digits"]) assert.ok(await isInSight(page.locator(`#${id}`)), id);
  await assertAccessible(page);

  // Each digit goes on to the next marked cell.
  for (const digit of "19798") await press(digit);
  assert.equal(await page.locator("#reading-cells .faulty").count(), 0);
  // A given is mended wrongly, and Play refuses the puzzle until it is put right.
  await page.getByRole("button", { name: "Row 1, column 3, given 5" }).tap();
  await press("6");
  await press("Play");
  await page.locator("#reading-words", { hasText: "r1c3 and r1c4 both hold 6" }).waitFor();
  await press("5");
  await press("Play");
  await page.locator("#reading-dialog").waitFor({ state: "hidden" });
  const position = await saved();
  assert.deepEqual([position.givens, position.variant, entryAt(position, "r1c2"), entryAt(position, "r5c9")], [PRINTED, "hyper", "1", "8"]);
});

test("a screenshot is pasted; a picture without a grid says so; a Killer opens for drawing", async (t) => {
  const site = await open(t, DESKTOP);
  const { page, press, saved } = site;
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.webp", { type: "image/webp" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [...readFileSync(picture("playground-dark.webp"))]);
  await page.locator("#reading-words", { hasText: "If a cell differs" }).waitFor();
  await press("Play");
  await page.locator("#reading-dialog").waitFor({ state: "hidden" });
  assert.deepEqual(await saved(), JSON.parse(file("tests/pictures/playground-dark.json")));

  await press("New");
  await pick(site, "Choose a picture", "no-grid.png");
  await page.locator("#new-dialog > .problem", { hasText: "no whole 9×9 grid" }).waitFor();
  await pick(site, "Choose a picture", "killer.png");
  await page.locator("#reading-words", { hasText: "shows cages" }).waitFor();
  await press("Play");
  await page.locator("#app.typing").waitFor();
});
