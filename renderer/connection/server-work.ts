import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue';
import type { ServerView } from '../../electron/host/connection/remote-session';
import type { RunView } from '../../electron/host/run-view';
import { call } from '../api';
import { useHost } from '../app/host-store';
import type { Place } from '../sandbox/sandbox';
import { useAutosave } from '../workbench/autosave';
import { useJob } from '../workbench/job';
import { createResults, type Script } from '../workbench/results';
import { useServer } from './server-store';

/** A workbench on the real server. What is typed there stays in the host's memory, and is never saved. */
interface ServerWork extends Place {
  readonly server: ServerView | undefined;
  readonly known: boolean;
}

export function useServerWork(): ServerWork {
  const [host, store] = [useHost(), useServer()];
  // Leaving stops the server at once. This comes first, as the job is forgotten when it is disposed of.
  onScopeDispose(() => job.stop());
  const [job, autosave, results] = [useJob(), useAutosave(), createResults(true)];
  const opened = ref(false);
  const text = ref('');
  const history = shallowRef<string[]>([]);

  async function readEditor(): Promise<void> {
    await autosave.flushAll();
    const editor = await call('connection.editor', {});
    if (!opened.value) text.value = editor.text;
    [history.value, opened.value] = [editor.history, true];
  }

  function present(ran: RunView | undefined, offset?: number): void {
    if (ran) results.show(ran, offset, ran.statements.some(({ trace }) => trace) ? 'plan' : 'output');
    void host.attempt(readEditor);
  }

  async function run({ sql, offset }: Script): Promise<void> {
    const id = store.current?.id ?? '';
    present(await job.run((jobId) => call('connection.run', { id, sql, job: jobId })), offset);
  }

  async function clearHistory(): Promise<void> {
    await host.attempt(() => call('connection.clearHistory', {}).then(readEditor));
  }

  watch(
    () => store.current?.id,
    () => {
      job.lookAway();
      results.clear();
    },
  );
  watch(
    () => store.run?.job,
    async (id) => {
      if (!store.run || id === job.last || job.busy) return;
      present(await job.follow(store.run, (jobId) => call('connection.result', { job: jobId })));
    },
    { immediate: true },
  );
  watch(text, (draft) => opened.value && autosave.schedule(() => call('connection.draft', { text: draft })), {
    flush: 'sync',
  });
  host.whenBack(() => host.attempt(readEditor));
  void host.attempt(readEditor);

  return reactive({
    ...{ text, history, job, results, run, clearHistory },
    server: computed(() => store.current),
    known: computed(() => store.known && opened.value),
    // The server's bar shows it.
    transaction: undefined,
  });
}
