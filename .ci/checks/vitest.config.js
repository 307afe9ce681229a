import { defineConfig } from "vitest/config";

// Checks on the built packages. They take minutes, so they are not part of `npm test`.
export default defineConfig({
  test: {
    include: [".ci/checks/*.test.js"],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    fileParallelism: false,
  },
});
