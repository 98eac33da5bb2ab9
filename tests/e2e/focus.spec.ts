// The keyboard's focus stays near a control that is disabled or taken away.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/lab';
import { idle, run, type } from '../support/learner';

const TASK = '/#/lesson/fixture/questions/query';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('after Stop, and after a button that goes with its note', async ({ page }) => {
  await page.goto(TASK);
  await type(page, 'SELECT pg_sleep(600);');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText(/^Running…/)).toBeVisible();
  await button(page, 'Stop').press('Enter');
  await idle(page);
  await expect(button(page, 'Stop')).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Stop')).toBeFocused();

  await run(page, 'BEGIN;');
  await button(page, 'Roll back').press('Enter');
  await expect(button(page, 'Roll back')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Workbench' })).toBeFocused();
});

test('after the last hint, the solution and a second check', async ({ page }) => {
  await page.goto(TASK);
  await button(page, 'Give me a hint').press('Enter');
  await expect(button(page, 'Another hint')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('note').filter({ hasText: 'Mind the NULLs' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A solution', { exact: true })).toBeVisible();
  await expect(page.getByRole('region', { name: /^Your task/i })).toBeFocused();

  await type(page, 'SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets;');
  await button(page, 'Check again').press('Enter');
  await expect(page.getByTestId('verdict')).toContainText('Solved');
  await expect(button(page, 'Check again')).toBeFocused();
});
