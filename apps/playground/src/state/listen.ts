import { onScopeDispose } from "vue";

/** Listens on the window for as long as the calling view is open. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener);
  onScopeDispose(() => removeEventListener(type, listener));
}
