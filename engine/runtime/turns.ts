import { Halted } from './halted';

export class Stopped extends Halted {
  constructor() {
    super({ cause: 'stopped' });
  }
}

/** Runs pieces of work one after another, in the order in which they were handed in. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  /** Work that is stopped while it waits ends at once, and never starts. */
  take<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Stopped());
      signal?.addEventListener('abort', giveUp);
      this.last = this.last.then(() => {
        signal?.removeEventListener('abort', giveUp);
        return signal?.aborted ? giveUp() : work().then(resolve, reject);
      });
    });
  }
}
