// The public surface is kept for good. After a deliberate addition, record it with `npm run check -- api-report -u`.
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { LIBRARIES, ROOT, run } from "./support.js";

const entry = (name) => join(ROOT, "packages", name, "dist/index.d.ts");
const program = ts.createProgram(LIBRARIES.map(entry), { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

test.each(LIBRARIES)("the exports of %s are the recorded ones", async (name) => {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry(name))));
  const report = exported
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .map((symbol) => {
      const { declarations } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const texts = declarations.map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
      return `// ${symbol.name}\n${texts.join("\n").replaceAll(/^export (declare )?/gm, "")}\n`;
    });
  await expect(report.join("\n")).toMatchFileSnapshot(join(ROOT, "packages", name, "api-report.txt"));
});

test("the commands and flags are the recorded ones", async () => {
  const cli = (...words) => run(ROOT, process.execPath, "apps/cli/bin.js", ...words);
  const flags = (...words) =>
    [...cli(...words, "--help").matchAll(/^ {2}(?:-\w, )?(--[\w-]+(?: <[^>]+>)?)/gm)].map((match) => match[1]);
  const commands = [
    ...cli("--help")
      .split("Commands:")[1]
      .split("\n\n")[0]
      .matchAll(/^ {2}(\w+)/gm),
  ].map((match) => match[1]);
  const puzzles = JSON.parse(cli("list", "--format", "json")).map(({ name }) => name);
  const report = [
    ...commands.filter((command) => command !== "help").map((command) => `${command}: ${flags(command).join(", ")}`),
    ...puzzles.map((puzzle) =>
      `${puzzle}: ${flags("solve", puzzle)
        .filter((flag) => !flags("solve").includes(flag))
        .join(", ")}`.trim(),
    ),
  ];
  await expect(`${report.join("\n")}\n`).toMatchFileSnapshot(join(ROOT, "apps/cli/api-report.txt"));
});
