// Tests the installed package against the command line. Copy this file into a project that has the
// package; HYPER is the binary and PUZZLES and PICTURES are those folders of the project's tests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as hyper from "hyper-sudoku";

const lines = (name) => readFileSync(join(process.env.PUZZLES, name), "utf8").trim().split("\n");
const bytesOf = (name) => readFileSync(join(process.env.PICTURES, name));
const minimal = lines("hyper-extreme.txt").slice(0, 20);
const [easy] = lines("hyper-everyday.txt");
const killer = JSON.parse(lines("killer.jsonl")[0]);
const MINI = "1.....2..3.....4";

const printed = (args, input = "") => spawnSync(process.env.HYPER, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 }).stdout;
const results = (args, input) => printed(`${args} --format json`, input).trim().split("\n").map((line) => JSON.parse(line));

function failure(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof hyper.HyperError && error instanceof Error);
    return error;
  }
  return assert.fail("nothing was thrown");
}

test("traces are the command line's, and verify", () => {
  const traces = minimal.map((puzzle) => hyper.explain(puzzle));
  assert.deepEqual(traces, results("explain", minimal.join("\n")));
  assert.deepEqual(hyper.verify(traces[0]), results("verify", JSON.stringify(traces[0]))[0]);
});

test("options are the command line's flags", () => {
  const named = { ...killer, id: 7 };
  for (const [call, puzzle, options, flags] of [
    ["grade", named, { variant: "killer" }, "--variant killer"],
    ["grade", easy, { variant: "auto" }, "--variant auto"],
    ["solve", named, {}, "-"],
    ["explain", minimal[0], { without: ["aic", "xy-chain"], path: "easiest" }, "--without aic,xy-chain --path easiest"],
    ["explain", minimal[0], { techniques: "hidden-single", noFallback: true }, "--techniques hidden-single --no-fallback"],
    ["explain", MINI, { cell: "A2", notation: "a1" }, "--cell A2 --notation a1"],
    ["explain", minimal[1], { allSteps: true }, "--all-steps"],
    ["hint", named, { level: 3 }, "--level 3"],
    ["hint", MINI, { whyNot: "r1c2=3" }, "--why-not r1c2=3"],
    ["hint", easy, { crux: true, level: 3 }, "--crux --level 3"],
    ["check", MINI, { move: "r1c2=3" }, "--move r1c2=3"],
    ["hint", MINI, { all: true }, "--all"],
    ["hint", MINI, { step: 1, progress: "12.............." }, "--step 1 --progress 12.............."],
  ]) {
    const text = typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle);
    assert.deepEqual(hyper[call](puzzle, options), results(`${call} ${flags}`, text)[0], flags);
  }
});

test("a seed gives the command line's puzzles", () => {
  for (const [options, flags] of [
    [{ level: ["hard", "easy"], count: 2, symmetry: "rotational" }, "--level hard,easy --count 2 --symmetry rotational"],
    [{ variant: "killer" }, "--variant killer"],
    [{ jigsaw: true, size: 6, clues: [10, 14] }, "--jigsaw --size 6 --clues 10-14"],
    [{ needs: "naked-pair", drill: true }, "--needs naked-pair --drill"],
  ]) {
    assert.deepEqual(hyper.generate({ ...options, seed: 5 }), results(`generate --seed 5 ${flags}`), flags);
  }
  assert.notDeepEqual(hyper.generate(), hyper.generate());
});

test("pictures are the command line's", () => {
  const trace = hyper.explain(easy);
  assert.equal(hyper.picture(easy), printed("explain --format svg", easy));
  assert.equal(hyper.picture(easy, { hint: hyper.hint(easy, { level: 4 }) }), printed("hint --level 4 --format svg", easy));
  assert.equal(hyper.stepPicture(trace, 2), printed("explain --format svg --steps 3", easy));
  assert.equal(hyper.walkthrough(trace, { format: "html" }), printed("explain --format html", easy));
  assert.deepEqual(hyper.techniques(), results("techniques"));
  assert.deepEqual(hyper.lesson("x-wing"), results("techniques x-wing")[0]);
});

test("a bad puzzle throws the command line's result, and the module goes on", () => {
  for (const puzzle of ["12345", "11..............", "1...............", JSON.stringify({ id: "a", givens: MINI, entries: ".4.............." })]) {
    const [expected] = results("grade", puzzle);
    const error = failure(() => hyper.grade(puzzle));
    assert.deepEqual([error.status, error.code, error.result], [expected.status, expected.code, expected]);
  }
  const circular = {};
  circular.self = circular;
  for (const puzzle of [undefined, null, 7, circular, "\ud800", `${easy}\n${easy}`]) {
    assert.equal(failure(() => hyper.explain(puzzle)).status, "invalid");
  }
  assert.match(failure(() => hyper.hint(MINI, { levle: 2 })).message, /no option "levle"/);
  assert.match(failure(() => hyper.hint(MINI, { variant: "knight" })).message, /`variant`: expected one of classic, hyper/);
  assert.equal(hyper.solve(MINI).solution, "1243342143122134");
});

test("an app is told peers, candidates, clashes and advice", () => {
  assert.deepEqual(hyper.peers(MINI).r1c1, ["r1c2", "r1c3", "r1c4", "r2c1", "r2c2", "r3c1", "r4c1"]);
  assert.deepEqual(hyper.candidates(MINI).r1c2, [2, 4]);
  assert.deepEqual(hyper.clashes({ givens: MINI, entries: ".1.............." }), ["r1c1", "r1c2"]);
  assert.equal(failure(() => hyper.solve(easy, { variant: "classic" })).advice, undefined);
  const mistyped = "......96....7..4...924.....735.....9.4.9.1.3.1.....645.....751...7..9....13......";
  assert.deepEqual(failure(() => hyper.solve(mistyped)).advice, { code: "other-rules", variants: ["girandola"] });
});

test("read keeps a damaged puzzle's place", () => {
  const text = `${easy}\n${easy.slice(5)}\n${JSON.stringify({ ...killer, id: "k" })}\n`;
  const expected = printed("convert --to json", text).trim().split("\n");
  assert.deepEqual(hyper.read(text), expected.map((line) => JSON.parse(line)));
});

test("every language and a profile give the command line's words", async () => {
  assert.deepEqual(hyper.LANGUAGES, ["en", "de", "nl", "zh"]);
  for (const language of hyper.LANGUAGES) {
    await hyper.loadLanguage(language);
    assert.deepEqual([hyper.explain(easy, { language })], results(`explain --language ${language}`, easy));
    assert.equal(hyper.messages({ language }), printed(`messages --language ${language}`, ""));
  }
  const profile = { language: "nl", bands: [{ name: "*" }], messages: "hidden-single = Enige plek" };
  assert.match(hyper.hint(MINI, { profile }).text, /^Enige plek: /);
  assert.equal(hyper.grade(MINI, { profile }).band, "*");
  assert.equal(failure(() => hyper.hint(MINI, { messages: "\nhiden-single = X" })).code, "bad-catalogue");
});

test("a picture's bytes are read as the command line reads its file", () => {
  for (const name of ["solo.png", "sideways.webp", "tagged.jpg"]) assert.deepEqual(hyper.hint(bytesOf(name)), results("hint", bytesOf(name))[0]);
  assert.equal(hyper.read(new Uint8Array(bytesOf("four-grids.png")).buffer).length, 4);
  const doubt = failure(() => hyper.solve(bytesOf("handwriting.jpg"), { language: "de" }));
  assert.deepEqual(doubt.result, results("solve --language de", bytesOf("handwriting.jpg"))[0]);
  assert.match(failure(() => hyper.solve(new Uint8Array(9))).message, /not a PNG, JPEG or WebP/);
});
