// Usage: install.mjs PROJECT [--redis]. Installs the packages into a project, or upgrades them there, under their own
// names. They are on no registry, so the project keeps their tarballs, and needs this clone no longer.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildPublished, ENVIRONMENT, manifestOf, PUBLISHED, pnpm, ROOT, requireNode } from "./workspace.mjs";

const USAGE = "usage: node scripts/install.mjs PROJECT_FOLDER [--redis]";
const VENDOR = "vendor/puzzle-kit";
/** The one package that brings a Redis client. */
const CLUSTER = "@puzzle-kit/cluster";
const SECTIONS = ["dependencies", "devDependencies", "optionalDependencies"];

/** @param {string} project */
function openProject(project) {
  const file = join(project, "package.json");
  mkdirSync(project, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, '{\n  "private": true,\n  "type": "module"\n}\n');
  let manifest;
  try {
    manifest = manifestOf(project);
  } catch (error) {
    throw new Error(`cannot read ${file}: ${Object(error).message}`);
  }
  if (/^(puzzle-kit$|@puzzle-kit\/)/.test(manifest.name))
    throw new Error(`${project} is part of puzzle-kit; give the folder of your own project`);
  return manifest;
}

/**
 * Packs each package into the project, and gives its name and its tarball's. That holds a hash, since npm takes a file
 * that it has seen before from its cache.
 * @param {string[]} folders
 * @param {string} vendor
 */
function pack(folders, vendor) {
  const scratch = `node_modules/.packed-${process.pid}`;
  pnpm(
    [...folders.map((folder) => `--filter=./${folder}`), "pack", "--pack-destination", scratch],
    ["ignore", "ignore", 2],
  );
  mkdirSync(vendor, { recursive: true });
  // Many projects ignore *.tgz, and `npm ci` needs these.
  writeFileSync(join(vendor, ".gitignore"), "!*.tgz\n");
  const tarballs = folders.map(manifestOf).map(({ name, version }) => {
    const stem = `${name.slice(1).replace("/", "-")}-${version}`;
    const bytes = readFileSync(join(ROOT, scratch, `${stem}.tgz`));
    const file = `${stem}-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.tgz`;
    writeFileSync(join(vendor, file), bytes);
    return { name, file };
  });
  rmSync(join(ROOT, scratch), { recursive: true });
  return tarballs;
}

/**
 * Has npm install the tarballs, and says whether it did. If not, the project's manifest is left as it was.
 * @param {string} project
 * @param {{ name: string, file: string }[]} tarballs
 */
function addTo(project, tarballs) {
  const path = join(project, "package.json");
  const before = readFileSync(path, "utf8");
  const manifest = manifestOf(project);
  for (const { name, file } of tarballs) {
    const section = SECTIONS.find((each) => manifest[each]?.[name]) ?? "dependencies";
    manifest[section] = { ...manifest[section], [name]: `file:${VENDOR}/${file}` };
    // Without this, npm asks the registry even for a peer that it has, and anyone could publish under the name there.
    manifest.overrides = { ...manifest.overrides, [name]: `$${name}` };
  }
  writeFileSync(path, `${JSON.stringify(manifest, null, /^[ \t]+/m.exec(before)?.[0] ?? 2)}\n`);
  const { status } = spawnSync("npm", ["install", "--no-audit", "--no-fund"], {
    cwd: project,
    env: ENVIRONMENT,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) writeFileSync(path, before);
  return status === 0;
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({ options: { redis: { type: "boolean" } }, allowPositionals: true });
    if (positionals.length === 1) return { project: resolve(positionals[0]), redis: values.redis };
  } catch {}
  console.error(USAGE);
  process.exit(2);
}

function main() {
  const { project, redis } = readArguments();
  requireNode("installing");
  const manifest = openProject(project);
  const hasRedis = redis || SECTIONS.some((section) => manifest[section]?.[CLUSTER]);
  buildPublished();
  const vendor = join(project, VENDOR);
  const wanted = PUBLISHED.filter((folder) => hasRedis || manifestOf(folder).name !== CLUSTER);
  const isInstalled = addTo(project, pack(wanted, vendor));
  const inUse = JSON.stringify(manifestOf(project));
  for (const file of readdirSync(vendor)) {
    if (/^puzzle-kit-.*\.tgz$/.test(file) && !inUse.includes(file)) rmSync(join(vendor, file));
  }
  if (!isInstalled) throw new Error(`npm could not install the packages in ${project}`);
  console.log(`Installed in ${project}, ${hasRedis ? "with" : "without"} Redis. Commit ${VENDOR} with the project.`);
  if (manifest.type !== "module")
    console.log('To import the packages from .js or .ts files, run "npm pkg set type=module" there.');
}

try {
  main();
} catch (error) {
  console.error(`puzzle-kit: ${Object(error).message}`);
  process.exitCode = 1;
}
