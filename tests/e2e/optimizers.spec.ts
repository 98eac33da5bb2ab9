// The optimizer's switch, and the two plans side by side.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { check, idle, output, press, run, verdict } from '../support/learner';
import { OPTIMIZER_COURSES } from '../support/paths';

test.use({ courses: OPTIMIZER_COURSES });

const optimizer = (page: Page) => page.getByRole('combobox', { name: 'Optimizer' });
const bothTab = (page: Page) => page.getByRole('tab', { name: 'Both optimizers' });
const both = (page: Page) => page.getByRole('region', { name: 'Both optimizers’ plans' });
const side = (page: Page, name: string) => both(page).getByRole('group', { name });

const JOIN = 'SELECT name, code FROM pets p JOIN chips c USING (pet_id);';

async function openSandbox(page: Page) {
  await page.goto('/#/sandbox/greenplum');
  await run(
    page,
    `CREATE TABLE pets AS SELECT n AS pet_id, 'pet ' || n AS name, 1 AS size FROM generate_series(1, 300) n DISTRIBUTED BY (pet_id);
     CREATE TABLE chips AS SELECT n::bigint AS pet_id, 'chip ' || n AS code FROM generate_series(1, 400) n DISTRIBUTED BY (pet_id);`,
  );
}

test('the sandbox’s switch sets the session, and follows it', async ({ page }) => {
  await openSandbox(page);
  await run(page, JOIN);
  await expect(page.getByText('Planned by GPORCA')).toBeVisible();

  await optimizer(page).focus();
  await page.keyboard.press('ArrowDown');
  await expect(optimizer(page)).toHaveValue('postgres');
  await expect(optimizer(page)).toBeFocused();
  await expect(page.getByText('Planned by GPORCA')).toBeVisible();
  await press(page, 'Run');
  await expect(page.getByText('Planned by the Postgres planner')).toBeVisible();
  await page.reload();
  await expect(optimizer(page)).toHaveValue('postgres');

  await run(page, 'BEGIN; TABLE pets LIMIT 1; RESET optimizer; TABLE pets LIMIT 1;');
  await expect(output(page)).toContainText(/Planned by the Postgres planner[^]*Planned by GPORCA/);
  await expect(optimizer(page)).toHaveValue('gporca');
  await run(page, 'SELECT 1 / 0;');
  await expect(optimizer(page)).toBeDisabled();
  await press(page, 'Roll back');
  await expect(optimizer(page)).toHaveValue('postgres');
  await expect(optimizer(page)).toBeEnabled();
});

test('a result says when GPORCA fell back', async ({ page }) => {
  await openSandbox(page);
  await run(page, 'SELECT count(DISTINCT name), count(DISTINCT size) FROM pets;');
  await expect(output(page)).toContainText('GPORCA makes no plan for DISTINCT aggregates');
  await page.getByRole('tab', { name: 'Plan' }).click();
  await expect(page.getByText('GPORCA fell back.')).toBeVisible();
  await expect(page.getByText('Planned by the Postgres planner')).toBeVisible();
  await bothTab(page).click();
  await expect(both(page)).toContainText('GPORCA makes no plan');
});

test('one click sets the plans side by side, and the view follows later runs', async ({ page }) => {
  await openSandbox(page);
  await run(page, JOIN);
  await bothTab(page).dblclick();
  await expect(both(page)).toContainText('The two plans have different Motions.');
  await expect(side(page, 'GPORCA')).toContainText(/Only here: Redistribute of \w+ by pet_id\. \w/);
  await expect(side(page, 'Postgres planner')).toContainText('Moved between segments: 0 rows');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await page.getByLabel('EXPLAIN text').press('Space');
  await expect(side(page, 'GPORCA').locator('pre')).toContainText('Redistribute Motion 3:3');
  await expectAccessible(page);

  await run(page, 'SELECT * FROM chips; INSERT INTO pets SELECT pet_id, name FROM pets; DROP TABLE chips;');
  await expect(both(page)).toContainText('Explained and not run again');
  await page.getByLabel('Statement').selectOption({ index: 0 });
  await expect(side(page, 'GPORCA')).toContainText('No plan: relation "chips" does not exist');
  await run(page, 'SELECT count(*) FROM pets;');
  await expect(both(page)).toContainText('The two plans agree');
  await page.getByRole('tab', { name: 'Output' }).click();
  await expect(output(page)).toContainText('600');
});

test('a comparison can be stopped, and a reload in the middle of one loses nothing', async ({ page }) => {
  await openSandbox(page);
  // The query is quick when it runs, and endless when it is compared.
  await run(page, 'SELECT max(factorial(size)) AS quick FROM pets; UPDATE pets SET size = 30000;');
  await page.getByRole('tab', { name: 'Plan' }).click();
  await page.getByLabel('Statement').selectOption({ index: 0 });
  await bothTab(page).click();
  await expect(page.getByText(/^Running/)).toBeVisible();
  await press(page, 'Stop');
  await expect(page.getByText('The two plans could not be made')).toContainText('stopped');
  await press(page, 'Try again');
  await expect(page.getByText('Planning it under both')).toBeVisible();
  await page.reload();
  await expect(output(page)).toContainText('quick');
  await run(page, 'SELECT min(size) FROM pets;');
  await expect(output(page)).toContainText('30000');
});

test('a differing step shows both plans after its prediction, and can then be switched', async ({ page }) => {
  await page.goto('/#/lesson/optimizers/keys/differ');
  await expect(optimizer(page)).toHaveValue('gporca');
  await expect(optimizer(page)).toBeDisabled();
  await page.getByRole('radio', { name: 'Yes' }).check();
  await press(page, 'Run and find out');
  await expect(verdict(page)).toContainText('The run agrees');
  await expect(page.getByText('This step goes by GPORCA, which a cluster picks by default.')).toBeVisible();
  await expect(side(page, 'GPORCA')).toContainText('Only here: Redistribute');
  await expect(page.getByLabel('Statement')).toHaveValue('0');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Output' }).click();
  await optimizer(page).selectOption('postgres');
  await press(page, 'Run');
  await expect(page.getByText('Planned by the Postgres planner')).toBeVisible();
  await expect(verdict(page)).toContainText('The run agrees');
  await page.reload();
  await expect(optimizer(page)).toHaveValue('postgres');
  await idle(page);
  await press(page, 'Reset step');
  await expect(optimizer(page)).toHaveValue('gporca');
});

test('a task is checked under its own optimizer, whatever the switch says', async ({ page }) => {
  await page.goto('/#/lesson/optimizers/keys/task');
  await run(page, 'SET optimizer = off;');
  await expect(optimizer(page)).toHaveValue('postgres');
  await expect(page.getByText('The lesson’s check stays with GPORCA.')).toBeVisible();
  await check(page, 'ANALYZE;');
  await expect(verdict(page)).toContainText('Not yet');
  await expect(optimizer(page)).toHaveValue('gporca');
  await expect(both(page)).toContainText('different Motions');
});

test('the room sees both plans of a differing step whole', async ({ page }) => {
  await page.goto('/#/present?step=optimizers/keys/differ');
  await idle(page);
  await page.keyboard.press('PageDown');
  for (const name of ['GPORCA', 'Postgres planner'])
    await expect(side(page, name).getByRole('row').last()).toBeInViewport({ ratio: 0.9 });
});
