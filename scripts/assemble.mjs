// Usage: assemble.mjs prepare|prepack. An install from a git URL takes the root package alone, so this builds the
// workspace and gathers it under dist/, with `puzzle-kit/core` in place of `@puzzle-kit/core`.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPublished, ROOT } from "./workspace.mjs";

/** The command's bundle wraps long lines, even inside a string. */
const SCOPE = new RegExp([..."@puzzle-kit/"].join("(?:\\\\\n)?"), "g");

// npm runs `prepare` for a git install and pnpm runs `prepack`. pnpm also runs `prepare` on every plain install,
// the one below included.
const isPnpm = process.env.npm_config_user_agent?.startsWith("pnpm") ?? false;
if (isPnpm === (process.argv[2] === "prepack")) {
  buildPublished();
  const dist = join(ROOT, "dist");
  rmSync(dist, { recursive: true, force: true });
  for (const name of readdirSync(join(ROOT, "packages"))) {
    cpSync(join(ROOT, "packages", name, "dist"), join(dist, name), { recursive: true });
  }
  for (const part of ["bin.js", "dist"])
    cpSync(join(ROOT, "apps/cli", part), join(dist, "cli", part), { recursive: true });
  for (const file of readdirSync(dist, { recursive: true }).map((name) => join(dist, String(name)))) {
    if (/\.[jt]s$/.test(file)) writeFileSync(file, readFileSync(file, "utf8").replace(SCOPE, "puzzle-kit/"));
  }
}
