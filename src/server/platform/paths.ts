import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

// Found by the package's name, so that these hold for the built server and under test alike.
const manifest = pathToFileURL(createRequire(import.meta.url).resolve("muster-ttx/package.json"));

export const builtPath = (path: string) => fileURLToPath(new URL(`dist/${path}`, manifest));
export const examplePath = (name: string) => fileURLToPath(new URL(`examples/${name}`, manifest));

export const VERSION: string = JSON.parse(readFileSync(manifest, "utf8")).version;
