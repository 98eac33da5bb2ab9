// What a step shows agrees with what is recorded for it.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { check, editor, idle, output, press, type, verdict } from '../support/learner';

const LESSON = 'fixture/questions';
const RIGHT = 'SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets;';

const dot = (page: Page, number: number) => page.getByRole('link', { name: new RegExp(`^Step ${number}:`) });
const shown = (page: Page, name: string) => page.getByRole('region', { name });

async function reopen(page: Page, number: number) {
  await dot(page, 7).click();
  await expect(page.getByRole('heading', { name: 'Recap' })).toBeVisible();
  await dot(page, number).click();
}

test('a reopened task shows the SQL that solved it, and keeps a later draft', async ({ page }) => {
  await page.goto(`/#/lesson/${LESSON}/query`);
  await check(page, RIGHT);
  await press(page, 'Reset step');
  await expect(editor(page)).toHaveText('SELECT owner_id FROM owners;');
  await reopen(page, 5);
  await expect(verdict(page)).toHaveText('Solved.');
  await expect(editor(page)).toHaveText(RIGHT);

  await type(page, 'SELECT 42;');
  await press(page, 'Check again');
  await expect(verdict(page)).toContainText('You solved it before, so this step stays marked “solved”');
  await reopen(page, 5);
  await expect(verdict(page)).toHaveText('Solved.');
  await expect(shown(page, 'You solved it with')).toContainText(RIGHT);
  await expect(editor(page)).toHaveText('SELECT 42;');
  await expectAccessible(page);
});

test('a second prediction is said not to count, and the step reopens with the first', async ({ page }) => {
  await page.goto(`/#/lesson/${LESSON}/choice`);
  await page.getByRole('radio', { name: 'The owners' }).check();
  await press(page, 'Run and find out');
  await expect(verdict(page)).toContainText('The run says otherwise');
  await press(page, 'Reset step');
  await page.getByRole('radio', { name: 'The pets' }).check();
  await press(page, 'Run and find out');
  await expect(verdict(page)).toContainText(/agrees with you this time.*stays marked “predicted otherwise”/);
  await reopen(page, 1);
  await expect(verdict(page)).toContainText('The run says otherwise');
  await expect(page.getByRole('radio', { name: 'The owners' })).toBeChecked();
  await expect(dot(page, 1)).toHaveAccessibleName(/predicted otherwise/);
});

test('a shown solution gives its own verdict, and credits the learner with none', async ({ page }) => {
  await page.goto('/#/lesson/fixture-oracle/restart');
  await press(page, 'Show the solution');
  await expect(verdict(page)).toContainText('Solution shown');
  await expect(output(page)).toContainText('LOAD AS SELECT');
  const parallel = (await output(page).innerText()).includes('PX COORDINATOR');
  await expect(shown(page, 'A solution')).toContainText(`Its verdict: The bug is ${parallel ? 'not ' : ''}there.`);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
});

test('a question that has changed since it was answered says so, and keeps its mark', async ({ page, lab }) => {
  const right = (answer: object) => ({ attempts: [{ answer, correct: true, at: 1 }] });
  const steps = {
    [`${LESSON}/number`]: right({ type: 'number', value: 7 }),
    [`${LESSON}/query`]: right({ type: 'sql', sql: 'SELECT 7;' }),
  };
  await lab.call('progress.import', { text: JSON.stringify({ format: 'segment-lab progress', version: 1, steps }) });

  await page.goto(`/#/lesson/${LESSON}/number`);
  await expect(page.getByTestId('changed')).toContainText('This question has changed');
  await expect(verdict(page)).toHaveCount(0);
  const number = page.getByRole('textbox', { name: 'Your prediction' });
  await expect(number).toHaveValue('');
  await number.fill('5');
  await number.press('Enter');
  await expect(verdict(page)).toContainText('stays marked “solved”');

  await dot(page, 5).click();
  await expect(page.getByTestId('changed')).toContainText('This task has changed');
  await page.reload();
  await expect(verdict(page)).toContainText('does not solve the task as it now stands');
  await idle(page);
  await expect(editor(page)).toHaveText('SELECT 7;');
  for (const step of [2, 5]) await expect(dot(page, step)).toHaveAccessibleName(/\(solved\)/);
  await expectAccessible(page);
});
