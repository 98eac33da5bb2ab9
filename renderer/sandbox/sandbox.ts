import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { ModelView } from '../../electron/host/step-view';
import type { OracleBug } from '../../engine/core/options';
import type { EngineName } from '../../engine/core/trace';
import { call } from '../api';
import { useHost } from '../app/host-store';
import { withoutPasswords } from '../connection/passwords';
import { useAutosave } from '../workbench/autosave';
import { useJob, type Job } from '../workbench/job';
import { createResults, type Results, type Script } from '../workbench/results';

export interface Sandbox {
  /** Undefined until the sandbox has been read. */
  readonly model: ModelView | undefined;
  readonly history: string[];
  readonly sample: string | undefined;
  /** A table that is in the way of the sample, as after loading it once. */
  readonly clash: string | undefined;
  text: string;
  job: Job;
  /** Rebuilding the tables, which does not hold up Run. */
  restoration: Job;
  results: Results;
  run(script: Script): Promise<void>;
  /** Saves the text, and puts a script that is about to run into the history. */
  remember(script: Script): void;
  loadSample(): Promise<void>;
  resize(segments: number): Promise<void>;
  switchBug(bug: OracleBug, on: boolean): Promise<void>;
  empty(): Promise<void>;
}

export function useSandbox(engine: EngineName): Sandbox {
  const host = useHost();
  const model = shallowRef<ModelView>();
  const history = shallowRef<string[]>([]);
  const sample = ref<string>();
  const text = ref('');
  const [job, restoration, autosave, results] = [useJob(), useJob(), useAutosave(), createResults()];

  const clash = computed(() => {
    const created = [...(sample.value ?? '').matchAll(/create\s+table\s+(\w+)/gi)].map(([, name]) =>
      name?.toLowerCase(),
    );
    return results.tables?.find(({ name }) => created.includes(name.toLowerCase()))?.name;
  });

  function restore(): void {
    void restoration.run(async (id) => {
      const { tables } = await call('sandbox.run', { engine, sql: '', job: id });
      results.tables = tables;
    });
  }

  async function open(): Promise<void> {
    await autosave.flushAll();
    const opened = await call('sandbox.open', { engine });
    // The editor must start with the text: as an edit, Undo would take it away.
    if (!model.value) text.value = opened.text ?? '';
    model.value = opened.model;
    history.value = opened.history;
    sample.value = opened.sample;
    restore();
  }

  async function execute({ sql, offset }: Script): Promise<void> {
    const ran = await job.run((id) => call('sandbox.run', { engine, sql, job: id }));
    if (!ran) return;
    results.show(ran, offset);
    if (ran.bugs) model.value = { engine, bugs: ran.bugs };
    // The engine has gone with the statement. Rebuilding now lists the tables, and spares the next run the wait.
    if (ran.interrupted) restore();
  }

  function remember({ sql }: Script): void {
    void autosave.flush();
    const add = async (): Promise<unknown> =>
      (history.value = await call('sandbox.remember', { engine, sql: withoutPasswords(sql) }));
    if (sql.trim()) void host.attempt(add);
  }

  async function run(script: Script): Promise<void> {
    remember(script);
    await execute(script);
  }

  async function rebuild(change: () => Promise<unknown>): Promise<void> {
    // A rebuild that is under way is of no use now, and may be the very thing that hangs.
    restoration.stop();
    await host.attempt(async () => {
      await change();
      await open();
    });
  }

  const save = (draft: string): void =>
    autosave.schedule(() => call('sandbox.draft', { engine, text: withoutPasswords(draft) }));
  watch(text, (draft) => model.value && save(draft), { flush: 'sync' });
  host.whenBack(() => host.attempt(open));
  void host.attempt(open);

  return reactive({
    ...{ model, history, sample, clash, text, job, restoration, results, run, remember },
    loadSample: () => execute({ sql: sample.value ?? '' }),
    resize: (segments: number) => rebuild(() => call('sandbox.resize', { segments })),
    switchBug: (bug: OracleBug, on: boolean) => execute({ sql: `exec lab.bug_${on ? 'on' : 'off'}(${bug})` }),
    empty: () => rebuild(() => call('sandbox.empty', { engine }).then(() => results.clear())),
  });
}
