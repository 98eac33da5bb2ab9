import { createHash, randomBytes } from 'node:crypto';

const READS_THE_RUNNING_CLOCK = /clock_timestamp|timeofday|pg_sleep/i;
const POOL_BYTES = 64;

/** Pins time and entropy for a lesson's scripts and for graded runs, so that they give the same rows on any day. */
export class Repeatable {
  private pool: Buffer = Buffer.alloc(0);
  private used = 0;
  private pinned = false;

  async run<Result>(statement: string, clock: number, work: () => Promise<Result>): Promise<Result> {
    this.pool = Buffer.from(`${clock} ${statement.length}`);
    this.used = this.pool.length;
    this.pinned = true;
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
      this.used = this.pool.length;
      this.pinned = false;
    }
  }

  randomByte(): number {
    if (this.used === this.pool.length) {
      this.pool = this.pinned ? createHash('sha512').update(this.pool).digest() : randomBytes(POOL_BYTES);
      this.used = 0;
    }
    return this.pool.readUInt8(this.used++);
  }
}
