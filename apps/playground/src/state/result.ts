import { type Ref, shallowRef, watch } from "vue";

/** Holds a result for as long as the inputs that it came from, which are plain JSON, stay the same. */
export function useResult<Result>(inputs: () => unknown): Ref<Result | undefined> {
  const result = shallowRef<Result>();
  const forget = (): void => {
    result.value = undefined;
  };
  watch(() => JSON.stringify(inputs()), forget, { flush: "sync" });
  return result;
}
