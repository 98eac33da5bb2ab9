import { afterAll, beforeAll } from 'vitest';
import { Database } from '../../engine/core/database';
import type { StatementResult } from '../../engine/core/session';
import { openGreenplum } from '../../engine/greenplum/session';
import { wipe } from '../../engine/runtime/wipe';
import type { OptimizerName } from '../../engine/trace/optimizers';
import { loadImage } from '../support/paths';

/** One PGlite for a test file. Each call of the result empties it and opens a new Greenplum session. */
export function useCluster() {
  let db: Database;
  beforeAll(async () => void (db = await Database.open(await loadImage())));
  afterAll(() => db.close());
  return (segments = 3, optimizer: OptimizerName = 'postgres') => openCluster(db, segments, optimizer);
}

export type Cluster = Awaited<ReturnType<typeof openCluster>>;

async function openCluster(db: Database, segments: number, optimizer: OptimizerName) {
  await wipe(db, '');
  const session = await openGreenplum(db, { engine: 'greenplum', segments, optimizer });
  const execute = (statement: string) => session.execute(statement, { rowLimit: Infinity });
  return {
    /** The same tables, with no model in between. */
    db,
    session,
    execute,
    /** Fails at the first error, and returns the last result. */
    async run(script: string) {
      let result!: StatementResult;
      for (const { text } of session.split(script)) {
        result = await execute(text);
        if (result.error) throw new Error(`${result.error.message}\n${text}`);
      }
      return result;
    },
    /** What `psql -a` prints on both streams. */
    async transcript(script: string) {
      let printed = '';
      let echoed = 0;
      for (const { text, end } of session.split(script)) {
        printed += `${script.slice(echoed, end).replace(/^\n/, '')}\n`;
        printed += (await execute(text)).output.map((output) => output.text).join('');
        echoed = end;
      }
      return printed;
    },
  };
}

/** Rows as `psql -A -t` prints them. */
export function linesOf({ table }: StatementResult) {
  return table!.rows.map((row) => row.join('|'));
}

export function multiset(rows: unknown[][]) {
  return rows.map((row) => JSON.stringify(row)).sort();
}
