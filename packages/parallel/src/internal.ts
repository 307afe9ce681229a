// What the command shares with this package. It is no part of the public API.
export { importWithOurPackages } from "./either-name/import.js";
