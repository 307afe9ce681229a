// The members of core's classes that nothing outside its bundle can see. A user's minifier cannot know that, so the
// build shortens them, which takes about 3% off a page's download.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";

/** Classes whose objects reach users, or the kinds of another copy of core. */
const SHARED = /^(PuzzleKitError|SearchStoppedError|Budget|Digest|Memory|ChoiceIndex|Linear)$/;

/**
 * A name stays if it is also that of anything but a member of an unshared class: of an interface's member, an object's
 * field, a string, or something built in. Everything that crosses the bundle's edge is one of those.
 * @param {string} folder
 */
export function innerNames(folder) {
  const library = dirname(createRequire(import.meta.url).resolve("typescript"));
  const builtIn = readdirSync(library).filter((name) => /^lib\.(es.*|dom)\.d\.ts$/.test(name));
  const kept = new Set(
    builtIn.flatMap((name) => readFileSync(join(library, name), "utf8").match(/\w+(?=\??[(:<])/g) ?? []),
  );
  const members = new Set();
  /** @param {ts.Node} node */
  const visit = (node) => {
    const { name, parent } = /** @type {ts.NamedDeclaration} */ (node);
    const owner = ts.isParameterPropertyDeclaration(node, parent) ? parent.parent : ts.isClassElement(node) && parent;
    if (ts.isStringLiteral(node)) for (const word of node.text.split(" ")) kept.add(word);
    else if (name && owner && ts.isClassLike(owner)) {
      const isPrivate = ts.getCombinedModifierFlags(/** @type {ts.Declaration} */ (node)) & ts.ModifierFlags.Private;
      (SHARED.test(owner.name?.text ?? "") && !isPrivate ? kept : members).add(name.getText());
    } else if (name && (ts.isTypeElement(node) || ts.isObjectLiteralElement(node))) kept.add(name.getText());
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)))) {
    if (file.endsWith(".ts"))
      visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  }
  return new RegExp(`^(${[...members].filter((name) => /^\w+$/.test(name) && !kept.has(name)).join("|")})$`);
}
