import { defineConfig } from "vitest/config";

const patient = { testTimeout: 60_000, hookTimeout: 60_000 };
const onPostgres = {
  test: {
    ...patient,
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
      { test: { ...patient, name: "default", include: ["src/**/*.test.ts"] } },
      ...(process.env.TEST_DATABASE_URL ? [onPostgres] : []),
    ],
  },
});
