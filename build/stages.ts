// Runs checks side by side, and counts what they found.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Stage {
  name: string;
  /** `report` is where a test runner writes its JSON. A stage with no report is one check. */
  command: (report: string) => string;
}

export interface Outcome {
  name: string;
  seconds: number;
  passed: number;
  failed: number;
  skipped: number;
}

type Report =
  | Record<`num${'Passed' | 'Failed' | 'Pending'}Tests`, number>
  | { stats: Record<'expected' | 'unexpected' | 'skipped', number> };

/** With `live`, its output is shown as it comes, and otherwise in one piece at its end. */
export async function runStage({ name, command }: Stage, live = true): Promise<Outcome> {
  const folder = mkdtempSync(join(tmpdir(), 'segment-lab-'));
  const [report, started] = [join(folder, 'report.json'), performance.now()];
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const child = spawn(`${command(report)} 2>&1`, { shell: true, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const held: (string | Buffer)[] = [];
  const show = (output: string | Buffer): unknown => (live ? process.stdout.write(output) : held.push(output));
  show(`\n== ${name}\n`);
  child.stdout.on('data', show);
  const [status] = (await once(child, 'close')) as [number | null];
  for (const output of held) process.stdout.write(output);

  const count = existsSync(report) ? countOf(report) : { passed: Number(status === 0), failed: 0, skipped: 0 };
  if (status !== 0) count.failed ||= 1;
  rmSync(folder, { recursive: true });
  return { name, seconds: Math.round((performance.now() - started) / 1000), ...count };
}

/** For stages that keep one core busy each. List the longest first. */
export async function sideBySide(stages: Stage[]): Promise<Outcome[]> {
  const waiting = [...stages];
  const outcomes: Outcome[] = [];
  const lane = async (): Promise<void> => {
    for (let stage = waiting.shift(); stage; stage = waiting.shift()) outcomes.push(await runStage(stage, false));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return outcomes;
}

function countOf(path: string): Omit<Outcome, 'name' | 'seconds'> {
  const report = JSON.parse(readFileSync(path, 'utf8')) as Report;
  return 'stats' in report
    ? { passed: report.stats.expected, failed: report.stats.unexpected, skipped: report.stats.skipped }
    : { passed: report.numPassedTests, failed: report.numFailedTests, skipped: report.numPendingTests };
}
