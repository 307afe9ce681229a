import type { Directive } from "vue";

const CONTROLS = "button:enabled, input:enabled, select:enabled, [tabindex='0']";

const observers = new WeakMap<HTMLElement, MutationObserver>();

const isUsable = (element: Element): boolean => element.isConnected && !element.matches(":disabled");

/** When the focused control vanishes or is disabled, the focus goes to the nearest one left, and not to the page. */
export const vKeepFocus: Directive<HTMLElement> = {
  mounted(root) {
    /** The focused control, and the elements around it from the inside out. */
    let trail: Element[] = [];

    function settle(): void {
      const [held, ...around] = trail;
      const active = document.activeElement;
      if (!held || (active === held && isUsable(held))) return;
      trail = [];
      if (isUsable(held) || (active !== held && active !== document.body)) return;
      const near = around.map((element) => element.isConnected && element.querySelector<HTMLElement>(CONTROLS));
      near.find((control) => control !== null && control !== false)?.focus({ preventScroll: true });
    }

    root.addEventListener("focusin", (event) => {
      trail = event.composedPath().filter((target): target is Element => target instanceof Element);
    });
    // A control that is being removed loses the focus first, while it is still there.
    root.addEventListener("focusout", () => queueMicrotask(settle));
    const observer = new MutationObserver(settle);
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    observers.set(root, observer);
  },
  unmounted: (root) => observers.get(root)?.disconnect(),
};
