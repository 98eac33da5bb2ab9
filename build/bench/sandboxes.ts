// What a sandbox costs must not grow with its past, nor a small write with its size.
import { setTimeout as sleep } from 'node:timers/promises';
import type { EngineName } from '../../engine/trace/trace';
import { atMost, median, ms, timed, type Finding } from './measure';
import { withDataFolder, withLab, type LaunchedLab } from './processes';

const HISTORIES = [500, 5000];
const SIZES = [100_000, 1_000_000];
const LEVEL = 1.3;
const ROUNDS = { write: 61, stop: 15, restart: 5 };
const RUNNING_MS = 100;

const DIALECTS = {
  greenplum: {
    numbers: (count: number) => `generate_series(1, ${count}) n`,
    endless: 'select count(*) from (select generate_series(1, 1e15::bigint)) endless;',
    commit: '',
  },
  oracle: {
    numbers: (count: number) => `(select level n from dual connect by level <= ${count})`,
    endless: 'begin loop null; end loop; end;\n/',
    commit: '\ncommit;',
  },
};

class Sandbox {
  constructor(
    private readonly lab: LaunchedLab,
    private readonly engine: EngineName,
  ) {}

  async run(sql: string): Promise<void> {
    const { statements } = await this.lab.call('sandbox.run', { engine: this.engine, sql, job: 'run' });
    const error = statements.find((statement) => statement.error)?.error;
    if (error) throw new Error(error.message);
  }

  fill(rows: number): Promise<void> {
    const { numbers, commit } = DIALECTS[this.engine];
    return this.run(
      `create table t (n int, v varchar(20));\ninsert into t select n, 'row' from ${numbers(rows)};${commit}`,
    );
  }

  /** Statements of every kind, which leave as many rows as they found. */
  age(statements: number): Promise<void> {
    const turn = (n: number): string[] => [
      `insert into t values (${-n}, 'passing');`,
      `update t set v = 'turn ${n}' where n = 1;`,
      'select count(*) from t;',
      'create table passing (n int);',
      `insert into passing values (${n});`,
      'select count(*) from t join passing using (n);',
      'drop table passing;',
      `delete from t where n = ${-n};`,
      'select max(v) from t;',
      'commit;',
    ];
    const turns = Array.from({ length: statements / turn(0).length }, (_, n) => turn(n + 1));
    return this.run(turns.flat().join('\n'));
  }

  write(): Promise<number> {
    return medianOf(ROUNDS.write, () =>
      timed(() => this.run(`insert into t values (0, 'one');${DIALECTS[this.engine].commit}`)),
    );
  }

  stop(): Promise<number> {
    return medianOf(ROUNDS.stop, async () => {
      const running = this.run(DIALECTS[this.engine].endless).catch(() => undefined);
      await sleep(RUNNING_MS);
      return timed(async () => {
        await Promise.all([this.lab.call('jobs.stop', { job: 'run' }), running]);
        await this.run('select count(*) from t;');
      });
    });
  }
}

async function medianOf(rounds: number, measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < rounds) times.push(await measure());
  return median(times);
}

function afterHistory(engine: EngineName, statements: number): Promise<Record<string, number>> {
  return withDataFolder(async (data) => {
    const restart = (): Promise<number> =>
      withLab(async (lab) => {
        await new Sandbox(lab, engine).run('select count(*) from t;');
        return lab.age();
      }, data);
    await withLab(async (lab) => {
      const sandbox = new Sandbox(lab, engine);
      await sandbox.fill(1000);
      await sandbox.age(statements);
      lab.kill();
    }, data);
    const crashed = await restart();
    const restarted = await medianOf(ROUNDS.restart, restart);
    // In a new process, so that the longer history has not warmed the engine up more.
    return withLab(async (lab) => {
      const sandbox = new Sandbox(lab, engine);
      const write = await sandbox.write();
      return {
        Stop: await sandbox.stop(),
        Restart: restarted,
        'Restart after a kill': crashed,
        'One-row write': write,
      };
    }, data);
  });
}

function level(measure: string, [small = NaN, large = NaN]: (number | undefined)[]): Finding {
  return { measure, lab: `${ms(small)} → ${ms(large)}`, ...atMost(LEVEL, large / small) };
}

export async function sandboxes(): Promise<Finding[]> {
  const findings: Finding[] = [];
  const range = (counts: number[]): string => counts.map((count) => count.toLocaleString('en')).join(' → ');
  for (const engine of ['greenplum', 'oracle'] as const) {
    const aged = [];
    for (const statements of HISTORIES) aged.push(await afterHistory(engine, statements));
    for (const measure of Object.keys(aged[0] ?? {}))
      findings.push(
        level(
          `${measure}, ${engine}: ${range(HISTORIES)} statements`,
          aged.map((times) => times[measure]),
        ),
      );

    const writes = [];
    for (const rows of SIZES) {
      const write = (lab: LaunchedLab): Promise<number> => {
        const sandbox = new Sandbox(lab, engine);
        return sandbox.fill(rows).then(() => sandbox.write());
      };
      writes.push(await withLab(write));
    }
    findings.push(level(`One-row write, ${engine}: ${range(SIZES)} rows`, writes));
  }
  return findings;
}
