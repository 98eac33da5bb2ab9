import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/host';
import { serve } from '../support/server';
import { inSandbox } from './support';

const KILLS = 100;
/** Each write adds a numbered batch of rows, and changes and deletes a few, so that kills land in all of them. */
const BATCH = 40;
const SCRIPTS = {
  greenplum: {
    table: 'create table if not exists log (n int, i int, pad text) distributed by (i);',
    write: (n) => `insert into log select ${n}, i, repeat(md5(i::text), 9) from generate_series(0, ${BATCH}) i;
      begin; delete from log where i = 0; update log set pad = pad || 'x' where n = ${n - 1}; commit;`,
    look: `\\a\n\\t\nselect 'found ' || count(*) || ' ' || count(distinct n) || ' ' || coalesce(max(n), 0) || ' ' || count(distinct (n, i)) from log where i > 0;
      select 'all ' || count(*) from log;`,
  },
  oracle: {
    table: 'create table log (n number, i number, pad varchar2(400));',
    write: (
      n,
    ) => `insert into log select ${n}, level - 1, rpad('x', 280, 'x') from dual connect by level <= ${BATCH + 1};
      commit;\ndelete from log where i = 0;\nupdate log set pad = pad || 'xxxxxxxxxx' where n = ${n - 1};\ncommit;`,
    look: `select 'found ' || count(*) || ' ' || count(distinct n) || ' ' || nvl(max(n), 0) || ' ' || count(distinct rowid) f from log where i > 0;
      select 'all ' || count(*) a from log;`,
  },
};

/** Resolves to the last batch that is there. The one in flight may be, but only whole. */
async function expectNothingLost(server, engine, confirmed: number) {
  await inSandbox(server.call, engine)(SCRIPTS[engine].table);
  const run = await server.call('sandbox.run', { engine, job: 'look', sql: SCRIPTS[engine].look });
  const text = run.statements.flatMap(({ output }) => output.map((chunk) => chunk.text)).join('');
  const [rows, batches, last, distinct] = /found (\d+) (\d+) (\d+) (\d+)/.exec(text).slice(1).map(Number);
  expect([confirmed, confirmed + 1]).toContain(last);
  expect({ rows, batches, distinct }).toEqual({ rows: last * BATCH, batches: last, distinct: rows });
  // In Oracle this count comes from the blocks, and the other from the values.
  expect(run.tables[0].rows).toBe(Number(/all (\d+)/.exec(text)[1]));
  return last;
}

test(`${KILLS} kills during sandbox writes lose no confirmed statement`, { timeout: 1_800_000 }, async () => {
  const lane = async (engine: string, seed: number) => {
    const data = scratchFolder();
    let confirmed = 0;
    // The first few strike while the sandbox is being made.
    for (const milliseconds of [200, 500, 800]) {
      const server = await serve({ data, brief: true });
      const opening = server.call('sandbox.run', { engine, job: 'j', sql: '' }).catch(() => undefined);
      await sleep(milliseconds);
      await Promise.all([server.stop('SIGKILL'), opening]);
    }
    for (const milliseconds of [...fc.sample(fc.noBias(fc.nat(400)), { numRuns: KILLS / 2, seed }), undefined]) {
      const server = await serve({ data, brief: true });
      let writing;
      try {
        confirmed = await expectNothingLost(server, engine, confirmed);
        if (milliseconds === undefined) break;
        writing = (async () => {
          for (; ; confirmed++)
            expect(await inSandbox(server.call, engine)(SCRIPTS[engine].write(confirmed + 1))).not.toContain('ERROR');
          // `fetch` throws a TypeError when the connection is cut.
        })().catch((error) => (error instanceof TypeError ? undefined : error));
        await sleep(milliseconds);
      } finally {
        await server.stop('SIGKILL');
      }
      expect(await writing).toBeUndefined();
    }
    return confirmed;
  };
  for (const confirmed of await Promise.all([lane('greenplum', 11), lane('oracle', 12)]))
    expect(confirmed).toBeGreaterThan(10);
});
