// Usage: build-kernel.mjs [--FLAG...] SOURCE OUTPUT [SOURCE OUTPUT...]. Compiles AssemblyScript into a module that holds
// the bytes as text, which Node, Deno and browsers all load alike. Each letter is 40 past its byte, so that the common
// bytes print: that compresses to two thirds of what base 64 does.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import asc from "assemblyscript/asc";

const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--outFile", "kernel.wasm"];
const words = process.argv.slice(2);
while (words[0].startsWith("--")) flags.push(...words.splice(0, 1));
while (words.length > 0) {
  const [source, output] = words.splice(0, 2);
  const { error } = await asc.main([source, ...flags], {
    stderr: process.stderr,
    writeFile(_name, bytes) {
      mkdirSync(dirname(output), { recursive: true });
      const text = JSON.stringify(Buffer.from(Buffer.from(bytes).map((byte) => byte + 40)).toString("latin1"));
      writeFileSync(output, `// Built from ${source}.\nexport const KERNEL_TEXT: string = ${text};\n`);
    },
  });
  if (error) process.exitCode = 1;
}
