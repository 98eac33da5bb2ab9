import { createHash } from 'node:crypto';

const READS_THE_RUNNING_CLOCK = /clock_timestamp|timeofday|pg_sleep/i;

/** Makes time and entropy depend only on a statement's clock, so that a replay stores the same rows. */
export class Replayable {
  private pool = Buffer.alloc(0);
  private used = 0;

  async run<Result>(statement: string, clock: number, work: () => Promise<Result>): Promise<Result> {
    this.pool = Buffer.from(`${clock} ${statement.length}`);
    this.used = this.pool.length;
    // The clock cannot stand quite still: a function that sleeps would never wake.
    const tick = READS_THE_RUNNING_CLOCK.test(statement) ? 1 : 1000;
    const started = performance.now();
    const realNow = Date.now;
    // PGlite reads the time from Date.now.
    Date.now = () => clock + Math.floor((performance.now() - started) / tick) * tick;
    try {
      return await work();
    } finally {
      Date.now = realNow;
    }
  }

  randomByte(): number {
    if (this.used === this.pool.length) {
      this.pool = createHash('sha512').update(this.pool).digest();
      this.used = 0;
    }
    return this.pool.readUInt8(this.used++);
  }
}
