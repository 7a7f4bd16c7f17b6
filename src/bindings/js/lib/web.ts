// The package as browsers load it, and bundlers that follow `new URL(…, import.meta.url)`.

import { init } from "./call.js";

await init(new URL("./generated/engine_bg.wasm", import.meta.url));

export * from "./calls.js";
