import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { temporary, until } from "../../parallel/test/support.js";

export const PASSWORD = "open-sesame";
export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

/** Listens on a free loopback port, and never answers. */
export async function silentServer() {
  const server = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, port: server.address().port };
}

export async function freePort() {
  const { server, port } = await silentServer();
  await once(server.close(), "close");
  return port;
}

export const urlOf = (port, password = PASSWORD) => `redis://:${password}@127.0.0.1:${port}`;

export async function startRedis(persistence = "yes") {
  const port = await freePort();
  const settings = {
    port,
    bind: "127.0.0.1",
    dir: temporary()(),
    requirepass: PASSWORD,
    appendonly: persistence,
    save: "",
  };
  const words = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  async function launch(...more: string[]) {
    const server = spawn("redis-server", [...words, ...more]);
    const closed = once(server, "close");
    const kill = async () => void (server.kill("SIGKILL") && (await closed));
    onTestFinished(kill);
    let log = "";
    server.stdout.on("data", (text) => {
      log += text;
    });
    await until(() => log.includes("Ready to accept connections"));
    return kill;
  }
  return { port, url: urlOf(port), kill: await launch(), launch };
}
