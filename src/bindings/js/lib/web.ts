// The package as browsers load it, and bundlers that follow `new URL(…, import.meta.url)`.

import { HyperError, addLanguage, hasLanguage, init } from "./call.js";
import { CATALOGUES } from "./generated/catalogues.js";
import { initPictureReader } from "./reader.js";

await init(new URL("./generated/engine_bg.wasm", import.meta.url));

/** Fetches a language's words. Calls can name the language once this has ended. */
export async function loadLanguage(tag: string): Promise<void> {
  const [own = ""] = tag.toLowerCase().split(/[-_]/);
  // Any other tag needs nothing fetched: it is English, or the call that names it says what is wrong.
  if (!Object.hasOwn(CATALOGUES, own) || hasLanguage(own)) return;
  const response = await fetch(CATALOGUES[own]!);
  if (!response.ok) throw new HyperError({ status: "invalid", code: "language-not-loaded", error: `cannot fetch ${response.url}: ${response.status}` });
  addLanguage(own, await response.text());
}

/** Fetches the picture reader. Calls take a picture's bytes once this has ended. */
export async function loadPictureReader(): Promise<void> {
  await initPictureReader(new URL("./generated/reader_bg.wasm", import.meta.url)).catch((error: unknown) => {
    throw new HyperError({ status: "invalid", code: "not-loaded", error: `cannot fetch the picture reader: ${String(error)}` });
  });
}

export * from "./calls.js";
