// The package as Node loads it.

import { readFileSync } from "node:fs";

import { initSync } from "./call.js";

initSync(readFileSync(new URL("generated/engine_bg.wasm", import.meta.url)));

export * from "./calls.js";
