// The Greenplum model, in its worker as the app runs it, against the same SQL on a bare PGlite.
import { readFileSync } from 'node:fs';
import { startWorkerEngine } from '../../electron/host/worker-engine';
import { LIMITS } from '../../engine/core/limits';
import { Runner } from '../../engine/runtime/runner';
import type { LabState } from '../../engine/runtime/state';
import type { OptimizerName } from '../../engine/trace/optimizers';
import { OPTIMIZER_NAMES } from '../../engine/trace/wording/optimizers';
import { atMost, barePGlite, ENGINE_FILES, inTurns, median, ms, type Finding } from './measure';

const RECORDINGS = 'tests/recordings/greenplum';
const SEGMENTS = 3;
const ROUNDS = 3;
const DISTRIBUTION = /\bdistributed\s+(by\s*\([^)]*\)|randomly|replicated)/gi;

/** How many times a bare PGlite's time the median query may take. */
const MEDIAN_TARGETS: Record<OptimizerName, number> = { postgres: 4, gporca: 5 };

interface Pair {
  lab: (sql: string) => Promise<unknown>;
  bare: (sql: string) => Promise<unknown>;
}

async function withData<Result>(
  setup: string,
  optimizer: OptimizerName,
  work: (pair: Pair) => Promise<Result>,
): Promise<Result> {
  const state: LabState = { options: { engine: 'greenplum', segments: SEGMENTS, optimizer }, setup: [setup] };
  const runner = new Runner(() => startWorkerEngine(ENGINE_FILES));
  const db = await barePGlite();
  try {
    await Promise.all([runner.run(state, ''), db.exec(setup.replace(DISTRIBUTION, ''))]);
    return await work({
      bare: (sql) => db.exec(sql),
      async lab(sql) {
        const [ran] = (await runner.run(state, sql, { rowLimit: LIMITS.rowsPrinted })).statements;
        if (!ran?.trace) throw new Error(`No trace (${ran?.error?.message}): ${sql}`);
      },
    });
  } finally {
    runner.close();
    await db.close();
  }
}

export async function recordedQueries(): Promise<Finding[]> {
  return [...(await recordedUnder('postgres')), ...(await recordedUnder('gporca'))];
}

function recordedUnder(optimizer: OptimizerName): Promise<Finding[]> {
  const cases = readFileSync(`${RECORDINGS}/queries.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { id: string; sql: string; segments: number })
    // A bare PGlite has no gp_segment_id, so those queries have nothing to be compared with.
    .filter(({ segments, sql }) => segments === SEGMENTS && !sql.includes('gp_segment_id'));
  return withData(readFileSync(`${RECORDINGS}/shop.sql`, 'utf8'), optimizer, async ({ lab, bare }) => {
    const times = [];
    for (const { id, sql } of cases) {
      times.push({ id, ...(await inTurns(ROUNDS, { lab: () => lab(sql), bare: () => bare(sql) })) });
    }
    const slow = times.filter(({ lab, bare }) => lab > 10 * bare && lab > bare + 100);
    for (const { id, lab, bare } of slow) console.error(`  slow: ${id}, ${ms(lab)} against ${ms(bare)}`);
    const share = 1 - slow.length / times.length;
    return [
      {
        measure: `${times.length} recorded queries, ${OPTIMIZER_NAMES[optimizer]}: median`,
        lab: ms(median(times.map(({ lab }) => lab))),
        baseline: ms(median(times.map(({ bare }) => bare))),
        ...atMost(MEDIAN_TARGETS[optimizer], median(times.map(({ lab, bare }) => lab / bare))),
      },
      {
        measure: 'Those within 10× or within 100 ms',
        lab: `${times.length - slow.length} of ${times.length}`,
        result: `${(100 * share).toFixed(1)}%`,
        target: 'at least 95%',
        met: share >= 0.95,
      },
    ];
  });
}

export async function redistributedJoin(): Promise<Finding[]> {
  const sql = 'SELECT count(*), sum(b.id) FROM a JOIN b ON a.id = b.a_id';
  const join = (rows: number): Promise<{ lab: number; bare: number }> =>
    withData(
      `CREATE TABLE a AS SELECT n AS id FROM generate_series(1, ${rows}) n DISTRIBUTED BY (id);
       CREATE TABLE b AS SELECT n AS id, ${rows} + 1 - n AS a_id FROM generate_series(1, ${rows}) n DISTRIBUTED BY (id);
       ANALYZE;`,
      'postgres',
      ({ lab, bare }) => inTurns(ROUNDS, { lab: () => lab(sql), bare: () => bare(sql) }),
    );
  const small = await join(100_000);
  const large = await join(1_000_000);
  return [
    {
      measure: 'Redistributed join: 100,000 → 1,000,000 rows',
      lab: `${ms(small.lab)} → ${ms(large.lab)}`,
      baseline: `${ms(small.bare)} → ${ms(large.bare)}`,
      ...atMost(13, large.lab / small.lab),
    },
  ];
}
