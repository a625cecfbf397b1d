import { rmSync, writeFileSync } from "node:fs";
import { BUILD_STAMP, run, sourceDigest } from "./shared.js";

const digest = sourceDigest();
rmSync("dist", { recursive: true, force: true });
run("tsc -p tsconfig.build.json");
run("vite build --logLevel warn");
run("vite build --logLevel warn --ssr site/render-site.tsx");
writeFileSync(BUILD_STAMP, digest);
