import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const ORIGIN = "https://site.invalid";

/**
 * The links in a built site that lead nowhere. VitePress checks only links between pages: not those in the
 * navigation, to other files, or to a heading.
 */
export function deadLinks(folder: string, base: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"));
  const pages = new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name), "utf8")]));

  function leadsSomewhere(url: URL): boolean {
    if (!url.pathname.startsWith(base)) return false;
    const path = decodeURIComponent(url.pathname.replace(/\/$/, "/index.html").slice(base.length));
    const page = pages.get(path) ?? pages.get(`${path}.html`);
    if (page === undefined) return existsSync(join(folder, path));
    // A fragment with "=" is the playground's state.
    return url.hash === "" || url.hash.includes("=") || page.includes(` id="${decodeURIComponent(url.hash.slice(1))}"`);
  }

  return [...pages].flatMap(([name, html]) =>
    [...html.matchAll(/<(?:a|img|link)\s[^>]*?\b(?:href|src)="([^"]*)"/g)].flatMap(([, target]) => {
      const url = new URL(target, ORIGIN + base + name);
      // The page for a missing file is rendered only in the browser.
      return url.origin !== ORIGIN || name === "404.html" || leadsSomewhere(url) ? [] : [`${name}: ${target}`];
    }),
  );
}
