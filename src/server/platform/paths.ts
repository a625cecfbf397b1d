import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

// src/ and dist/ have the same depth, so these hold for the built server and under test alike.
const packageRoot = new URL("../../../", import.meta.url);

export const builtPath = (path: string) => fileURLToPath(new URL(`dist/${path}`, packageRoot));
export const examplePath = (name: string) => fileURLToPath(new URL(`examples/${name}`, packageRoot));

export const VERSION: string = JSON.parse(readFileSync(new URL("package.json", packageRoot), "utf8")).version;
