/**
 * The `puzzle-kit` command. Importing this module runs it.
 *
 * @module
 */
import { main } from "./program.js";

// Every write is synchronous, so nothing is lost; and a silent stdin or a plugin's timer cannot hold the process.
process.exit(await main(process.argv.slice(2)));
