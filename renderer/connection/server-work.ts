import { computed, reactive, watch } from 'vue';
import type { ServerView } from '../../electron/host/connection/remote-session';
import { call } from '../api';
import { useJob, type Job } from '../workbench/job';
import { createResults, type Results, type Script } from '../workbench/results';
import { useServer } from './server-store';

/** A workbench's runs on the real server. Their results are kept apart from the model's. */
export interface ServerWork {
  readonly server: ServerView | undefined;
  readonly known: boolean;
  job: Job;
  results: Results;
  run(script: Script): Promise<void>;
}

export function useServerWork(onRun: (script: Script) => void): ServerWork {
  const store = useServer();
  const [job, results] = [useJob(), createResults(true)];
  watch(
    () => store.current?.id,
    () => {
      job.abandon();
      results.clear();
    },
  );

  async function run(script: Script): Promise<void> {
    onRun(script);
    const id = store.current?.id ?? '';
    const ran = await job.run((jobId) => call('connection.run', { id, sql: script.sql, job: jobId }));
    if (!ran) return;
    const explained = ran.statements.some(({ trace }) => trace);
    results.show(ran, script.offset, explained ? 'plan' : 'output');
  }

  return reactive({ server: computed(() => store.current), known: computed(() => store.known), job, results, run });
}
