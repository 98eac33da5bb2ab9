// Both sandboxes, the dialog for a CSV file, and a connection to a server.
import { expect, type Page } from '@playwright/test';
import { t as connection } from '../../../renderer/connection/messages';
import { t as csv } from '../../../renderer/sandbox/csv/messages';
import { t } from '../../../renderer/sandbox/messages';
import { press } from '../../support/learner';
import { postgresIsMissing, startPostgres } from '../../support/postgres';

const dialog = (page: Page) => page.getByRole('dialog');
const idle = (page: Page) => expect(page.locator('.workbench')).toHaveAttribute('aria-busy', 'false');

async function run(page: Page, sql: string) {
  await idle(page);
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(sql);
  await page.keyboard.press('ControlOrMeta+Enter');
  await idle(page);
}

async function lookAtDialog(page: Page, button: string, look: () => Promise<void>) {
  await press(page, button);
  await expect(dialog(page)).toBeVisible();
  await look();
  await page.keyboard.press('Escape');
}

async function unfoldSchema(page: Page, summaries: number) {
  const all = page.getByRole('group', { name: t('Schema') }).locator('summary');
  await expect(all).toHaveCount(summaries);
  for (const summary of await all.all()) await summary.click();
}

async function sandboxes(page: Page, look) {
  await page.goto('/#/sandbox/oracle');
  await expect(page.getByText(t('No tables yet.'))).toBeVisible();
  await look('oracle-sandbox');
  await run(page, 'create table t1 (n number);\ncreate table t2 as select 1 n from dual;');
  await unfoldSchema(page, 2);
  await look('oracle-schema');

  await page.goto('/#/sandbox/greenplum');
  await expect(page.getByText(t('No tables yet.'))).toBeVisible();
  await look('greenplum-sandbox');
  await run(
    page,
    `CREATE TABLE t1 (n int) DISTRIBUTED BY (n) PARTITION BY RANGE (n) (START (0) END (2) EVERY (1));
CREATE TABLE t2 (n int) DISTRIBUTED REPLICATED;
CREATE INDEX ON t2 (n);
CREATE VIEW v1 AS SELECT n FROM t2;`,
  );
  await unfoldSchema(page, 4);
  await look('greenplum-schema');
  await lookAtDialog(page, t('Empty'), () => look('empty-the-sandbox'));
  await lookAtDialog(page, t('Clear the history'), () => look('clear-the-history'));
}

async function csvFile(page: Page, look) {
  const rows = Array.from({ length: 102 }, (_, n) => `${n % 5 && 1};0${n};01/02/24;${n ? n : 'N/A'}`);
  const buffer = Buffer.from(['§ 1', '', 'k;zip;d;n', ...rows, '1;2'].join('\n'), 'latin1');
  const choosing = page.waitForEvent('filechooser');
  await press(page, t('Load a CSV'));
  await (await choosing).setFiles({ name: 'orders.csv', mimeType: 'text/csv', buffer });
  await expect(dialog(page).getByRole('alert')).toBeVisible();
  await look('csv-encoding');
  await page.getByLabel(csv('Encoding')).selectOption('windows-1252');
  await expect(page.getByLabel(csv('The day comes first'))).toBeVisible();
  await look('csv-questions');
  await page.getByLabel(csv('The day comes first')).check();
  await page.getByLabel(csv('Leave such lines out')).check();
  await expect(dialog(page).locator('.skew')).toBeVisible();
  await look('csv-skew');
  for (const policy of ['randomly', 'replicated'] as const) {
    await page.getByLabel(csv(policy), { exact: true }).check();
    await look(`csv-${policy}`);
  }
  await page.getByLabel(csv('Table'), { exact: true }).fill('1');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toBeVisible();
  await look('csv-refused');
  await page.keyboard.press('Escape');
}

async function server(page: Page, look) {
  await press(page, t('Connect to a server'));
  await page.getByLabel(connection('Connection URL')).fill('1');
  await press(page, connection('Connect'));
  await expect(dialog(page).getByRole('alert')).toBeVisible();
  await look('connect');
  if (postgresIsMissing()) return page.keyboard.press('Escape');

  const postgres = await startPostgres({ tls: false });
  const bar = page.getByRole('region', { name: connection('Server'), exact: true });
  try {
    await page.getByLabel(connection('Connection URL')).fill(postgres.url);
    await press(page, connection('Connect'));
    await expect(bar).toBeVisible();
    await look('server');
    await press(page, connection('Allow writes'));
    await look('allow-writes');
    await press(page, connection('Allow writes on this server'));
    await expect(bar).toContainText(connection('writes allowed'));
    await run(page, 'BEGIN;');
    await expect(bar).toContainText(connection('in a transaction'));
    await look('server-transaction');
    await lookAtDialog(page, connection('Back to the model'), () => look('leave-the-transaction'));
    // The lab then gives the cause itself. A server that ended the session would give its own, in English.
    await run(page, "SELECT repeat(repeat('x', 1000), 210000);");
    await expect(bar.getByRole('alert')).toBeVisible();
    await look('server-lost');
    await press(page, connection('Back to the model'));
  } finally {
    await postgres.stop();
  }
}

export async function tour({ page, look }) {
  await sandboxes(page, look);
  await csvFile(page, look);
  await server(page, look);
}
