import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { followLanguage, language, LANGUAGES } from '../../engine/trace/language/language';
import { t as learner } from '../../renderer/class/learner/messages';
import { t as practice } from '../../renderer/practice/messages';
import { OPEN_TERMS } from '../class/hand-ins';
import { finishFirstLesson } from '../support/first-lesson';
import { BUILT_IN_COURSES, expect, expectAccessible, test } from '../support/lab';
import { editor, idle, press, type, verdict } from '../support/learner';
import { cutOffText, untranslatedText } from '../support/reading';
import { tour as classroom } from './tours/class';
import { tour as lesson } from './tours/lesson';
import { tour as pictures } from './tours/pictures';
import { tour as plan } from './tours/plan';
import { tour as sandbox } from './tours/sandbox';

const LOCALES = { en: 'en-US', ru: 'ru-RU', ja: 'ja-JP' };
const TITLES = { en: 'Why a join needs Motion', ru: /^[А-Я].*Motion$/, ja: /結合.*Motion/ };
const NAMES = { en: 'First Learner', ru: 'Первый Слушатель', ja: '受講者 一' };

async function expectReadable(page: Page, screen: string) {
  if (language() === 'en') return;
  expect.soft(await untranslatedText(page), `English in ${screen}`).toEqual([]);
  expect.soft(await cutOffText(page), `cut off in ${screen}`).toEqual([]);
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
}

for (const [at, spoken] of LANGUAGES.entries()) {
  test.describe(`on a system in ${LOCALES[spoken]}`, () => {
    test.use({ courses: BUILT_IN_COURSES, locale: LOCALES[spoken] });
    test.beforeEach(() => followLanguage(() => spoken));
    test.afterEach(() => followLanguage(() => 'en'));

    test('a learner finishes a drill, a lesson and a hand-in, for an instructor of another language', async ({
      page,
      anotherLab,
    }, info) => {
      const instructor = await anotherLab();
      await instructor.call('app.setLanguage', { language: LANGUAGES[(at + 1) % LANGUAGES.length] });
      const terms = { ...OPEN_TERMS, title: NAMES[spoken], hints: false };
      const { id, name, text } = await instructor.call('class.issue', { terms, lessons: ['greenplum/why-motion'] });

      await page.goto('/#/practice');
      await expect(page.locator('html')).toHaveAttribute('lang', spoken);
      await press(page, practice('Start a round'));
      const answer = page.locator('form input').first();
      if ((await answer.getAttribute('type')) === 'radio') await answer.check();
      else await answer.pressSequentially('１，５');
      await answer.press('Enter');
      await expect(verdict(page)).toBeVisible();
      await expectReadable(page, 'drill');
      await expectAccessible(page);

      await page.goto('/#/class');
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        press(page, learner('Open an assignment')),
      ]);
      await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
      await page.getByLabel(learner('Your name, as the instructor knows it')).pressSequentially(NAMES[spoken]);
      await press(page, learner('Start'));
      await expect(page.getByTestId('who')).toContainText(NAMES[spoken]);
      await finishFirstLesson(page, (step) => expectReadable(page, step));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLES[spoken]);
      await expectAccessible(page);

      await page.goto('/#/class');
      const [saved] = await Promise.all([page.waitForEvent('download'), press(page, learner('Save a hand-in file'))]);
      const folder = info.outputPath('share');
      await mkdir(folder, { recursive: true });
      await saved.saveAs(join(folder, saved.suggestedFilename()));
      await instructor.call('board.choose', { assignment: id, folder });
      await page.goto(`${instructor.url}#/class/board/${id}`);
      await expect(page.getByRole('row', { name: NAMES[spoken] }).getByTestId('marks')).toHaveText('5');
      await expect(page.locator('html')).not.toHaveAttribute('lang', spoken);
    });

    if (spoken === 'en') return;
    for (const [name, tour] of Object.entries({ lesson, pictures, classroom, plan, sandbox })) {
      test(`no screen has English or cut-off text: ${name}`, ({ page, lab, anotherLab }) =>
        tour({ page, lab, anotherLab, look: (screen) => expectReadable(page, screen) }));
    }
  });
}

test('Settings changes the language for good and loses no work, and a lesson without a translation says so', async ({
  page,
  lab,
}) => {
  const step = '/#/lesson/fixture/questions/query';
  await page.goto(step);
  await idle(page);
  await type(page, "SELECT 'черновик';");
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Русский' }).check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Настройки');
  await expect(page).toHaveTitle('Настройки · Segment Lab');
  await expect(page.getByRole('radio', { name: 'Русский' })).toBeFocused();

  await lab.restart();
  await page.goto(step);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Редактор SQL' })).toHaveText("SELECT 'черновик';");
  await expect(page.getByText(/английск/)).toBeVisible();
  await expect(page.locator('[lang=en]', { hasText: 'A query' }).first()).toBeVisible();

  // As from another window, while this one is open on the step.
  await page.getByRole('textbox', { name: 'Редактор SQL' }).pressSequentially('/**/');
  await lab.call('app.setLanguage', { language: 'system' });
  await expect(editor(page)).toContainText('/**/');
  await expect(editor(page)).toContainText('черновик');
});

test('settings of version 1 keep their theme, and follow the system’s language', async ({ lab }) => {
  const old = { format: 'segment-lab settings', version: 1, theme: 'dark' };
  await lab.restart({ whileDown: () => writeFile(join(lab.dataFolder, 'settings.json'), JSON.stringify(old)) });
  expect(await lab.call('app.settings')).toMatchObject({ theme: 'dark', language: 'system' });
});
