// Carries a call into the WebAssembly, and its result or failure back.

import * as engine from "./generated/engine.js";
import type { Failure } from "./generated/types.js";

/** A call that has no answer. */
export class HyperError extends Error {
  override readonly name = "HyperError";
  /** Such as `invalid`, `no-solution`, `multiple-solutions` or `mistake`. */
  readonly status: string;
  /** The cells at fault, if any are known. */
  readonly cells: string[];
  /** The line of JSON that the command line prints for it. */
  readonly result: Failure;

  constructor(result: Failure) {
    super(result.error ?? result.text ?? result.status);
    this.status = result.status;
    this.cells = result.cells ?? [];
    this.result = result;
  }
}

function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "";
  } catch (error) {
    throw new HyperError({ status: "invalid", error: `the argument is not JSON data: ${String(error)}` });
  }
}

export function call<T>(name: string, input: unknown, options: object = {}): T {
  const text = typeof input === "string" ? input : toJson(input);
  const settings = toJson(options);
  try {
    return JSON.parse(engine.call(name, text, settings));
  } catch (thrown) {
    if (typeof thrown === "string") throw new HyperError(JSON.parse(thrown));
    // A panic cannot unwind here, so the module starts afresh.
    engine["__wbg_reset_state"]();
    throw new HyperError({ status: "internal", error: `internal error: ${String(thrown)}` });
  }
}
