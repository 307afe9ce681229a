// The entry point of Node's module hooks. They touch only the modules of a plugin that failed to load without them.
import type { ResolveHook } from "node:module";
import { MARK } from "./either-name/mark.js";

/** The build for an install from git rewrites this, as it does every import. */
const OUR_PREFIX = "@puzzle-kit/";
const EITHER_PREFIX = /^@?puzzle-kit\//;

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { parentURL } = context;
  if (!parentURL?.endsWith(MARK)) return next(specifier, context);
  if (EITHER_PREFIX.test(specifier)) {
    try {
      return await next(specifier.replace(EITHER_PREFIX, OUR_PREFIX), { ...context, parentURL: import.meta.url });
    } catch {
      // The plugin may have a package that we lack. If not, the error should name its file and its spelling.
      return next(specifier, { ...context, parentURL });
    }
  }
  const found = await next(specifier, context);
  return found.url.startsWith("file:") && !found.url.endsWith(MARK) ? { ...found, url: found.url + MARK } : found;
};
