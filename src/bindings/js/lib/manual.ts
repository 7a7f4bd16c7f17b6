// The package for a program that loads the WebAssembly itself. This file has no top-level `await` and
// no `import.meta`, so any bundler can take it.

export { addLanguage, init } from "./call.js";
export * from "./calls.js";
export { initPictureReader } from "./reader.js";
