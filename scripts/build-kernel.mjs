// Usage: build-kernel.mjs SOURCE OUTPUT. Compiles AssemblyScript into a module that holds the bytes as text,
// which Node, Deno and browsers all load alike. Hexadecimal compresses to two thirds of what base 64 does.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import asc from "assemblyscript/asc";

const [source, output] = process.argv.slice(2);
const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--outFile", "kernel.wasm"];
const { error } = await asc.main([source, ...flags], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    mkdirSync(dirname(output), { recursive: true });
    const text = Buffer.from(bytes).toString("hex");
    writeFileSync(output, `// Built from ${source}.\nexport const KERNEL_HEX: string = "${text}";\n`);
  },
});
if (error) process.exitCode = 1;
