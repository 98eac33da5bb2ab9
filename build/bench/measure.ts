import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

export const ENGINE_FILES = { worker: resolve('out/main/engine.js'), image: resolve('out/database/empty.tar') };

/** One line of the report. */
export interface Finding {
  measure: string;
  lab: string;
  /** What the lab is compared with. */
  baseline?: string;
  result?: string;
  target?: string;
  met?: boolean;
}

/** What PGlite's own `dumpDataDir` gives for an empty database. */
export const BARE_DUMP = join(tmpdir(), `segment-lab-bench-${process.pid}.tar.gz`);

export function makeBareDump(): void {
  const script = `
    import { writeFileSync } from 'node:fs';
    import { PGlite } from '@electric-sql/pglite';
    const dump = await (await PGlite.create()).dumpDataDir('gzip');
    writeFileSync(process.argv[1], Buffer.from(await dump.arrayBuffer()));
    process.exit(0);`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script, BARE_DUMP]);
  process.on('exit', () => rmSync(BARE_DUMP));
}

export function barePGlite(): Promise<PGlite> {
  return PGlite.create({ loadDataDir: new Blob([readFileSync(BARE_DUMP)]) });
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** The median time of each piece of work. They take turns, so that a busy moment slows all alike. */
export async function inTurns<Name extends string>(
  rounds: number,
  works: Record<Name, () => Promise<unknown>>,
): Promise<Record<Name, number>> {
  const timings = Object.entries<() => Promise<unknown>>(works).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of timings) times.push(await timed(work));
  }
  return Object.fromEntries(timings.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

export function atMost(limit: number, ratio: number): Pick<Finding, 'result' | 'target' | 'met'> {
  return { result: `${ratio.toFixed(2)}×`, target: `at most ${limit}×`, met: ratio <= limit };
}
