const NO_TEXT = /^(button|checkbox|radio|range|submit)$/;

/** Whether an element has its own use for keys, pastes and Undo. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !NO_TEXT.test(target.type);
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);
}
