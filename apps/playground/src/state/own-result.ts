import type { Ref } from "vue";
import { useResult } from "./result.js";
import { useSession } from "./session.js";

/** Holds a result about a problem. A problem only names the editor's puzzle, so that one's code is an input too. */
export function useOwnResult<Result>(inputs: () => unknown): Ref<Result | undefined> {
  const { approved } = useSession();
  return useResult<Result>(() => [approved.value?.code, inputs()]);
}
