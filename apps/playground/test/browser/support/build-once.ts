import { resolve } from "node:path";
import { buildSite, node } from "./site.js";

/** Builds the site for all the files, unless `SITE` names a folder where it has been built. */
export async function setup({ provide }) {
  if (process.env.SITE) return provide("site", resolve(process.env.SITE));
  if (!process.env.DOCS_QUICK) await node(["scripts/reference.js"]);
  const { folder, remove } = await buildSite();
  provide("site", folder);
  return remove;
}
