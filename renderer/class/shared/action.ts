import { reactive } from 'vue';
import { messageOf } from '../../api';

interface Action {
  busy: boolean;
  error?: string;
  /** Resolves to whether the work succeeded. A second click while it runs does nothing. */
  run(work: () => Promise<unknown>): Promise<boolean>;
}

/** Work behind a button, whose failure is shown beside that button. */
export function useAction(): Action {
  const action: Action = reactive({
    busy: false,
    async run(work: () => Promise<unknown>) {
      if (action.busy) return false;
      action.busy = true;
      action.error = undefined;
      try {
        await work();
      } catch (error) {
        action.error = messageOf(error);
      }
      action.busy = false;
      return action.error === undefined;
    },
  });
  return action;
}
