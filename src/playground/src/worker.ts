// Makes the calls that may take long, so that the page never waits for them.

import * as hyper from "hyper-sudoku";
import { type Failure, HyperError, type Puzzle, type PuzzleInput } from "hyper-sudoku";

let language = "en";

const calls = {
  check: (position: Puzzle, move: string): hyper.Check => hyper.check(position, { move, language }),
  explain: (puzzle: Puzzle): hyper.Trace => hyper.explain(puzzle, { language }),
  generate: (options: hyper.GenerateOptions): Puzzle[] => hyper.generate({ ...options, language }),
  grade: (puzzle: PuzzleInput): hyper.Graded => hyper.grade(puzzle, { language }),
  hint: (position: Puzzle, options: hyper.HintOptions): hyper.Hint => hyper.hint(position, { ...options, language }),
  lessonViewer: (id: string, options: hyper.LessonOptions): string => hyper.lessonViewer(id, { ...options, language }),
  read: (text: PuzzleInput): (Puzzle | Failure)[] => hyper.read(text, { language }),
  solve: (puzzle: Puzzle): hyper.Solved => hyper.solve(puzzle, { language }),
  solveViewer: (position: Puzzle): string => hyper.walkthrough(hyper.explain(position, { language }), { format: "viewer" }),
  verdicts: (moves: { position: Puzzle; move: string }[]): hyper.Verdict[] => moves.map(({ position, move }) => hyper.check(position, { move }).verdict),
};

export type Calls = typeof calls;
export type Request = { name: keyof Calls; args: unknown[]; language: string };
export type Reply = "ready" | { result: unknown } | { failure: Failure };

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const { name, args } = data;
  try {
    // The page has fetched it already, so it comes from the browser's cache.
    await hyper.loadLanguage(data.language);
    language = data.language;
    if (args[0] instanceof Uint8Array) await hyper.loadPictureReader();
    reply({ result: Reflect.apply(calls[name], undefined, args) });
  } catch (error) {
    reply({ failure: error instanceof HyperError ? error.result : { status: "internal", code: "internal", error: String(error) } });
  }
});

// What is sent while the WebAssembly loads would find no listener.
reply("ready");
