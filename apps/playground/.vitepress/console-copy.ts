import type { MarkdownOptions } from "vitepress";

type Transformer = NonNullable<MarkdownOptions["codeTransformers"]>[number];
type Element = Parameters<NonNullable<Transformer["code"]>>[0];
type Child = Element["children"][number];

const PROMPT = "$ ";

const text = (value: string): Child => ({ type: "text", value });

/** VitePress's copy button leaves out whatever has this class. */
function uncopied(...children: Child[]): Child {
  return { type: "element", tagName: "span", properties: { class: "vp-copy-ignore" }, children };
}

/** Makes the copy button of a `console` block take its commands alone, without prompts or output. */
export const consoleCopy: Transformer = {
  code(block) {
    if (this.options.lang !== "console") return;
    const sources = this.source.split("\n");
    const lines = block.children.filter((child) => child.type === "element");
    block.children = lines.flatMap((line, index): Child[] => {
      const lineBreak = index > 0 ? [text("\n")] : [];
      if (!sources[index].startsWith(PROMPT)) return [uncopied(...lineBreak, line)];
      const children = [uncopied(text(PROMPT)), text(sources[index].slice(PROMPT.length))];
      const command: Child = {
        ...line,
        properties: { ...line.properties, style: "color: var(--vp-c-text-1)" },
        children,
      };
      return [...lineBreak, command];
    });
  },
};
