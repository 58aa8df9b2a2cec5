import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/seeded.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
    // No test changes a global, and files that share a worker share its specs.
    isolate: false,
    pool: "threads",
  },
})
