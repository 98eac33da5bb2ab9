// npm test: every check in turn, then one line with the count. A failed stage does not hide the later ones.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium';

interface Count {
  passed: number;
  failed: number;
  skipped: number;
}

const reports = mkdtempSync(join(tmpdir(), 'segment-lab-'));
const report = join(reports, 'report.json');
const total: Count = { passed: 0, failed: 0, skipped: 0 };
const summary: string[] = [];

function run(command: string): boolean {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

/** A stage with no count of its own is one check. */
function stage(name: string, command: string, count?: () => Count): boolean {
  console.log(`\n== ${name}`);
  rmSync(report, { force: true });
  const started = performance.now();
  const ok = run(command);
  const counted = count && existsSync(report) ? count() : { passed: Number(ok), failed: 0, skipped: 0 };
  if (!ok) counted.failed ||= 1;
  for (const key of ['passed', 'failed', 'skipped'] as const) total[key] += counted[key];
  const seconds = Math.round((performance.now() - started) / 1000);
  summary.push(`${ok ? 'ok  ' : 'FAIL'} ${name} (${seconds} s)`);
  return ok;
}

function vitestCount(): Count {
  const { numPassedTests, numFailedTests, numPendingTests } = JSON.parse(readFileSync(report, 'utf8')) as Record<
    `num${'Passed' | 'Failed' | 'Pending'}Tests`,
    number
  >;
  return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
}

function playwrightCount(): Count {
  const { stats } = JSON.parse(readFileSync(report, 'utf8')) as {
    stats: Record<'expected' | 'unexpected' | 'skipped', number>;
  };
  return { passed: stats.expected, failed: stats.unexpected, skipped: stats.skipped };
}

function provideChromium(): void {
  if (findChromium() || existsSync(chromium.executablePath())) return;
  console.log('\n== Installing Chromium');
  if (process.platform === 'linux' && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) {
    const apt = process.getuid?.() === 0 ? 'apt-get' : 'sudo -n apt-get';
    if (run(`${apt} update -qq; ${apt} install -y -qq chromium`)) return;
  }
  run('playwright install chromium');
}

provideChromium();
stage('Formatting', 'prettier --check .');
stage('Lint', 'eslint .');
stage('Types', 'vue-tsc --noEmit');
if (stage('Build', 'npm run -s build')) {
  const vitest = `vitest run --reporter=default --reporter=json --outputFile.json="${report}"`;
  stage('Unit, terminal and fault tests', `${vitest} --exclude "tests/shell/**"`, vitestCount);
  stage('Lesson replay', 'npm run -s lab -- verify --seeds 0,1,2');
  stage('Browser tests', 'playwright test --project=browser --reporter=list,json', playwrightCount);
  stage('Shell and package tests', `${vitest} tests/shell/`, vitestCount);
}
rmSync(reports, { recursive: true });
console.log(`\n${summary.join('\n')}\n`);
if (total.skipped > 0) console.log(`${total.skipped} skipped`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
