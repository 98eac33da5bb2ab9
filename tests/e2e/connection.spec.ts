import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { editor, idle, output, press, run, type } from '../support/learner';
import { PASSWORD, postgresIsMissing, startPostgres, type Postgres } from '../support/postgres';

test.skip(postgresIsMissing(), 'PostgreSQL is not installed');

let postgres: Postgres;
test.beforeEach(async () => void (postgres = await startPostgres()));
test.afterEach(() => postgres.stop());

const bar = (page: Page) => page.getByRole('region', { name: 'Server' });

async function fillIn(page: Page) {
  await page.goto('/#/sandbox/greenplum');
  await press(page, 'Connect to a server');
  await page.getByLabel('Connection URL').fill(postgres.url);
}

async function trustAndConnect(page: Page) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Choose a CA file');
  await (await choosing).setFiles(postgres.certificateFile);
  await expect(page.getByText('server.crt')).toBeVisible();
  await press(page, 'Connect');
  await expect(bar(page)).toContainText(`learner@127.0.0.1:${postgres.port}/postgres`);
}

test('the sandbox works on a real server, read-only until told otherwise, and saves nothing typed for it', async ({
  page,
  lab,
}) => {
  await fillIn(page);
  await expect(page.getByLabel('Connection URL')).toHaveValue(
    `postgresql://learner@127.0.0.1:${postgres.port}/postgres`,
  );
  await press(page, 'Connect');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('certificate is not trusted');
  await expectAccessible(page);
  await trustAndConnect(page);
  await expect(bar(page)).toContainText(/PostgreSQL \d.*TLS.*read-only/);
  await expect(page.getByText('A model of')).toHaveCount(0);

  await run(page, "SET work_mem = '64kB'; EXPLAIN ANALYZE SELECT n FROM generate_series(1, 50000) n ORDER BY -n;");
  await expect(page.getByRole('table', { name: 'Executed plan' })).toContainText('spilled to disk');
  await expect(page.getByRole('tab', { name: 'Findings' })).toBeVisible();
  await expectAccessible(page);

  await run(page, 'CREATE TABLE real_one (n int);');
  await expect(output(page)).toContainText('the connection is read-only');
  await press(page, 'Allow writes');
  await press(page, 'Allow writes on this server');
  await expect(bar(page)).toContainText('writes allowed');
  await run(page, `CREATE TABLE real_one (n int); ALTER ROLE learner PASSWORD '${PASSWORD}';`);
  await expect(output(page)).toContainText('ALTER ROLE');

  await page.reload();
  await expect(bar(page)).toContainText('writes allowed');
  await expect(editor(page)).toContainText('ALTER ROLE learner');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('ALTER ROLE learner');
  await press(page, 'Back to the model');
  await expect(page.getByRole('region', { name: 'History' })).toHaveCount(0);
  await editor(page).press('ControlOrMeta+Z');
  await expect(editor(page)).not.toContainText('ALTER ROLE');
  await run(page, 'SELECT * FROM real_one;');
  await expect(output(page)).toContainText('does not exist');
  const files = readdirSync(lab.dataFolder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.json'),
  );
  const stored = files.map((name) => readFileSync(join(lab.dataFolder, name), 'utf8')).join();
  expect(stored).toContain('SELECT * FROM real_one');
  expect(stored).not.toMatch(/ALTER ROLE|work_mem/);
});

test('Stop cancels, and after a lost connection nothing runs on the model', async ({ page }) => {
  await fillIn(page);
  await trustAndConnect(page);
  const startSleeping = async () => {
    await type(page, 'SELECT pg_sleep(600);');
    await press(page, 'Run');
    await expect
      .poll(() => postgres.ask("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))
      .toBe('1');
  };
  await startSleeping();
  await press(page, 'Stop');
  await expect(output(page)).toContainText('canceling statement due to user request');

  await startSleeping();
  await postgres.stop();
  await expect(bar(page)).toContainText('is lost');
  await run(page, 'SELECT 6 * 7;');
  await expect(page.getByText('nothing was run')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Back to the model');
  await run(page, 'SELECT 6 * 7;');
  await expect(output(page)).toContainText('42');
});

test('a restart of the lab does not put the model in place of the server', async ({ page, lab }) => {
  await fillIn(page);
  await trustAndConnect(page);
  await lab.restart();
  await expect(bar(page)).toContainText('is lost');
});

test('a run on a server is found after a reload, and leaving stops it at once', async ({ page }) => {
  postgres.ask('CREATE TABLE precious AS SELECT 1 AS n; GRANT ALL ON precious TO PUBLIC');
  const sleepers = () => postgres.ask("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
  await fillIn(page);
  await trustAndConnect(page);
  await press(page, 'Allow writes');
  await press(page, 'Allow writes on this server');
  const interruptions = [
    () => page.reload().then(() => press(page, 'Stop')),
    async () => {
      await page.getByRole('link', { name: 'Glossary' }).click();
      await expect.poll(sleepers).toBe('0');
      await page.getByRole('link', { name: 'Greenplum sandbox' }).click();
    },
  ];
  for (const interrupt of interruptions) {
    await idle(page);
    await type(page, 'SELECT pg_sleep(600);\nDELETE FROM precious;');
    await press(page, 'Run');
    await expect.poll(sleepers).toBe('1');
    await interrupt();
    await expect(output(page)).toContainText(/canceling statement.*1 statement did not run.*DELETE FROM precious/s);
  }
  expect(postgres.ask('SELECT count(*) FROM precious')).toBe('1');
});
