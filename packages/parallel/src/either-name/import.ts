import { MARK } from "./mark.js";

let isHooked = false;

/**
 * Tries again a plugin whose import failed with `failure`, this time giving it the packages that are running here,
 * whether it calls them `@puzzle-kit/core` or `puzzle-kit/core`. Node's hooks start a thread, so a plugin that loads
 * without them never pays for them.
 */
export async function importWithOurPackages(url: string, failure: unknown): Promise<{ default?: unknown }> {
  if (Object(failure).code !== "ERR_MODULE_NOT_FOUND" || !url.startsWith("file:")) throw failure;
  if (!isHooked) {
    const { register } = await import("node:module");
    register("./hooks.js", import.meta.url);
    isHooked = true;
  }
  return import(url + MARK);
}
