import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUILT_IN_COURSES, expect, expectAccessible, test } from '../support/lab';
import { press, run } from '../support/learner';
import { ROOT } from '../support/paths';

test.use({ courses: BUILT_IN_COURSES, permissions: ['clipboard-read', 'clipboard-write'] });

const recording = (name: string) => join(ROOT, 'tests/recordings/greenplum/plans', name);
const named = (name: string) => readFileSync(join(ROOT, `tests/recordings/plans/named/${name}.txt`), 'utf8');
const findings = (page: Page) => page.getByRole('list', { name: 'Findings' }).getByRole('listitem');

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('a pasted plan is drawn, with its findings, its Motions and a way to the lesson and back', async ({ page }) => {
  await page.goto('/#/plan');
  await expect(page.getByLabel('Plan text')).toBeVisible();
  await expectAccessible(page);
  await paste(page, readFileSync(recording('spill.txt'), 'utf8'));
  await expect(findings(page)).toContainText([/Wrong estimate.*200,000/, /Large stream.*60\.1 MB/, /Spill.*25\.9 MB/]);
  await expect(page.getByRole('list', { name: 'Motions' })).toContainText('the inner (hashed) side of the Hash Join');

  await page
    .getByRole('list', { name: 'Motions' })
    .getByRole('button', { name: /Broadcast Motion/ })
    .click();
  await expect(page.getByRole('region', { name: 'Plan', exact: true })).toContainText(
    'Why this Motion? The optimizer found a copy',
  );

  await findings(page).first().getByRole('button', { name: 'Show in the plan' }).click();
  await expect(page.getByRole('button', { name: /Seq Scan public\.lookup/ })).toHaveAttribute('aria-expanded', 'true');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  await findings(page).first().getByRole('link').click();
  await expect(page).toHaveURL(/lesson\/greenplum\/broadcast\/wrong-estimate/);
  await expect(page.getByRole('heading', { name: /is a mistake/ })).toBeVisible();
  await page.getByRole('link', { name: 'Read a plan' }).first().click();
  await expect(findings(page)).toHaveCount(3);
});

test('an example and a file are read, and only allstat gives rows for each segment', async ({ page }) => {
  await page.goto('/#/plan');
  await press(page, 'A healthy report');
  await expect(page.getByText('Nothing to investigate')).toBeVisible();
  await expect(page.getByText('rows on each segment')).toHaveCount(0);

  await press(page, 'Read another');
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Open file');
  await (await choosing).setFiles(recording('skew-after-redistribute-allstat.txt'));
  await expect(findings(page)).toContainText(['seg0 280,075']);
  await expect(page.getByText('rows on each segment')).toBeVisible();
});

test('a slow step is found with its time, and a plan that is cut off gets no all-clear', async ({ page }) => {
  await page.goto('/#/plan');
  await expect(page.getByLabel('Plan text')).toBeVisible();
  await paste(page, named('slow-step.redistribute.gporca'));
  await expect(findings(page)).toContainText([/Slow step.*1\.51 s went to Redistribute Motion/]);
  await expect(page.getByRole('table', { name: 'Slices' })).toContainText('slice1, with 1.51 s in its Motion');
  await page.getByRole('table', { name: 'Longest steps' }).getByRole('button').first().click();
  await expect(page.getByRole('region', { name: 'Plan', exact: true })).toContainText('of waiting and receiving');
  await expectAccessible(page);

  await paste(page, readFileSync(recording('large-gather.txt'), 'utf8').split('\n').slice(0, 8).join('\n'));
  await expect(page.getByText('This plan is cut off')).toBeVisible();
  await expect(page.getByText('Nothing to investigate')).toHaveCount(0);
});

test('an Append of 365 partitions is folded', async ({ page }) => {
  await page.goto('/#/plan');
  await expect(page.getByLabel('Plan text')).toBeVisible();
  await paste(page, named('unpruned.365.planner'));
  await expect(findings(page)).toContainText(['partition of readings is read']);
  const scans = page.getByRole('region', { name: 'Plan', exact: true }).getByText(/^readings_1_prt_\d+$/);
  await expect(scans).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole('button', { name: /Show 360 more partitions/ }).click();
  await expect(scans).toHaveCount(365);
  await page.keyboard.press('Enter');
  await expect(scans).toHaveCount(5);
});

test('what is no plan keeps its text, and its line is selected', async ({ page }) => {
  await page.goto('/#/plan');
  const box = page.getByLabel('Plan text');
  await box.fill('\n<img src=x onerror=alert(1)>\nmore');
  await press(page, 'Read the plan');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'Line 2: "<img src=x onerror=alert(1)>" is not a plan node',
  );
  const selected = await box.evaluate((area: HTMLTextAreaElement) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected).toBe('<img src=x onerror=alert(1)>');
  await expectAccessible(page);
});

test('a plan, its report and a refusal outlast a change of language, and come out in the new one', async ({ page }) => {
  async function speak(language: string, code: string) {
    await page.goto('/#/settings');
    await page.getByRole('radio', { name: language }).check();
    await expect(page.locator('html')).toHaveAttribute('lang', code);
    await page.goto('/#/plan');
  }
  const text = readFileSync(recording('spill.txt'), 'utf8');
  await page.goto('/#/plan');
  await page.getByLabel('Plan text').fill(text);
  await press(page, 'Read the plan');
  await expect(findings(page)).toHaveCount(3);

  await speak('Русский', 'ru');
  await expect(page.getByRole('list', { name: 'Находки' })).toContainText(/Сброс на диск.*25,9 МБ/);
  await press(page, 'Показать текст');
  await expect(page.getByLabel('Текст плана')).toHaveValue(text);
  await page.getByLabel('Текст плана').fill('SELECT 1');
  await press(page, 'Разобрать план');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Это оператор SQL');
  await page.getByLabel('Текст плана').fill('SELECT 12');

  await speak('日本語', 'ja');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('これは SQL 文です');
  await expect(page.getByLabel('実行計画のテキスト')).toHaveValue('SELECT 12');
});

test("the lab's own runs get the same findings", async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  await run(
    page,
    `CREATE TABLE clicks AS SELECT n, 1 AS visitor FROM generate_series(1, 6000) n DISTRIBUTED BY (n);
     SELECT count(*) OVER (PARTITION BY visitor) FROM clicks;`,
  );
  await page.getByRole('tab', { name: 'Findings' }).click();
  await expect(findings(page)).toContainText(['6,000 of 6,000 rows: 3× the average']);
  await expectAccessible(page);
  await press(page, 'Show in the plan');
  await expect(page.getByRole('button', { name: /Redistribute Motion.*Finding/ })).toHaveAttribute(
    'aria-expanded',
    'true',
  );
});

test('a lesson is saved as a script', async ({ page }) => {
  await page.goto('/#/lesson/greenplum/gather');
  const saving = page.waitForEvent('download');
  await press(page, 'Export');
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('greenplum-gather.sql');
  expect(readFileSync(await saved.path(), 'utf8')).toContain('CREATE TABLE seglab_');
});
