import { defineConfig } from "vitest/config";

// Checks on the built packages and the built site. They take minutes, so they are not part of `npm test`.
export default defineConfig({
  test: {
    include: [".ci/checks/*.test.js", "apps/playground/test/site.check.ts"],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    fileParallelism: false,
  },
});
