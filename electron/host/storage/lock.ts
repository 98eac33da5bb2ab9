import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';

// A killed process leaves its lock behind; the next one takes it over once it is stale.
const LOCK = { realpath: false, stale: 3000, onCompromised: (): void => undefined };
/** Windows answers EPERM for a moment while a lock is being removed, and for good in a folder that is closed to us. */
const ATTEMPTS: Record<string, number> = { ELOCKED: 200, EPERM: 10 };
const PAUSE_MS = 40;

/** Keeps other processes from a file while `work`, which must be short, reads and writes it. */
export async function underLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const release = await lock(path);
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}

/** Waits only for another holder. The library's own retries would also wait out a full disk. */
async function lock(path: string): Promise<() => Promise<void>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await lockfile.lock(path, LOCK);
    } catch (error) {
      if (attempt >= (ATTEMPTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 0)) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
