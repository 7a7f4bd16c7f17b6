// Bundles a program with esbuild, as a plain script, and runs it. ESBUILD is that bundler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const PROGRAM = `
  import wasm from "hyper-sudoku/engine.wasm";
  import reader from "hyper-sudoku/reader.wasm";
  import dutch from "hyper-sudoku/languages/nl.ftl";
  import { addLanguage, hint, init, initPictureReader, solve } from "hyper-sudoku/manual";

  const MINI = "1.....2..3.....4";
  try {
    solve(MINI);
  } catch (error) {
    report.early = error.code;
  }
  report.solution = init(wasm).then(() => solve(MINI).solution);
  report.picture = report.solution.then(async () => {
    const blank = new Uint8Array(9);
    const codeOf = () => {
      try {
        solve(blank);
      } catch (error) {
        return error.code;
      }
    };
    const before = codeOf();
    await initPictureReader(reader);
    return before + " " + codeOf();
  });
  report.language = report.solution.then(() => {
    try {
      hint(MINI, { language: "nl" });
    } catch (error) {
      report.unloaded = error.code;
    }
    addLanguage("nl", dutch);
    return hint(MINI, { language: "nl" }).language;
  });
`;

test("a bundle without top-level await loads the WebAssembly that was copied beside it", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "bundle-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const flags = ["--bundle", "--format=iife", "--platform=browser", "--loader:.wasm=file", "--loader:.ftl=text", "--log-override:empty-import-meta=error"];
  execFileSync(process.env.ESBUILD, [...flags, `--outfile=${join(folder, "app.js")}`], { input: PROGRAM });

  const report = {};
  const fetch = async (path) => new Response(readFileSync(join(folder, path)), { headers: { "content-type": "application/wasm" } });
  runInNewContext(readFileSync(join(folder, "app.js"), "utf8"), { report, fetch, Response, TextDecoder, TextEncoder, WebAssembly });
  assert.equal(report.early, "not-loaded");
  assert.equal(await report.solution, "1243342143122134");
  assert.equal(await report.picture, "not-loaded unreadable");
  assert.deepEqual([await report.language, report.unloaded], ["nl", "language-not-loaded"]);
});
