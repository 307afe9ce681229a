// Compiled, and never run, by .ci/checks/web.test.js.
import type { Puzzle } from "@puzzle-kit/core";
import { connectPuzzle } from "@puzzle-kit/web";

declare const nqueens: Puzzle<{ n: number }, { variant: { type: "string"; description: string } }>;
const methods = { double: (n: number) => 2 * n };
const puzzle = connectPuzzle<typeof nqueens, typeof methods>(() => new Worker("worker.js"));

const [instance] = await puzzle.parse("8", { options: { variant: "amazons" } });
instance.spec satisfies Parameters<typeof nqueens.model>[0];
(await puzzle.count(instance, { onProgress: ({ fraction }) => fraction.toFixed() })) satisfies bigint;
(await puzzle.call("double", 2)) satisfies number;
for await (const { reason, constraints } of puzzle.hints(instance)) [reason, constraints[0].index.toFixed()].join();
puzzle.generate(8, { onProgress: ({ attempts, grades }) => attempts + grades.hard });

// @ts-expect-error The plugin has no such option.
await puzzle.parse("8", { options: { varient: "amazons" } });
// @ts-expect-error This is another puzzle's instance.
await puzzle.count({ spec: "8" });
// @ts-expect-error The worker has no such method.
await puzzle.call("triple", 2);
// @ts-expect-error The method takes a number.
await puzzle.call("double", "2");
