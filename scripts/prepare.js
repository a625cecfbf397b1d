// npm runs this after it installs a checkout, before it packs one, and when it installs Muster from git.
import { existsSync } from "node:fs";
import { buildIfChanged, run } from "./shared.js";

// A global install, or one for production, leaves out the tools that the build needs.
if (!existsSync("node_modules/vite"))
  run("npm install --include=dev --global=false --no-save --ignore-scripts --no-audit --no-fund --loglevel=error");
buildIfChanged();
