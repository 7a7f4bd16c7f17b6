// Makes the calls that may take long, so that the page never waits for them.

import { HyperError, explain, generate, grade, hint, lesson, lessonViewer, read, solve, walkthrough } from "hyper-sudoku";
import type { Failure, Puzzle } from "hyper-sudoku";

const calls = {
  explain,
  generate,
  grade,
  hint,
  lesson,
  lessonViewer,
  read,
  solve,
  solveViewer: (position: Puzzle): string => walkthrough(explain(position), { format: "viewer" }),
};

export type Calls = typeof calls;
export type Request = { name: keyof Calls; args: unknown[] };
export type Reply = "ready" | { result: unknown } | { failure: Failure };

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data: { name, args } }: MessageEvent<Request>) => {
  try {
    reply({ result: Reflect.apply(calls[name], undefined, args) });
  } catch (error) {
    reply({ failure: error instanceof HyperError ? error.result : { status: "internal", code: "internal", error: String(error) } });
  }
});

// What is sent while the WebAssembly loads would find no listener.
reply("ready");
