import { expect, expectAccessible, test } from '../support/lab';
import { press, verdict } from '../support/learner';

test('search finds steps and terms', async ({ page }) => {
  await page.goto('/#/');
  await expect(page.getByRole('link', { name: 'Start here' })).toBeVisible();
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').fill('moton');
  await expect(page.getByRole('link', { name: /A choice/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Glossary: Fixture course/ }).click();
  await expect(page.getByRole('definition')).toContainText('sends rows');
  await expectAccessible(page);
});

test('the theme is kept, and both are accessible', async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('/#/settings');
  const light = await background();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(background).not.toBe(light);
  for (const route of ['/', '/settings', '/about', '/lesson/fixture/questions/query']) {
    await page.goto(`/#${route}`);
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectAccessible(page);
  }
});

test('progress is exported, reset and imported', async ({ page }) => {
  async function importFile(file) {
    const choosing = page.waitForEvent('filechooser');
    await press(page, 'Import progress');
    await (await choosing).setFiles(file);
  }
  await page.goto('/#/lesson/fixture/questions/number');
  await page.getByLabel('Your prediction').fill('4');
  await press(page, 'Run and find out');
  await expect(verdict(page)).toBeVisible();

  await page.getByRole('link', { name: 'Settings' }).click();
  const saving = page.waitForEvent('download');
  await press(page, 'Export progress');
  const exported = await (await saving).path();
  await press(page, 'Reset progress');
  await press(page, 'Erase all progress');
  await expect.poll(async () => (await page.getByRole('status').innerText()).trim()).toBe('Your progress was erased.');
  await page.getByRole('link', { name: 'Courses' }).click();
  await expect(page.getByRole('link', { name: /Every kind of question/ })).toContainText('5 min');

  await page.getByRole('link', { name: 'Settings' }).click();
  await importFile({ name: 'other.json', mimeType: 'application/json', buffer: Buffer.from('{"a": 1}') });
  await expect(page.getByRole('status')).toContainText('Nothing was imported from other.json');
  await importFile(exported);
  await expect(page.getByRole('status')).toContainText('was added to yours');
  await page.getByRole('link', { name: 'Courses' }).click();
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(verdict(page)).toContainText('The run agrees with you');
});
