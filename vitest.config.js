import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  // Library tests run the sources; tests that start a process or a thread run the bundles.
  resolve: {
    alias: [
      { find: "@puzzle-kit/core/internal", replacement: `${packages}/core/src/internal.ts` },
      { find: /^@puzzle-kit\/pencil\/(\w+)$/, replacement: `${packages}/pencil/src/$1/index.ts` },
      { find: /^@puzzle-kit\/(?!parallel|cluster)([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.{ts,js}", "docs/**/*.test.{ts,js}"],
    setupFiles: ["packages/testing/test/seed.ts"],
    // One worker fewer than the cores, the default, leaves half of a small machine idle.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
