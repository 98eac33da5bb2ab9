import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';

export const ENDLESS = {
  greenplum: 'select count(*) from (select generate_series(1, 1e15::bigint)) endless;',
  oracle: 'begin loop null; end loop; end;\n/\n',
};

/** After this, PGlite answers nothing. */
export const CRASH = `do $$ begin execute 'copy pg_am to prog' || 'ram ''true'''; end $$;\n`;

export const printed = (run) => run.statements.flatMap(({ output }) => output.map(({ text }) => text)).join('');

export const notices = async (call) => (await call('app.news')).notices.map(({ text }) => text).join('\n');

/** Runs a script in a sandbox, and resolves to what it printed. */
export const inSandbox =
  (call, engine) =>
  async (sql, more = {}) =>
    printed(await call('sandbox.run', { engine, sql, job: crypto.randomUUID(), ...more }));

export async function untilStatement(call, job, at = 0) {
  await vi.waitUntil(
    async () => {
      const { progress } = await call('jobs.watch', { job });
      return progress?.phase === 'running' && progress.done === at;
    },
    { timeout: 120_000, interval: 0 },
  );
  await sleep(50);
}

/** Starts a script, presses Stop once its statement number `at` is under way, and resolves to the run. */
export async function runAndStop(call, method, input, at = 0) {
  const job = 'stopped';
  const run = call(method, { ...input, job });
  await untilStatement(call, job, at);
  await call('jobs.stop', { job });
  return run;
}
