import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Loading the server takes longer than most files' tests, so a worker loads it once, and tests undo their stand-ins.
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
};
const onPostgres = {
  test: {
    ...shared,
    name: "postgres",
    include: ["src/server/**/*.test.ts"],
    exclude: [
      "src/server/platform/processes/**",
      "src/server/platform/config.test.ts",
      "src/server/faults/{fleet,full-disk}.test.ts",
    ],
    env: { TEST_ON_POSTGRES: "1" },
  },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "default", include: ["src/**/*.test.ts"] } },
      ...(process.env.TEST_DATABASE_URL ? [onPostgres] : []),
    ],
  },
});
