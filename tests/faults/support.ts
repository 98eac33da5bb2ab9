import { vi } from 'vitest';

export const ENDLESS = {
  greenplum: 'select count(*) from (select generate_series(1, 1e15::bigint)) endless;',
  oracle: 'begin loop null; end loop; end;\n/\n',
};

export const printed = (run) => run.statements.flatMap(({ output }) => output.map(({ text }) => text)).join('');

export const notices = async (call) => (await call('app.news')).notices.map(({ text }) => text).join('\n');

/** Starts a script, presses Stop once its statement number `at` is under way, and resolves to the run. */
export async function runAndStop(call, method, input, at = 0) {
  const job = 'stopped';
  const run = call(method, { ...input, job });
  await vi.waitUntil(
    async () => {
      const progress = await call('jobs.progress', { job });
      return progress?.phase === 'running' && progress.done === at;
    },
    { timeout: 120_000, interval: 200 },
  );
  await call('jobs.stop', { job });
  return run;
}
