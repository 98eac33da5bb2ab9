// Answers and searches as they are typed in Russian and Japanese, and what is shown where a translation is missing.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { verdict } from '../support/learner';
import { PRACTICE_COURSES } from '../support/practice';

const NUMBER = '/#/lesson/fixture/questions/number';

/** Composes `text` and confirms it with Enter, which the input method takes. */
async function compose(page: Page, text: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text });
}

test.describe('under an input method', () => {
  test.use({ locale: 'ja-JP' });

  test('the Enter that confirms a digit hands in no prediction', async ({ page }) => {
    await page.goto(NUMBER);
    const field = page.getByRole('textbox', { name: 'あなたの予想' });
    await field.fill('0');
    await compose(page, '４');
    await page.keyboard.press('Enter');
    await expect(verdict(page)).toHaveText('予想どおりの結果です。結果は 4 でした。');
    await expect(field).toHaveValue('4');
  });

  test('the Enter that confirms a word opens no hit', async ({ page }) => {
    await page.goto('/#/search?q=motion');
    await expect(page.locator('a.card').first()).toBeVisible();
    await page.getByRole('searchbox').press('End');
    await compose(page, '結合');
    await expect(page.getByRole('status')).toHaveText('0 件');
    await page.getByRole('searchbox').clear();
    await compose(page, 'ｍｏｔｉｏｎ');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/glossary\?term=/);
  });

  test.describe('in a drill', () => {
    test.use({ courses: PRACTICE_COURSES });

    test('it checks no answer', async ({ page, lab }) => {
      await lab.call('practice.start', { scope: 'drilled/counting' });
      await page.goto('/#/practice/round');
      await page.getByRole('textbox').fill('1');
      await compose(page, '２，５');
      await page.keyboard.press('Enter');
      await expect(verdict(page)).toBeVisible();
      expect((await lab.call('practice.round')).turn.outcome.given).toBe(12.5);
      await expect(page.getByText('翻訳がないため、英語で表示しています。')).toBeVisible();
    });
  });
});

test('Russian is chosen in Settings: a lesson falls back visibly, and 1,125 is not guessed at', async ({ page }) => {
  await page.goto('/#/settings');
  await page.getByRole('radio', { name: 'Русский' }).check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Настройки');
  await expect(page.getByRole('radio', { name: 'Русский' })).toBeFocused();
  await page.goto('/');
  await expect(page.getByText('Перевода нет. Язык этого текста — английский.').first()).toBeVisible();
  await expectAccessible(page);

  await page.goto(NUMBER);
  await expect(page.getByRole('heading', { name: 'A number' })).toHaveAttribute('lang', 'en');
  await expect(page.getByRole('article')).toContainText('Перевода нет.');
  const field = page.getByRole('textbox', { name: 'Ваш прогноз' });
  await field.fill('1,125');
  await field.press('Enter');
  await expect(page.getByText('«1,125» можно понять как 1125 и как 1.125.')).toBeVisible();
  await field.fill('1 500,5');
  await field.press('Enter');
  await expect(verdict(page)).toContainText('Запуск показал другое. Получилось 4.');
  await page.reload();
  await expect(field).toHaveValue('1500,5');
});
