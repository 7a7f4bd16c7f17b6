// The package as Node loads it.

import { readFileSync } from "node:fs";

import { addLanguage, initSync } from "./call.js";
import { CATALOGUES } from "./generated/catalogues.js";
import { loadWhenNeeded } from "./reader.js";

initSync(readFileSync(new URL("generated/engine_bg.wasm", import.meta.url)));
for (const [tag, file] of Object.entries(CATALOGUES)) addLanguage(tag, readFileSync(file, "utf8"));
loadWhenNeeded(() => readFileSync(new URL("generated/reader_bg.wasm", import.meta.url)));

/** Node has every language already. This is here so that one program can run in a browser too. */
export async function loadLanguage(_tag: string): Promise<void> {}

/** Node loads it with the first picture. This too is here for a program that also runs in a browser. */
export async function loadPictureReader(): Promise<void> {}

export * from "./calls.js";
