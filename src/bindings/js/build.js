// Builds dist/: the engine and the picture reader as WebAssembly, the types from the Rust ones, the viewer, the languages, and then the TypeScript.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { compile } from "json-schema-to-typescript";

const TARGET = "wasm32-unknown-unknown";
const GENERATED = "lib/generated";

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} what it printed
 */
function run(program, ...args) {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** @returns {string | undefined} what has to be installed first */
function missingTool() {
  try {
    if (existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET))) return undefined;
    return `Rust's WebAssembly target is missing. Install it with: rustup target add ${TARGET}`;
  } catch {
    return `Rust is missing. Install it with rustup, and then run: rustup target add ${TARGET}`;
  }
}

/** @returns {void} */
function buildEngine() {
  // The target leaves SIMD off by default. Without it, grading an easy puzzle takes 1.7 times as long.
  // Unrolling fewer loops saves 27 kB of the download. Inlining less saves 290 kB, and costs an easy puzzle 8% more time.
  const llvm = ["-unroll-threshold-aggressive=100", "-unroll-runtime=false", "-inline-threshold=30", "-inlinehint-threshold=200"];
  // The v0 scheme gives each copy of a generic function a name that says what it is for. See `shrink`.
  const rustflags = ["-Ctarget-feature=+simd128", "-Cno-vectorize-loops", "-Csymbol-mangling-version=v0", ...llvm.map((option) => `-Cllvm-args=${option}`)];
  compileToWasm("hyper-sudoku-js", "engine", rustflags);
}

/**
 * The reader's loops are the kind that the compiler vectorises, so it has flags of its own.
 * @returns {void}
 */
function buildReader() {
  compileToWasm("hyper-sudoku-reader", "reader", ["-Ctarget-feature=+simd128", "-Csymbol-mangling-version=v0"]);
}

/**
 * @param {string} crate
 * @param {string} name what its files are called in the package
 * @param {string[]} rustflags
 * @returns {void}
 */
function compileToWasm(crate, name, rustflags) {
  const flags = `target.${TARGET}.rustflags=${JSON.stringify(rustflags)}`;
  run("cargo", "build", "--locked", "--profile", "wasm", "--package", crate, "--target", TARGET, "--config", flags);
  const folder = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version", "1")).target_directory;
  const module = join(folder, TARGET, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
  run("cargo", "run", "--locked", "--package", "hyper-sudoku-bindgen", "--", module, GENERATED, name);
  shrink(join(GENERATED, `${name}_bg.wasm`));
}

/**
 * Makes the module compress better. wasm-opt's own `-O` does not: what it saves was easy to compress.
 * @param {string} module
 * @returns {void}
 */
function shrink(module) {
  // bindgen has turned the functions that panic into traps. Inlining those makes their arguments dead code.
  const dropPanics = ["--one-caller-inline-max-function-size=0", "--inlining", "--dce", "--simplify-locals", "--vacuum"];
  const tidy = ["--coalesce-locals", "--merge-blocks", "--remove-unused-names", "--vacuum", "--reorder-locals", "--remove-unused-module-elements"];
  // gzip looks back only 32 kB, so the copies of a generic function must lie side by side.
  const order = "--reorder-functions-by-name";
  run(process.execPath, "node_modules/binaryen/bin/wasm-opt", module, ...dropPanics, ...tidy, order, "--output", module);
}

/** @returns {Promise<void>} */
async function writeTypes() {
  /** @type {{ definitions: Record<string, import("json-schema-to-typescript").JSONSchema> }} */
  const { definitions } = JSON.parse(readFileSync("../../../docs/schema/packages.json", "utf8"));
  for (const [name, schema] of Object.entries(definitions)) {
    const properties = Object.entries(schema.properties ?? {});
    for (const [, property] of properties) {
      // A schema that has only words allows any value, and not just any object.
      if (Object.keys(property).every((key) => ["description", "default"].includes(key))) property.tsType = "unknown";
    }
    if (name.endsWith("Options")) schema.properties = Object.fromEntries(properties.map(([key, option]) => [camelCase(key), option]));
  }
  const settings = { additionalProperties: false, unreachableDefinitions: true, ignoreMinAndMaxItems: true, bannerComment: "" };
  writeFileSync(join(GENERATED, "types.ts"), await compile({ type: "object", definitions }, "Types", settings));
}

/**
 * Each translation is a file of its own, so that a browser fetches only the one that it needs.
 * @returns {void}
 */
function writeLanguages() {
  const tags = readdirSync("../../languages").filter((file) => file.endsWith(".ftl")).map((file) => file.replace(".ftl", "")).toSorted();
  mkdirSync("dist/generated/languages");
  for (const tag of tags) copyFileSync(`../../languages/${tag}.ftl`, `dist/generated/languages/${tag}.ftl`);
  const about = "/** The tags of the languages, English first. */";
  writeFileSync(join(GENERATED, "tags.ts"), `${about}\nexport const LANGUAGES: readonly string[] = ${JSON.stringify(["en", ...tags])};\n`);
  // A bundler finds a file only by an address that is written out in full.
  const addresses = tags.map((tag) => `"${tag}": new URL("./languages/${tag}.ftl", import.meta.url)`);
  writeFileSync(join(GENERATED, "catalogues.ts"), `export const CATALOGUES: Record<string, URL> = { ${addresses.join(", ")} };\n`);
}

/**
 * @param {string} name
 * @returns {string}
 */
function camelCase(name) {
  return name.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase());
}

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const missing = missingTool();
if (missing) {
  console.error(missing);
  process.exit(1);
}
for (const folder of [GENERATED, "dist"]) rmSync(folder, { recursive: true, force: true });
mkdirSync("dist/generated", { recursive: true });
buildEngine();
buildReader();
await writeTypes();
writeLanguages();
for (const file of ["viewer.js", "board.js", "overflow.js", "place.js", "viewer.css"]) copyFileSync(`../../render/html/${file}`, join(GENERATED, file));
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
for (const file of ["engine.js", "engine_bg.wasm", "reader.js", "reader_bg.wasm", "viewer.css"]) copyFileSync(join(GENERATED, file), `dist/generated/${file}`);
for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(`../../../${file}`, `dist/${file}`);
