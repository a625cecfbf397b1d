import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  plugins: [react(), tailwindcss()],
  // Inlined fonts would need a looser content security policy.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api/": { target: "http://127.0.0.1:3000", changeOrigin: false } } },
});
