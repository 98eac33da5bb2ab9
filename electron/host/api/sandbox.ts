import { z } from 'zod';
import type { EngineName } from '../../../engine/core/trace';
import type { Supervision } from '../../../engine/runner';
import type { LabState } from '../../../engine/state';
import { Turns } from '../../../engine/turns';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import { keepShown, toRunView, type RunView } from '../run-view';
import type { Services } from '../services';
import type { ModelView } from '../step-view';
import {
  bugSchema,
  SANDBOX_DATABASE,
  SANDBOX_EDITOR,
  segmentsSchema,
  type SandboxDatabase,
  type SandboxEditor,
} from '../storage/formats';
import type { StoredFile } from '../storage/stored-file';
import { scriptSchema } from './steps';

const inSandbox = z.object({ engine: z.enum(['greenplum', 'oracle']) });
const jobInSandbox = inSandbox.extend({ job: jobSchema });

const HISTORY_ENTRIES = 100;
const HISTORY_ENTRY_CHARACTERS = 20_000;
const JOURNAL_CHARACTERS = 50_000_000;

const emptyDatabase = (): SandboxDatabase => ({ segments: 3, bugs: bugSchema.options, journal: [] });

function stateOf(engine: EngineName, { segments, journal }: SandboxDatabase): LabState {
  // Switching a bug is a statement in the journal, so a replay starts with both on.
  return {
    options: engine === 'greenplum' ? { engine, segments } : { engine, bugs: bugSchema.options },
    setup: [],
    journal,
  };
}

export function sandboxApi({ study, data, jobs, library, newRunner }: Services) {
  const runner = newRunner();
  // A run reads the journal and adds to it, so a second tab must wait for both.
  const turns = new Turns();

  async function files(
    engine: EngineName,
  ): Promise<{ editor: StoredFile<SandboxEditor>; database: StoredFile<SandboxDatabase> }> {
    const name = `${(await study()).folder}/sandbox-${engine}`;
    return {
      editor: data.file(`${name}-editor.json`, SANDBOX_EDITOR, (): SandboxEditor => ({ history: [] })),
      database: data.file(`${name}-database.json`, SANDBOX_DATABASE, emptyDatabase),
    };
  }

  async function run(engine: EngineName, sql: string, supervision: Supervision): Promise<RunView> {
    const { database } = await files(engine);
    const before = stateOf(engine, await database.read());
    if (sql !== '' && before.journal.reduce((size, { statement }) => size + statement.length, 0) > JOURNAL_CHARACTERS) {
      throw new Error(`A sandbox remembers up to ${JOURNAL_CHARACTERS / 1e6} MB of statements. Empty it to go on.`);
    }
    const result = await runner.run(before, sql, { ...supervision, inspect: true, keep: keepShown() });
    const view = toRunView(result);
    const added = result.state.journal.slice(before.journal.length);
    if (added.length > 0) {
      await database.update((stored) => {
        stored.journal = stored.journal.concat(added);
        stored.bugs = view.bugs ?? stored.bugs;
      });
    }
    return view;
  }

  return {
    'sandbox.open': procedure(inSandbox, async ({ engine }) => {
      const { editor, database } = await files(engine);
      const { segments, bugs } = await database.read();
      const model: ModelView = engine === 'greenplum' ? { engine, segments } : { engine, bugs };
      const sample = (await library.courses()).find((course) => course.engine === engine && course.sample)?.sample;
      return { ...(await editor.read()), model, sample };
    }),

    /** An empty script restores the tables and lists them. */
    'sandbox.run': procedure(jobInSandbox.extend({ sql: scriptSchema }), ({ engine, sql, job }) =>
      jobs.run(job, (supervision) => turns.take(() => run(engine, sql, supervision), supervision.signal)),
    ),

    'sandbox.draft': procedure(inSandbox.extend({ text: scriptSchema }), async ({ engine, text }) =>
      (await files(engine)).editor.update((stored) => (stored.text = text)),
    ),

    'sandbox.remember': procedure(inSandbox.extend({ sql: scriptSchema }), async ({ engine, sql }) => {
      const { editor } = await files(engine);
      if (sql.length <= HISTORY_ENTRY_CHARACTERS) {
        await editor.update(
          (stored) => (stored.history = [...new Set([sql, ...stored.history])].slice(0, HISTORY_ENTRIES)),
        );
      }
      return (await editor.read()).history;
    }),

    /** The journal is replayed on the new cluster, so the tables stay. */
    'sandbox.resize': procedure(z.object({ segments: segmentsSchema }), async ({ segments }) =>
      (await files('greenplum')).database.update((stored) => (stored.segments = segments)),
    ),

    'sandbox.empty': procedure(inSandbox, async ({ engine }) =>
      (await files(engine)).database.update((stored) =>
        Object.assign(stored, emptyDatabase(), { segments: stored.segments }),
      ),
    ),
  };
}
