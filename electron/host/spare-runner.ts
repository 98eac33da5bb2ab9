import type { Runner } from '../../engine/runtime/runner';

/** Long enough for a page to ask for the next lesson. */
const IDLE_MS = 5000;

export type WithRunner = <Result>(work: (runner: Runner) => Promise<Result>) => Promise<Result>;

/** For rare work, such as a handout or an export: the engine's memory is freed soon after the last use. */
export function spareRunner(runner: Runner): WithRunner {
  let users = 0;
  let closing: NodeJS.Timeout | undefined;
  return async (work) => {
    users++;
    clearTimeout(closing);
    try {
      return await work(runner);
    } finally {
      if (--users === 0) closing = setTimeout(() => runner.close(), IDLE_MS).unref();
    }
  };
}
