// npm test: every check, then one line with the count. A failed stage does not hide the others.
// npm run check: lint, types and the quick tests.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium';
import { runStage, sideBySide, type Outcome, type Stage } from './stages';

const plain = (name: string, command: string): Stage => ({ name, command: () => command });
const vitest = (name: string, selection: string): Stage => ({
  name,
  command: (report) => `vitest run --reporter=default --reporter=json --outputFile.json="${report}" ${selection}`,
});

const BUILD = plain('Build', 'npm run -s build');
const STATIC = [
  plain('Lint', 'eslint .'),
  plain('Types', 'vue-tsc --noEmit'),
  plain('Formatting', 'prettier --check .'),
];
const QUICK = vitest(
  'Quick tests',
  'engine/ lessons/ renderer/ tests/greenplum/ tests/docs tests/messages --exclude "**/{courses,*recordings,property}.test.ts" --maxWorkers 1',
);
const REPLAY = plain('Lesson replay', 'npm run -s lab -- verify --seeds 0,1,2');
const SHELL = vitest('Shell and package tests', 'tests/shell/ --maxWorkers 1');
const UNITS = vitest('Unit, terminal and fault tests', '--exclude "tests/shell/**"');
const BROWSER = plain('Browser tests', 'playwright test --project=browser --reporter=list,json');

function provideChromium(): void {
  if (findChromium() || existsSync(chromium.executablePath())) return;
  const run = (command: string): boolean =>
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
      .status === 0;
  console.log('\n== Installing Chromium');
  if (process.platform === 'linux' && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) {
    const apt = process.getuid?.() === 0 ? 'apt-get' : 'sudo -n apt-get';
    if (run(`${apt} update -qq; ${apt} install -y -qq chromium`)) return;
  }
  run('playwright install chromium');
}

async function runAll(): Promise<Outcome[]> {
  const build = await runStage(BUILD);
  if (build.failed) return [build, ...(await sideBySide(STATIC))];
  if (process.argv.includes('--quick')) return [build, ...(await sideBySide([QUICK, ...STATIC]))];
  provideChromium();
  return [build, ...(await sideBySide([REPLAY, SHELL, ...STATIC])), await runStage(UNITS), await runStage(BROWSER)];
}

const outcomes = await runAll();
const total = (key: 'passed' | 'failed' | 'skipped'): number =>
  outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
console.log(
  `\n${outcomes.map(({ name, seconds, failed }) => `${failed ? 'FAIL' : 'ok  '} ${name} (${seconds} s)`).join('\n')}\n`,
);
if (total('skipped') > 0) console.log(`${total('skipped')} skipped`);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') === 0 ? 0 : 1;
