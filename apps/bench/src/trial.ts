// The process that `--against` starts for one group and one checkout. Its cases send their times with `record`.
import { RELEASED } from "./released.js";
import { BenchError, readSettings, Skipped } from "./settings.js";

const settings = readSettings(process.argv.slice(2));
try {
  await RELEASED[settings.group as string](settings);
} catch (error) {
  if (error instanceof Skipped) process.send?.({ skipped: error.message });
  else if (error instanceof BenchError) {
    console.error(`${settings.group}: ${error.message}`);
    process.exitCode = 1;
  } else throw error;
}
