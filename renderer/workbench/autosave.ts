import { onScopeDispose, watch } from 'vue';
import { useHost } from '../app/host-store';

const PAUSE_MS = 400;

export interface Autosave {
  /** Replaces the save that is waiting. */
  schedule(save: () => Promise<unknown>): void;
  flush(): Promise<void>;
}

/** Saves after a pause in typing, and at once when the page goes away. A failed save is tried again. */
export function useAutosave(): Autosave {
  const host = useHost();
  let pending: (() => Promise<unknown>) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    clearTimeout(timer);
    const save = pending;
    pending = undefined;
    if (save && (await host.attempt(save)) === undefined) pending ??= save;
  }

  const flushNow = (): void => void flush();
  watch(() => host.lost, flushNow);
  document.addEventListener('visibilitychange', flushNow);
  onScopeDispose(() => {
    document.removeEventListener('visibilitychange', flushNow);
    flushNow();
  });

  return {
    schedule(save) {
      pending = save;
      clearTimeout(timer);
      timer = setTimeout(flushNow, PAUSE_MS);
    },
    flush,
  };
}
