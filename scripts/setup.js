// Installs and builds, skipping whichever is up to date. It runs before any dependency exists.
import { existsSync, writeFileSync } from "node:fs";
import { buildIfChanged, digestOf, run, textIn } from "./shared.js";

const INSTALL_STAMP = "node_modules/.installed-for";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`Muster needs Node 20.20 or newer, and this is ${process.version}.`);
  process.exit(1);
}

/** Whether someone ran `npm ci` by hand for this version of Node, so that there is no stamp yet. */
async function isInstalledByHand() {
  if (existsSync(INSTALL_STAMP) || !existsSync("node_modules/.package-lock.json") || !existsSync("node_modules/vite"))
    return false;
  return import("better-sqlite3")
    .then(({ default: Sqlite }) => new Sqlite(":memory:").close().name !== "")
    .catch(() => false);
}

// The SQLite driver is compiled for one version of Node and one kind of machine.
const wanted = `${digestOf(["package-lock.json"])} ${process.versions.modules} ${process.platform} ${process.arch}`;
if (textIn(INSTALL_STAMP) !== wanted) {
  if (!(await isInstalledByHand())) {
    console.log("Installing. If the SQLite driver has to be compiled, this takes about two minutes.");
    run("npm ci --include=dev --no-audit --no-fund --loglevel=error");
  }
  writeFileSync(INSTALL_STAMP, wanted);
}

buildIfChanged();
