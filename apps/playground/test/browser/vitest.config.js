import { defineConfig } from "vitest/config";

// The built site, in real browsers. docs/architecture.md has the switches for a quicker run.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["*.check.ts"],
    globalSetup: "support/build-once.ts",
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
