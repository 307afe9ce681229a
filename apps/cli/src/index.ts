/**
 * The `puzzle-kit` command. Importing this module runs it.
 *
 * It is bundled into one file, so a package that only some commands need is imported where it is used.
 *
 * @module
 */
import { main } from "./program.js";

// Every write is synchronous, so nothing is lost; and a silent stdin or a plugin's timer cannot hold the process.
process.exit(await main(process.argv.slice(2)));
