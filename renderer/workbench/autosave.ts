import { defineStore } from 'pinia';
import { onScopeDispose, watch } from 'vue';
import { useHost } from '../app/host-store';

const PAUSE_MS = 400;

interface Autosave {
  /** Replaces the save that is waiting. */
  schedule(save: () => Promise<unknown>): void;
  flush(): Promise<void>;
  /** Flushes every editor, closed ones too. Text that is read before this ends may be out of date. */
  flushAll(): Promise<unknown>;
}

interface Editor {
  flush: () => Promise<void>;
  unsaved: () => boolean;
}

/** Outlives the pages, so that text typed while the host was away is saved even if its editor has closed. */
const useEditors = defineStore('editors', () => {
  const host = useHost();
  const editors = new Set<Editor>();
  const flushAll = (): Promise<unknown> => Promise.all([...editors].map(({ flush }) => flush()));
  watch(() => host.lost, flushAll);
  document.addEventListener('visibilitychange', () => void flushAll());
  // A long text cannot be sent once the page is hidden, and none can while the host is away.
  window.addEventListener('beforeunload', (event) => {
    if (host.lost && [...editors].some(({ unsaved }) => unsaved())) event.preventDefault();
    void flushAll();
  });
  return { editors, flushAll };
});

/** Saves after a pause in typing, and at once when the page goes away. A failed save is tried again. */
export function useAutosave(): Autosave {
  const host = useHost();
  const { editors, flushAll } = useEditors();
  let pending: (() => Promise<unknown>) | undefined;
  let latest: typeof pending;
  let sending: Promise<unknown> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  async function send(save: () => Promise<unknown>): Promise<void> {
    if ((await host.attempt(save)) === undefined && save === latest) pending = save;
  }

  async function flush(): Promise<void> {
    clearTimeout(timer);
    if (pending) sending = send(pending);
    pending = undefined;
    await sending;
    // A save that the host itself refused would only be refused again.
    if (closed && !host.lost) editors.delete(editor);
  }

  const editor: Editor = { flush, unsaved: () => pending !== undefined };
  editors.add(editor);
  onScopeDispose(() => {
    closed = true;
    void flush();
  });

  return {
    schedule(save) {
      pending = latest = save;
      clearTimeout(timer);
      timer = setTimeout(() => void flush(), PAUSE_MS);
    },
    flush,
    flushAll,
  };
}
