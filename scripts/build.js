import { rmSync, writeFileSync } from "node:fs";
import { BUILD_STAMP, run, sourceDigest } from "./shared.js";

const digest = sourceDigest();
rmSync("dist", { recursive: true, force: true });
run("vite build --logLevel warn --config vite.node.config.ts");
for (const mode of ["workspace", "guests", "server"]) run(`vite build --logLevel warn --mode ${mode}`);
writeFileSync(BUILD_STAMP, digest);
