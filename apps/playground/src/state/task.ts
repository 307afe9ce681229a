import { onScopeDispose, type Ref, shallowReactive } from "vue";
import { STOPPED } from "../client/worker-client.js";
import type { Fault } from "../protocol/faults.js";

export interface Task {
  readonly busy: boolean;
  /** Whether the reader stopped the latest job. */
  readonly stopped: boolean;
  readonly fault: Fault | undefined;
  /** Ends the job in hand and starts this one; without one, it only clears the task. Says whether the job finished. */
  run(job?: () => Promise<unknown>): Promise<boolean>;
  stop(): void;
}

/** The state of one kind of work, for a view to show. `tasks` holds it for as long as the view is open. */
export function createTask(tasks: Ref<readonly Task[]>, interrupt: () => void): Task {
  let latest = 0;
  const task = shallowReactive({
    busy: false,
    stopped: false,
    fault: undefined as Fault | undefined,
    async run(job?: () => Promise<unknown>) {
      const ticket = ++latest;
      interrupt();
      Object.assign(task, { busy: job !== undefined, stopped: false, fault: undefined });
      try {
        await job?.();
        return ticket === latest;
      } catch (reason) {
        if (ticket !== latest) return false;
        if (reason !== STOPPED) task.fault = reason as Fault;
        interrupt();
        return false;
      } finally {
        if (ticket === latest) task.busy = false;
      }
    },
    stop() {
      if (!task.busy) return;
      task.run();
      task.stopped = true;
    },
  });
  tasks.value = [...tasks.value, task];
  onScopeDispose(() => {
    task.run();
    tasks.value = tasks.value.filter((other) => other !== task);
  });
  return task;
}
