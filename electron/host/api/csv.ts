import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { choicesSchema, CSV_LIMITS } from '../csv/choices';
import type { CsvFile } from '../csv/csv-file';
import { distributionSchema, keySchema, loadTable, spreadOf } from '../csv/load';
import { t } from '../csv/messages';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import { toRunView } from '../run-view';
import type { Sandbox } from '../sandbox/sandbox';
import type { Services } from '../services';

const EXAMPLE_ROWS = 4;
const EXAMPLE_CHARACTERS = 40;
/** For files whose dialog was never closed, as after a reload. */
const FILES_KEPT = 2;

const ofFile = z.object({ file: z.string().max(64) });
const asChosen = ofFile.extend({ choices: choicesSchema });

/** A part of the sandbox's API. A file is sent once, and kept in memory until its dialog closes. */
export function csvApi(
  { jobs }: Services,
  sandboxOf: () => Promise<Sandbox>,
  announced: <Result>(work: Promise<Result>) => Promise<Result>,
) {
  const files = new Map<string, CsvFile>();

  function fileOf(id: string): CsvFile {
    const file = files.get(id);
    if (!file) throw new Error(t('The lab no longer has this file. Choose it again.'));
    return file;
  }

  return {
    'csv.open': procedure(
      z.object({
        text: z.string().max(CSV_LIMITS.megabytes * 1e6, {
          error: () => t('A CSV file may have up to {megabytes} MB.', { megabytes: CSV_LIMITS.megabytes }),
        }),
      }),
      async ({ text }) => {
        const id = randomUUID();
        files.set(id, new (await import('../csv/csv-file')).CsvFile(text));
        for (const old of [...files.keys()].slice(0, -FILES_KEPT)) files.delete(old);
        return id;
      },
    ),

    'csv.close': procedure(ofFile, ({ file }) => void files.delete(file)),

    'csv.read': procedure(asChosen, async ({ file, choices }) => {
      const { columns, rows, ...table } = await fileOf(file).read(choices);
      const first = rows.slice(0, EXAMPLE_ROWS);
      return {
        ...table,
        rows: rows.length,
        columns: columns.map(({ valueIn, ...column }) => ({
          ...column,
          examples: first.map((row) => valueIn(row)?.slice(0, EXAMPLE_CHARACTERS) ?? null),
        })),
      };
    }),

    'csv.spread': procedure(asChosen.extend({ job: jobSchema, key: keySchema }), ({ file, choices, job, key }) =>
      jobs.run(job, async (supervision) => {
        const table = await fileOf(file).settled(choices);
        return (await sandboxOf()).use(supervision, (workspace, signal, segments) =>
          spreadOf(workspace, table, key, segments, { signal }),
        );
      }),
    ),

    /** It is a run of the sandbox, so a page that is reloaded finds it. */
    'csv.load': procedure(
      asChosen.extend({ job: jobSchema, name: z.string().max(1000), distribution: distributionSchema }),
      async ({ file, choices, job, name, distribution }) => {
        const [source, sandbox] = [fileOf(file), await sandboxOf()];
        const loading = jobs.run(
          job,
          async (supervision) => {
            const table = await source.settled(choices);
            const run = await sandbox.use(supervision, (workspace, signal) => {
              supervision.onProgress?.({ phase: 'running', done: 0, total: 1 });
              return loadTable(workspace, table, name, distribution, { signal });
            });
            return toRunView(run);
          },
          { place: sandbox.stem, lasts: true },
        );
        return announced(loading);
      },
    ),
  };
}
