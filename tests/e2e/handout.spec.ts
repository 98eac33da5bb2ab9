import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';

const step = (page: Page, number: string) =>
  page.locator('section.step').filter({ has: page.getByRole('heading', { name: number }) });
const printable = (page: Page) => expect(page.getByRole('button', { name: 'Print' })).toBeEnabled();
const ANSWERS = /☒|the answer|✓ Right|What the run shows/i;

test('a handout has what its questions point at, and only the instructor’s copy has the answers', async ({ page }) => {
  await page.goto('/#/class/handout?lessons=fixture/questions');
  await printable(page);
  const [handout, places] = [page.getByRole('article'), step(page, '1.3').getByRole('table', { name: 'Place' })];
  await expect(step(page, '1.1').getByRole('row', { name: /^pets/ })).toContainText('1 · 4');
  await expect(places.getByRole('rowheader')).toHaveText(['owner 1', 'owner 2']);
  await expect(step(page, '1.4').getByRole('table', { name: 'Explained plan' })).toContainText('Redistribute Motion');
  await expect(step(page, '1.6')).toContainText('JOIN pets USING (owner_id)');
  await expect(step(page, '1.1')).not.toContainText('Redistribute Motion');
  await expect(handout).not.toContainText(ANSWERS);
  await expectAccessible(page);

  await page.getByLabel("Instructor's copy").check();
  await printable(page);
  await expect(step(page, '1.1').getByRole('listitem').filter({ hasText: 'the answer' })).toContainText('pets');
  await expect(step(page, '1.2')).toContainText('The answer: 4');
  await expect(places.getByRole('cell')).toHaveText(['☐', '☒', '☒', '☐']);
  await expect(step(page, '1.4').getByRole('row', { name: /✓ Right/ })).toContainText('Redistribute Motion');
  await expect(handout).not.toContainText('{{');

  await page.getByLabel("Instructor's copy").uncheck();
  await expect(handout).not.toContainText(ANSWERS);
});

test('a learner’s handout has the pictures, gets no answer, and records nothing', async ({ page, lab }) => {
  const terms = { title: 'Quiz', hints: false, solutions: false, ownData: true };
  const { id } = await lab.call('class.issue', { terms, lessons: ['fixture/questions'] });
  await lab.call('class.enter', { who: { name: 'Learner' }, assignment: id });
  const before = await lab.call('courses.outline');
  await page.goto('/#/class/handout');
  await printable(page);
  await expect(step(page, '1.4').getByRole('table')).toContainText('Redistribute Motion');
  expect(await lab.call('courses.outline')).toEqual(before);

  const asked = { lesson: 'fixture/questions', job: 'handout' };
  expect(JSON.stringify(await lab.call('class.papers', { ...asked, answers: false }))).not.toMatch(/"answer"|reason/);
  await expect(lab.call('class.papers', { ...asked, answers: true })).rejects.toThrow('Only an instructor');
  await expect(lab.call('class.papers', { ...asked, answers: true, stage: {} })).rejects.toThrow('withholds');
});

test('a handout and the presenter say when a lesson has no translation', async ({ page, lab }) => {
  await lab.call('app.setLanguage', { language: 'ru' });
  for (const route of ['/class/handout?lessons=fixture/questions', '/present?step=fixture/questions/number']) {
    await page.goto(`/#${route}`);
    await expect(page.getByText('Перевода нет')).toHaveCount(1);
    await expect(page.locator('.markdown', { hasText: 'Count the pets.' })).toHaveAttribute('lang', 'en');
  }
});
