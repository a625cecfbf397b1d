import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

/** What starts a process or a thread, and what a test's child process is made from. */
const ENTRIES = [
  "cli/main",
  "server/platform/processes/serve-tasks",
  "server/platform/processes/watchdog",
  "server/platform/readers/reader-process",
  "server/platform/renderers/renderer-process",
];

/** Every start needs these, and Node takes a second to load their thousand files one by one. */
const BUNDLED = /^(@better-auth\/.*|@hono\/.*|better-auth|hono|kysely|zod)$/;

export default defineConfig({
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.test(name)) },
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: {
        ...Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
        "bench-parts": "bench/parts.ts",
      },
      output: { chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
});
