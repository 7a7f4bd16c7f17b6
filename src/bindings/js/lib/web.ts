// The package as browsers and bundlers load it.

import init from "./generated/engine.js";

await init({ module_or_path: new URL("./generated/engine_bg.wasm", import.meta.url) });

export * from "./calls.js";
