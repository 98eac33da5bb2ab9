// The presenter's keys, and what the room can see.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/lab';
import { editor, idle, output, press, type, verdict } from '../support/learner';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const forward = (page: Page) => page.locator('footer').getByRole('button').last();
const number = (page: Page) => page.getByRole('textbox', { name: 'Your prediction' });

async function present(page: Page, step: string) {
  await page.goto(`/#/present?step=fixture/questions/${step}`);
  await idle(page);
}

test('the keys work after the room’s number is entered, and after a click on any control', async ({ page }) => {
  await present(page, 'number');
  await number(page).fill('4');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('The run agrees');
  await page.keyboard.press('b');
  await expect(page.getByRole('button', { name: 'The screen is blank' })).toBeVisible();
  await page.keyboard.press('b');
  await number(page).click();
  await page.keyboard.press('Space');
  await expect(heading(page)).toContainText('1.3');

  await press(page, 'Reset step');
  await idle(page);
  await page.keyboard.press('Space');
  await expect(page.getByText('The run', { exact: true })).toHaveCount(2);
  await page.getByRole('tab', { name: 'Output' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(heading(page)).toContainText('1.4');

  await editor(page).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('s');
  await expect(heading(page)).toContainText('1.5');
});

test('the keys work on a Russian layout, and not while an IME composes', async ({ page }) => {
  await present(page, 'number');
  const strike = (key: object) => heading(page).dispatchEvent('keydown', key);
  await strike({ key: 'ы', code: 'KeyS' });
  await expect(heading(page)).toContainText('1.3');
  await strike({ key: 's', code: 'KeyS', isComposing: true });
  await strike({ key: 'ю', code: 'Period' });
  await expect(page.getByRole('button', { name: 'The screen is blank' })).toBeVisible();
  await expect(page.locator('h1')).toContainText('1.3');
});

test('a control that is reached with Tab keeps its keys', async ({ page }) => {
  await present(page, 'choice');
  await page.getByRole('button', { name: 'Motion' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.getByRole('radio', { name: 'The owners' })).toBeChecked();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'The pets' })).toBeChecked();
  await page.keyboard.press('Space');
  await expect(verdict(page)).toContainText('The run agrees');
});

test('half a placement, or a mistyped number, reveals nothing', async ({ page }) => {
  await present(page, 'place');
  await page.getByRole('radio', { name: 'owner 1 on seg0' }).check();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'owner 1 on seg1' })).toBeChecked();
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Give every row a place first')).toBeInViewport();

  await page.keyboard.press('PageUp');
  await number(page).press('Enter');
  await expect(page.getByText('Type a number first')).toBeVisible();
  for (const key of ['Enter', 'PageDown']) {
    await number(page).fill(`4 ${key}`);
    await page.keyboard.press(key);
    await expect(page.getByText('Type a plain number')).toBeVisible();
  }
  await idle(page);
  await expect(verdict(page)).toHaveCount(0);
});

test('long SQL and a long plan are shown whole, and a longer output is turned by the clicker', async ({ page }) => {
  await present(page, 'query');
  await type(page, `${'-- a line\n'.repeat(15)}SELECT 'the end';`);
  await expect(editor(page).getByText('the end')).toBeInViewport({ ratio: 1 });
  await expect(editor(page).getByText('a line').first()).toBeInViewport({ ratio: 1 });

  await type(
    page,
    'SELECT name, count(*) FROM owners JOIN pets USING (owner_id) JOIN pets other USING (pet_id) GROUP BY name ORDER BY 2;',
  );
  await press(page, 'Run');
  await press(page, 'More views');
  await page.getByRole('tab', { name: 'Plan' }).click();
  const nodes = page.getByRole('table', { name: 'Executed plan' }).getByRole('rowheader');
  for (const node of [nodes.last(), nodes.first()]) await expect(node).toBeInViewport({ ratio: 0.9 });

  await page.getByRole('tab', { name: 'Output' }).click();
  await type(page, "SELECT 'first'; SELECT generate_series(1, 40);");
  await press(page, 'Run');
  await expect(forward(page)).toHaveText('Read on');
  await expect(output(page).getByText('(1 row)')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('PageDown');
  await expect(forward(page)).toHaveText('Show the solution');
  await expect(page.getByText('A solution')).toHaveCount(0);
});
