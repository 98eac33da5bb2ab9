// Windows, and a Windows share, refuse to replace or remove a file that a scanner or the class board has open.
import { setTimeout as sleep } from 'node:timers/promises';

export const HELD_MS = 3000;
const PAUSE_MS = 50;

/** A folder that is closed to us refuses sooner, when a file is made in it. */
export function isHeld(error: unknown): boolean {
  const { code = '', syscall = '' } = error as NodeJS.ErrnoException;
  return code === 'EBUSY' || (['EPERM', 'EACCES'].includes(code) && ['rename', 'unlink'].includes(syscall));
}

/** Repeats one file operation for as long as another program holds the file, up to `HELD_MS`. */
export async function whenFree<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let waited = 0; ; waited += PAUSE_MS) {
    try {
      return await work();
    } catch (error) {
      if (!isHeld(error) || waited >= HELD_MS) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
