import fc from "fast-check";

// One seed for every property test in the repository. `SEED=7 RUNS=5000 npm test` looks further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 51), numRuns: Number(process.env.RUNS ?? 100) });
