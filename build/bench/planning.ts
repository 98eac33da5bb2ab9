// How long each optimizer takes to plan a join of many tables.
import { startWorkerEngine } from '../../electron/host/worker-engine';
import { Runner } from '../../engine/runtime/runner';
import type { LabState } from '../../engine/runtime/state';
import { OPTIMIZERS, type OptimizerName } from '../../engine/trace/optimizers';
import { OPTIMIZER_NAMES } from '../../engine/trace/wording/optimizers';
import { ENGINE_FILES, median, ms, timed, type Finding } from './measure';

const SIZES = [4, 8, 16];
const ROUNDS = 5;
/** Past this, a step would feel slow. */
const SLOW_MS = 500;

/** The condition that joins the table of a number to those before it. */
const SHAPES: Record<string, (table: number) => string> = {
  chain: (table) => `t${table}.id = t${table - 1}.k1`,
  star: (table) => `t${table}.id = t0.k${table}`,
  'one key': (table) => `t${table}.id = t0.id`,
};

const numbers = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** The tables differ in size, so that no two join orders cost the same. */
function setupSql(tables: number): string {
  const keys = numbers(tables).map((key) => `n * ${2 * key + 1} % 500 AS k${key}`);
  const create = (table: number): string =>
    `CREATE TABLE t${table} AS SELECT n AS id, ${keys.join(', ')}
     FROM generate_series(1, ${500 + 150 * ((table * 7) % tables)}) n DISTRIBUTED BY (id);`;
  return `${numbers(tables).map(create).join('\n')} ANALYZE;`;
}

export async function planningTime(): Promise<Finding[]> {
  const runner = new Runner(() => startWorkerEngine(ENGINE_FILES));
  const findings: Finding[] = [];
  try {
    for (const optimizer of OPTIMIZERS) {
      for (const [shape, condition] of Object.entries(SHAPES)) {
        const times: number[] = [];
        for (const size of SIZES) {
          const joins = numbers(size).map((table) => (table === 0 ? 't0' : `t${table} ON ${condition(table)}`));
          times.push(await timeToPlan(runner, optimizer, `SELECT count(*) FROM ${joins.join(' JOIN ')}`));
        }
        findings.push({
          measure: `Planning ${SIZES.join(', ')} tables, ${shape}, ${OPTIMIZER_NAMES[optimizer]}`,
          lab: times.map(ms).join(', '),
          target: `at most ${SLOW_MS} ms`,
          met: times.every((time) => time <= SLOW_MS),
        });
      }
    }
  } finally {
    runner.close();
  }
  return findings;
}

async function timeToPlan(runner: Runner, optimizer: OptimizerName, sql: string): Promise<number> {
  const state: LabState = {
    options: { engine: 'greenplum', segments: 3, optimizer },
    setup: [setupSql(Math.max(...SIZES))],
  };
  const explain = async (): Promise<void> => {
    const [ran] = (await runner.run(state, `EXPLAIN ${sql}`)).statements;
    if (ran?.trace?.optimizer !== optimizer || ran.trace.fallback)
      throw new Error(`Not planned by ${optimizer} (${ran?.error?.message}): ${sql}`);
  };
  await runner.run(state, '');
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timed(explain));
  return median(times);
}
