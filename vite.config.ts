import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

/** What three screens or more use comes in two files. Left alone it comes in sixty, each a request. */
const COMMON = [
  { name: "libraries", test: /node_modules/, minShareCount: 3 },
  { name: "common", minShareCount: 3 },
];

/** Each `--mode` is a build of its own, into the one folder, so that a visitor or a phone loads none of the workspace. */
const BUILDS = {
  workspace: { rolldownOptions: { input: "src/web/index.html", output: { codeSplitting: { groups: COMMON } } } },
  guests: { rolldownOptions: { input: ["src/web/site/index.html", "src/web/live/index.html"] } },
  // The public pages, for the server, with the pictures that only they name.
  server: { ssr: "site/render-site.tsx", ssrEmitAssets: true },
};

export default defineConfig(({ mode }) => ({
  root: "src/web",
  plugins: [react(), tailwindcss()],
  // React is bundled in, so that a server needs none of the web's packages.
  ssr: { noExternal: true },
  define: mode === "server" ? { "process.env.NODE_ENV": '"production"' } : {},
  // Inlined fonts would need a looser content security policy.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: false,
    assetsInlineLimit: 0,
    license: { fileName: `licences/${mode}.md` },
    ...BUILDS[mode],
  },
  server: { proxy: { "/api/": { target: "http://127.0.0.1:3000", changeOrigin: false } } },
}));
