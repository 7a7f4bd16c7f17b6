// Loads the picture reader's WebAssembly, and has it look at a picture.

import load, * as reader from "./generated/reader.js";

let isLoaded = false;
let bytesAtHand: (() => BufferSource) | undefined;

/** Loads the picture reader, from the address of `hyper-sudoku/reader.wasm` or from its bytes. Calls take pictures once this has ended. */
export async function initPictureReader(wasm: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  await load({ module_or_path: wasm });
  isLoaded = true;
}

/** Where the file can be read without waiting, the first picture loads it. */
export function loadWhenNeeded(bytes: () => BufferSource): void {
  bytesAtHand = bytes;
}

/** What the engine is given in the picture's place, or nothing if the reader has not been loaded. */
export function look(picture: ArrayBuffer | Uint8Array): string | undefined {
  if (!isLoaded && bytesAtHand) {
    reader.initSync({ module: bytesAtHand() });
    isLoaded = true;
  }
  if (!isLoaded) return undefined;
  try {
    return reader.look(ArrayBuffer.isView(picture) ? picture : new Uint8Array(picture));
  } finally {
    // WebAssembly never gives memory back, and a photo takes a lot. This also mends the module after a panic.
    reader["__wbg_reset_state"]();
  }
}
