// Fills the folder `wasm` with the library's modules, their bindings, and the workers' script.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig, type Plugin } from "rolldown";

const TARGET = "wasm32-unknown-unknown";
/** Each module, with its own settings. The spirals are promised to be small, so they give up some speed. */
const MODULES = { spiral: ['package.gridleap.opt-level="z"', "lto=true", "codegen-units=1"], view: [], engine: [] };
const LICENCES = ["../LICENSE-APACHE", "../LICENSE-MIT", "../crates/gridleap-cli/NOTICES.txt"];

function run(program: string, args: string[], advice: string): string {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  } catch {
    throw new Error(`"${program} ${args.join(" ")}" failed. ${advice}`);
  }
}

function installTarget(): void {
  const libraries = run(
    "rustc",
    ["--print", "target-libdir", "--target", TARGET],
    "The build needs Rust 1.95 or later; get it from https://rustup.rs",
  );
  if (!existsSync(libraries)) {
    run("rustup", ["target", "add", TARGET], `Install Rust's standard library for ${TARGET} as you installed Rust.`);
  }
}

function cargo(...args: string[]): string {
  return run("cargo", ["--locked", ...args], "Cargo's own message is above.");
}

const modules: Plugin = {
  name: "modules",
  buildStart(): void {
    installTarget();
    const workspace: { target_directory: string } = JSON.parse(cargo("metadata", "--format-version=1", "--no-deps"));
    for (const [name, settings] of Object.entries(MODULES)) {
      const built = join(workspace.target_directory, TARGET, "web", "examples", `${name}.wasm`);
      const module = ["--example", name, "--no-default-features", "--features", name];
      const profile = ["--profile", "web", ...settings.map((setting) => `--config=profile.web.${setting}`)];
      cargo("build", "--package", "gridleap-js", "--target", TARGET, ...profile, ...module);
      cargo("run", "--quiet", "--package", "js-bindgen", "--profile", "tool", "--", built, "wasm", name);
    }
  },
};

/** npm packs only what is in this folder, and all of that. */
const freshPackage: Plugin = {
  name: "fresh-package",
  buildStart(): void {
    rmSync("dist", { recursive: true, force: true });
    for (const file of LICENCES) {
      cpSync(file, basename(file));
    }
    cpSync("../docs/guides/javascript.md", "README.md");
  },
};

/** A script that is text needs no address, so it starts in Node.js, from any bundler, and after its host is gone. */
const asText: Plugin = {
  name: "as-text",
  writeBundle({ file = "" }): void {
    writeFileSync(file, `export const script = ${JSON.stringify(readFileSync(file, "utf8"))};\n`);
    writeFileSync("wasm/worker.d.ts", "export const script: string;\n");
  },
};

export default defineConfig({
  input: "worker/main.ts",
  plugins: [modules, freshPackage, asText],
  checks: { pluginTimings: false },
  output: { file: "wasm/worker.js", format: "iife", minify: true },
});
