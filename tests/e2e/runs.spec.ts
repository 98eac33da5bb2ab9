// The host owns a run, and a page finds it again.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { idle, output, press, run, type } from '../support/learner';

const SANDBOX = '/#/sandbox/greenplum';
const TABLE = 'CREATE TABLE t (n int) DISTRIBUTED BY (n);';

const schema = (page: Page) => page.getByRole('group', { name: 'Schema' });
const transaction = (page: Page) => page.getByRole('group', { name: 'Transaction' });
const go = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click();

async function start(page: Page, sql: string, status: string) {
  await idle(page);
  await type(page, sql);
  await press(page, 'Run');
  await expect(page.getByText(status)).toBeVisible();
}

test.describe('after a reload', () => {
  for (const [place, route] of [
    ['a sandbox', SANDBOX],
    ['a lesson', '/#/lesson/fixture/questions/query'],
  ]) {
    test(`a run in ${place} is still going and can be stopped, and then shows what it skipped`, async ({ page }) => {
      await page.goto(route);
      await start(page, `${TABLE}\nSELECT pg_sleep(600);\nDROP TABLE t;`, 'Running statement 2 of 3');
      await page.reload();
      await expect(page.getByText('Running statement 2 of 3')).toBeVisible();
      await press(page, 'Stop');
      const ending = /CREATE TABLE.*the statement was stopped.*1 statement did not run.*DROP TABLE t/s;
      await expect(output(page)).toContainText(ending);
      await page.reload();
      await expect(output(page)).toContainText(ending);
      await expectAccessible(page);
      await run(page, 'TABLE t;');
      await expect(output(page)).toContainText('(0 rows)');
    });
  }

  test('a check that was under way gives its verdict', async ({ page }) => {
    await page.goto('/#/lesson/fixture/questions/query');
    await type(page, 'SELECT pg_sleep(6);');
    await press(page, 'Check my answer');
    await expect(page.getByText(/^Running…/)).toBeVisible();
    await page.reload();
    await expect(page.getByTestId('verdict')).toBeVisible();
  });
});

test('a sandbox script goes on in plain sight while the user is away, and its output waits', async ({ page }) => {
  await page.goto(SANDBOX);
  await start(page, `${TABLE}\nSELECT pg_sleep(7);\nINSERT INTO t VALUES (1);`, 'Running statement 2 of 3');
  await go(page, 'Glossary');
  const link = page.getByRole('link', { name: 'Greenplum sandbox' });
  await expect(link).toContainText('running');
  await expect(link).not.toContainText('running');
  await link.click();
  await expect(output(page)).toContainText('INSERT 0 1');
  await expect(schema(page)).toContainText('1 row');
});

test('a lesson that is left in mid-run says so on return, and starts afresh', async ({ page }) => {
  await page.goto('/#/lesson/fixture/questions/query');
  await start(page, `${TABLE}\nSELECT pg_sleep(600);\nSELECT 2;`, 'Running statement 2 of 3');
  await go(page, 'Glossary');
  await expect(page.getByRole('region', { name: 'Workbench' })).toHaveCount(0);
  await page.goBack();
  await expect(output(page)).toContainText('1 statement did not run');
  await run(page, 'TABLE t;');
  await expect(output(page)).toContainText('does not exist');
});

test('a double click on Run runs once, even if the run is over by its second half', async ({ page }) => {
  await page.goto(SANDBOX);
  await run(page, TABLE);
  await type(page, 'INSERT INTO t VALUES (1);');
  await press(page, 'Run');
  await expect(schema(page)).toContainText('1 row');
  await idle(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await run(page, "SELECT 'found ' || count(*) FROM t;");
  await expect(output(page)).toContainText('found 1');
});

test('Run this way does not repeat a write', async ({ page }) => {
  await page.goto(SANDBOX);
  await run(page, `${TABLE} CREATE TABLE a AS SELECT n, n + 1 AS m FROM generate_series(1, 50) n DISTRIBUTED BY (n);`);
  await run(page, 'INSERT INTO t SELECT a.n FROM a JOIN a b ON a.m = b.n;');
  await page.getByRole('tab', { name: 'Plan' }).click();
  await page.getByText('Hash Join').first().click();
  await page
    .getByRole('button', { name: /^Run this way: Broadcast/ })
    .first()
    .click();
  await expect(page.getByText('Broadcast Motion').first()).toBeVisible();
  await page.getByRole('tab', { name: 'Output' }).click();
  await expect(output(page)).toContainText('the lab has rolled it back');
  await run(page, "SELECT 'found ' || count(*) FROM t;");
  await expect(output(page)).toContainText('found 49');
});

test('a second tab follows the segments, the run and the transaction', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(SANDBOX);
  await expect(other.getByLabel('Segments')).toHaveValue('3');
  await page.getByLabel('Segments').selectOption('5');
  await expect(other.getByLabel('Segments')).toHaveValue('5');

  await start(page, `BEGIN; ${TABLE} SELECT pg_sleep(600);`, 'Running statement 3 of 3');
  await press(other, 'Stop');
  for (const tab of [page, other]) {
    await expect(transaction(tab)).toContainText('A transaction is open. Quitting rolls it back');
    await expect(schema(tab)).toContainText('0 rows');
  }
  await expectAccessible(page);

  await page.getByLabel('Segments').selectOption('2');
  await expect(page.getByText('COMMIT or ROLLBACK it first')).toBeVisible();
  await expect(page.getByLabel('Segments')).toHaveValue('5');
  await run(page, 'SELECT 1 / 0;');
  await expect(transaction(other)).toContainText('The transaction has failed');
  await press(other, 'Roll back');
  await expect(transaction(page)).toHaveCount(0);
  await expect(page.getByText('No tables yet')).toBeVisible();
});

test("a bug's checkbox goes back when its switch is stopped", async ({ page }) => {
  await page.goto('/#/sandbox/oracle');
  await page.route('**/api', (route) =>
    route.request().postData().includes('lab.bug_off')
      ? route.fulfill({ json: { ok: false, error: 'the statement was stopped' } })
      : route.fallback(),
  );
  const bug = page.getByRole('checkbox', { name: /9078678/ });
  await bug.click();
  await expect(page.getByText('The statement was stopped')).toBeVisible();
  await expect(bug).toBeChecked();
});
