import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const APP = fileURLToPath(new URL("../../..", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Runs a script of the site's build, in production mode whatever the test runner has set. */
export function node(args, env = {}) {
  const options = { cwd: APP, env: { ...process.env, NODE_ENV: "production", ...env } };
  return promisify(execFile)(process.execPath, args, options);
}

/** Gives the folder, and the means to remove it. */
export async function buildSite(env = {}) {
  const folder = await mkdtemp(join(tmpdir(), "puzzle-kit-site-"));
  await node(["node_modules/vitepress/bin/vitepress.js", "build", "--outDir", folder], env);
  return { folder, remove: () => rm(folder, { recursive: true }) };
}

/** Serves a built site on loopback as the plainest of hosts would: files, and no special header. */
export async function serveSite(folder, base = "/") {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(base.length));
    requests.push(path);
    if (!path.startsWith(base) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(await readFile(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    requests,
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
