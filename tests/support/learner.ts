// What a learner does on a page, for the browser tests.
import { expect, type Page } from '@playwright/test';
import { t as lesson } from '../../renderer/lesson/messages';
import { t as workbench } from '../../renderer/workbench/messages';

const TYPED_CHARACTERS = 200;

export const editor = (page: Page) => page.getByRole('textbox', { name: workbench('SQL editor') });
export const output = (page: Page) => page.getByRole('region', { name: 'Output' });
export const verdict = (page: Page) => page.getByTestId('verdict');
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Short text is typed key by key. Long text is pasted, and so is a tab, whose key leaves the editor. */
export async function type(page: Page, sql: string) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+A');
  if (sql.length <= TYPED_CHARACTERS && !sql.includes('\t')) await page.keyboard.type(sql);
  else await page.keyboard.insertText(sql);
}

export async function idle(page: Page) {
  await expect(page.getByRole('region', { name: workbench('Workbench') })).toHaveAttribute('aria-busy', 'false');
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
  await press(page, lesson('Check my answer'));
  await idle(page);
}
