// Loads the WebAssembly, carries a call into it, and brings its result or failure back.

import load, * as engine from "./generated/engine.js";
import type { Advice, Failure } from "./generated/types.js";
import { look } from "./reader.js";

/** A call that has no answer. */
export class HyperError extends Error {
  override readonly name = "HyperError";
  /** Such as `invalid`, `no-solution`, `multiple-solutions` or `mistake`. */
  readonly status: Failure["status"];
  /** A stable id of the exact failure, such as `cages-overlap`. */
  readonly code: string;
  /** The cells at fault, if any are known. */
  readonly cells: string[];
  /** What the user might do about it, for you to put into words. */
  readonly advice: Advice | undefined;
  /** The line of JSON that the command line prints for it. */
  readonly result: Failure;

  constructor(result: Failure) {
    super(result.error ?? result.text ?? result.status);
    this.status = result.status;
    this.code = result.code;
    this.advice = result.advice ?? undefined;
    this.cells = result.cells ?? [];
    this.result = result;
  }
}

let isLoaded = false;

/** Loads the WebAssembly, from the address of `hyper-sudoku/engine.wasm` or from its bytes. Calls work once this has ended. */
export async function init(wasm: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  await load({ module_or_path: wasm });
  isLoaded = true;
}

export function initSync(wasm: BufferSource): void {
  engine.initSync({ module: wasm });
  isLoaded = true;
}

/** The catalogues that the WebAssembly has been given, as it forgets them if it has to start afresh. */
const catalogues = new Map<string, string>();

/** Makes a language usable, given the text of `hyper-sudoku/languages/TAG.ftl`. */
export function addLanguage(tag: string, catalogue: string): void {
  call("load-language", catalogue, { language: tag });
  catalogues.set(tag, catalogue);
}

export function hasLanguage(tag: string): boolean {
  return catalogues.has(tag);
}

function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "";
  } catch (error) {
    throw new HyperError({ status: "invalid", code: "not-json", error: `the argument is not JSON data: ${String(error)}` });
  }
}

function toText(input: unknown): string {
  if (typeof input === "string") return input;
  if (!(input instanceof Uint8Array || input instanceof ArrayBuffer)) return toJson(input);
  const seen = look(input);
  if (seen === undefined) throw new HyperError({ status: "invalid", code: "not-loaded", error: "the picture reader is not loaded; wait for `loadPictureReader` or `initPictureReader` first" });
  return seen;
}

export function call<T>(name: string, input: unknown, options: object = {}): T {
  if (!isLoaded) throw new HyperError({ status: "invalid", code: "not-loaded", error: "the WebAssembly is not loaded; wait for `init` first" });
  try {
    return JSON.parse(engine.call(name, toText(input), toJson(options)));
  } catch (thrown) {
    if (thrown instanceof HyperError) throw thrown;
    if (typeof thrown === "string") throw new HyperError(JSON.parse(thrown));
    // A panic cannot unwind here, so the module starts afresh.
    engine["__wbg_reset_state"]();
    for (const [language, catalogue] of catalogues) engine.call("load-language", catalogue, toJson({ language }));
    throw new HyperError({ status: "internal", code: "internal", error: `internal error: ${String(thrown)}` });
  }
}
