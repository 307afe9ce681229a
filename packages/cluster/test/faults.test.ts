import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { connectCluster, serveCounts } from "@puzzle-kit/cluster";
import { countInParallel } from "@puzzle-kit/parallel";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { copyToy, starts, TOY, temporary, toyTotal, until } from "../../parallel/test/support.js";
import { freePort, hasRedis, PASSWORD, startRedis, urlOf } from "./redis.js";

const UNITS = 24;

function startWorker(url: string, plugin = TOY) {
  const said = [];
  const controller = new AbortController();
  const options = {
    plugins: { toy: plugin },
    threads: 1,
    signal: controller.signal,
    onMessage: (text) => said.push(text),
  };
  const ended = serveCounts(url, options).catch((error) => error);
  onTestFinished(async () => {
    controller.abort();
    await ended;
  });
  return { said, ended };
}

/** A count that halts half way, until `open` is called. */
async function startCount(url: string, plugin = TOY) {
  const path = temporary();
  const said = [];
  const runner = await connectCluster(url, { onMessage: (text) => said.push(text) });
  onTestFinished(() => runner.close());
  const spec = { units: UNITS, gate: path("gate"), gateFrom: UNITS / 2, log: path("log") };
  return {
    said,
    ended: countInParallel(plugin, { spec }, { runner }).catch((error) => error),
    halted: () => until(() => starts(path("log")).some(({ unit }) => unit >= UNITS / 2)),
    open: () => writeFileSync(path("gate"), ""),
  };
}

function adminOf(url: string) {
  const admin = new Redis(url).on("error", () => {});
  onTestFinished(() => admin.disconnect());
  return admin;
}

const heard = ({ said }, pattern: RegExp) => until(() => said.some((text) => pattern.test(text)));
const EXACT = { total: toyTotal(UNITS) };

describe.skipIf(!hasRedis && !process.env.CI)("on redis-server", () => {
  it.each([
    ["OOM", (admin) => admin.config("SET", "maxmemory", 1), (admin) => admin.config("SET", "maxmemory", 0)],
    [
      "READONLY",
      async (admin) => admin.replicaof("127.0.0.1", await freePort()),
      (admin) => admin.replicaof("NO", "ONE"),
    ],
    [
      "MISCONF",
      async (admin) => {
        // A folder in the snapshot's place makes the save fail.
        mkdirSync(`${(await admin.config("GET", "dir"))[1]}/dump.rdb`);
        await admin.config("SET", "save", "3600 1");
        await admin.bgsave();
        await until(() => admin.ping().then(() => false, Boolean));
      },
      async (admin) => {
        rmSync(`${(await admin.config("GET", "dir"))[1]}/dump.rdb`, { recursive: true });
        await admin.bgsave();
      },
    ],
  ])("the count and its workers report %s, and wait it out", async (fault, begin, end) => {
    const { url } = await startRedis("no");
    const [admin, worker, count] = [adminOf(url), startWorker(url), await startCount(url)];
    await count.halted();
    await begin(admin);
    count.open();
    const late = await startCount(url);
    late.open();
    for (const party of [count, worker, late]) await heard(party, new RegExp(`${fault}.*waiting`));
    await end(admin);
    expect([await count.ended, await late.ended]).toMatchObject([EXACT, EXACT]);
    expect(worker.said.filter((text) => /failed|refused/.test(text))).toEqual([]);
  });

  it("outlives connections that drop halfway through a pipeline", async () => {
    const { port } = await startRedis("no");
    const cuts = new Set(["smembers", "expire", "hmget"]);
    // Lets the first reply of a pipeline through, and hangs up.
    const proxy = createServer((client) => {
      const server = connect(port, "127.0.0.1");
      let isCut = false;
      client.on("data", (bytes) => {
        const commands = [...bytes.toString().matchAll(/\*\d+\r\n\$\d+\r\n(\w+)/g)];
        isCut ||= commands.length > 1 && commands.some(([, name]) => cuts.delete(name));
        server.write(bytes);
      });
      server.on("data", (bytes) =>
        isCut ? client.end(bytes.subarray(0, bytes.indexOf("\n") + 1)) : client.write(bytes),
      );
      for (const socket of [client, server]) socket.on("error", () => {});
      client.on("close", () => server.destroy());
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    onTestFinished(() => void proxy.close());
    const url = urlOf(proxy.address().port);
    const [worker, count] = [startWorker(url), await startCount(url)];
    count.open();
    expect(await count.ended).toMatchObject(EXACT);
    expect(cuts.size).toBe(0);
    for (const party of [count, worker]) await heard(party, /lost the connection/);
  });

  it("queues again the units of a list that Redis has lost", async () => {
    const { url } = await startRedis("no");
    const [admin, count] = [adminOf(url), await startCount(url)];
    await admin.del(await until(async () => (await admin.keys("*:wait"))[0]));
    count.open();
    startWorker(url);
    expect(await count.ended).toMatchObject(EXACT);
    await heard(count, /queued again.*noeviction/);
  });

  it.each(["", PASSWORD])("ends when Redis comes back wanting another password than %j", async (password) => {
    const redis = await startRedis("no");
    await redis.kill();
    const kill = await redis.launch("--requirepass", password);
    const url = urlOf(redis.port, password);
    const [worker, count] = [startWorker(url), await startCount(url)];
    await count.halted();
    await kill();
    await redis.launch("--requirepass", "changed");
    expect([await count.ended, await worker.ended]).toMatchObject([
      { code: "IO", message: expect.stringMatching(/password is wrong or missing.*run the count again/) },
      { code: "IO", message: expect.stringMatching(/password is wrong or missing.*start the worker again/) },
    ]);
  });

  it("is refused by workers whose imports or data differ", async () => {
    const { url } = await startRedis("no");
    const rule = "{ variables: range(30), check: (x) => x.filter(Boolean).length === k }";
    const [plugin, same, ...others] = [
      ["", 2],
      ["", 2],
      ["// edited", 2],
      ["", 3],
    ].map(([helper, k]) => {
      const path = temporary();
      writeFileSync(path("helper.mjs"), helper);
      writeFileSync(path("k"), String(k));
      return copyToy(path("toy.mjs"), (source) =>
        `import "./helper.mjs"; import { readFileSync } from "node:fs";
        const k = Number(readFileSync(new URL("k", import.meta.url)));
        ${source}`.replace(
          /model: .*/,
          `model: () => defineModel({ domains: range(30).map(() => [0, 1]), constraints: [${rule}] }),`,
        ),
      );
    });
    const count = await startCount(url, plugin);
    count.open();
    for (const other of others) startWorker(url, other);
    await heard(count, /refuses.*helper\.mjs/);
    await heard(count, /refuses.*a rule gives other answers/);
    startWorker(url, same);
    expect(await count.ended).toMatchObject(EXACT);
  });
});

it("names the host to a TLS server", async () => {
  const names = [];
  const SNICallback = (name, done) => done(new Error(String(names.push(name))));
  const server = createTlsServer({ SNICallback }).listen(0, "localhost");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  await expect(connectCluster(`rediss://localhost:${server.address().port}`)).rejects.toMatchObject({ code: "IO" });
  expect(names[0]).toBe("localhost");
});

it.each([
  [connectCluster, { password: "sesame" }, /goes in the URL/],
  [connectCluster, { provedOnly: true }, /give it to countInParallel/],
  [connectCluster, console.error, /\{ onMessage \}/],
  [serveCounts, undefined, /\{ plugins, threads/],
  [serveCounts, { plugin: TOY }, /plugins: \{ name/],
  [serveCounts, { plugins: [TOY] }, /each name the URL or path/],
  [serveCounts, { plugins: { toy: { name: "toy" } } }, /each name the URL or path/],
  [serveCounts, { plugins: {}, timeoutMs: 5 }, /AbortSignal\.timeout/],
])("refuses misshapen options, case %#", async (call, options, message) => {
  await expect(call(urlOf(await freePort()), options)).rejects.toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringMatching(message),
  });
});
