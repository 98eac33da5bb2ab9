// What a learner does on a page, for the browser tests.
import { expect, type Page } from '@playwright/test';

export const editor = (page: Page) => page.getByRole('textbox', { name: 'SQL editor' });
export const output = (page: Page) => page.getByRole('region', { name: 'Output' });
export const verdict = (page: Page) => page.getByTestId('verdict');
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export async function type(page: Page, sql: string) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(sql);
}

export async function idle(page: Page) {
  await expect(page.getByRole('region', { name: 'Workbench' })).toHaveAttribute('aria-busy', 'false');
}

export async function run(page: Page, sql: string) {
  await idle(page);
  await type(page, sql);
  await press(page, 'Run');
  await idle(page);
}

export async function check(page: Page, sql: string) {
  await idle(page);
  await type(page, sql);
  await press(page, 'Check my answer');
  await idle(page);
}
