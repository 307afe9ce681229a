/** Write's editor, and the way to replace its code. */
export function editing(page) {
  const editor = page.getByRole("textbox", { name: "Code" });
  return {
    editor,
    async type(code) {
      // `fill` selects through the DOM, and an editor that has just got the focus may put its own cursor back.
      await editor.press("Control+a");
      // Pasted, so that the editor adds no bracket or indent of its own.
      await editor.evaluate((element, text) => {
        const clipboardData = { getData: () => text };
        element.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      }, code);
    },
  };
}
