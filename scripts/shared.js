import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Runs a command line, and ends this script if it fails. @param {string} command */
export function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status === 0) return;
  console.error(`\n"${command}" failed.`);
  process.exit(status ?? 1);
}

/** A digest of the names and contents of files, and of all files in folders. @param {string[]} paths */
export function digestOf(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/** @param {string} path */
export const textIn = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

export const BUILD_STAMP = "dist/.built-from";
export const sourceDigest = () =>
  digestOf(["src", "package-lock.json", "tsconfig.json", "vite.config.ts", "vite.node.config.ts", "bench/parts.ts"]);

export function buildIfChanged() {
  if (textIn(BUILD_STAMP) === sourceDigest()) return;
  console.log("Building.");
  run("npm run --silent build");
}
