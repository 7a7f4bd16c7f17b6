// Options are the command line's flags, and results are its JSON. A failure throws a `HyperError`.

import { call } from "./call.js";
import type * as T from "./generated/types.js";

export { HyperError } from "./call.js";
export { LANGUAGES } from "./generated/tags.js";
export type * from "./generated/types.js";

/** Text in any format that `hyper` reads, a position, or the bytes of a PNG, JPEG or WebP picture. */
export type PuzzleInput = string | T.Puzzle | Uint8Array | ArrayBuffer;

/** The solve from the puzzle's position, step by step. */
export function explain(puzzle: PuzzleInput, options?: T.ExplainOptions): T.Trace {
  return call("explain", puzzle, options);
}

/** Help from the player's position. A mistake is a hint too, with the status `mistake`. */
export function hint(position: PuzzleInput, options?: T.HintOptions): T.Hint {
  return call("hint", position, options);
}

/** Whether a move is justified, lucky or wrong. The result can be drawn as a hint is. */
export function check(position: PuzzleInput, options?: T.CheckOptions): T.Check {
  return call("check", position, options);
}

/** How hard the puzzle is for a person. */
export function grade(puzzle: PuzzleInput, options?: T.GradeOptions): T.Graded {
  return call("grade", puzzle, options);
}

/** The solution, having proved that there is no other. */
export function solve(puzzle: PuzzleInput, options?: T.SolveOptions): T.Solved {
  return call("solve", puzzle, options);
}

/** Proves each step of a trace from its premises. */
export function verify(trace: string | T.Trace, options?: T.ReadOptions): T.Proved {
  return call("verify", trace, options);
}

/** New puzzles, as positions. */
export function generate(options: T.GenerateOptions = {}): T.Puzzle[] {
  return call("generate", "", { ...options, seed: options.seed ?? Math.floor(Math.random() * 2 ** 53) });
}

/** Every puzzle in a text or a picture. A damaged one is a failure in its place, which alone has a `status`. */
export function read(text: PuzzleInput, options?: T.ReadOptions): (T.Puzzle | T.Failure)[] {
  return call("read", text, options);
}

/** The puzzle written out for another program. */
export function convert(puzzle: PuzzleInput, options?: T.ConvertOptions): string {
  return call("convert", puzzle, options);
}

/** The cells of each house, by its id. The puzzle need not be proper. */
export function houses(puzzle: PuzzleInput, options?: T.ReadOptions): Record<string, string[]> {
  return call("houses", puzzle, options);
}

/** For each cell, the cells that lose a digit as soon as it is placed there. */
export function peers(puzzle: PuzzleInput, options?: T.ReadOptions): Record<string, string[]> {
  return call("peers", puzzle, options);
}

/** For each empty cell, the digits that no peer holds. Where there are `notes`, only those among them. */
export function candidates(position: PuzzleInput, options?: T.ReadOptions): Record<string, number[]> {
  return call("candidates", position, options);
}

/** The cells that break a rule outright. A full grid without any is solved. */
export function clashes(position: PuzzleInput, options?: T.ReadOptions): string[] {
  return call("clashes", position, options);
}

/** Cages and every rule that `constraints` can name, each with the keys that its constraints have. */
export function rules(options?: T.LessonOptions): T.Rule[] {
  return call("rules", "", options);
}

/** The catalogue of techniques, easiest first. */
export function techniques(options?: T.LessonOptions): T.Technique[] {
  return call("techniques", "", options);
}

/** A technique's lesson, by its id or any of its names, with worked examples under the option `variant`. */
export function lesson(id: string, options?: T.LessonOptions): T.Lesson {
  return call("lesson", id, options);
}

/** The same as markup, for `mountViewer` in `hyper-sudoku/viewer`. */
export function lessonViewer(id: string, options?: T.LessonOptions): string {
  return call("lesson-viewer", id, options);
}

/** A trace as text, a page, the viewer's markup or SVG. */
export function walkthrough(trace: string | T.Trace, options?: T.WalkthroughOptions): string {
  return call("walkthrough", trace, options);
}

/** A position as SVG, or with the option `hint`, a hint on it. */
export function picture(position: PuzzleInput, options?: T.PictureOptions): string {
  return call("picture", position, options);
}

/** One step of a trace as SVG. `index` is its place in `steps`, from 0. */
export function stepPicture(trace: string | T.Trace, index: number): string {
  return walkthrough(trace, { format: "svg", steps: [index + 1, index + 1] });
}

/** Boards for an app: the position, marked with any `hint`, and then each of that hint's steps. */
export function boards(position: PuzzleInput, options?: T.PictureOptions): T.Board[] {
  return call("boards", position, options);
}

/** A language's catalogue of messages in Fluent, to reword or to translate. */
export function messages(options?: T.MessagesOptions): string {
  return call("messages", "", options);
}

/** One message of that catalogue, with the option `values` for its variables. */
export function message(id: string, options?: T.MessageOptions): string {
  return call("message", id, options);
}
