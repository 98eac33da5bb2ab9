import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { readCourse } from '../../lessons/format/folder';
import { withSeed } from '../../lessons/grading/state';
import { t as feedback } from '../../renderer/lesson/feedback-messages';
import { t } from '../../renderer/lesson/messages';
import { check, idle, press, verdict } from './learner';
import { BUILT_IN_COURSES } from './paths';

/** Any prediction finishes a step, right or wrong. */
const PREDICT = {
  choice: (page: Page) => page.getByRole('article').getByRole('radio').first().check(),
  number: (page: Page) => page.getByLabel(t('Your prediction')).fill('1'),
  node: (page: Page) => page.getByRole('tabpanel').getByRole('button', { name: /Scan/ }).first().click(),
  async place(page: Page) {
    const places = page.getByRole('radio', { name: / seg0\b/ });
    await places.first().waitFor();
    for (const place of await places.all()) await place.check();
  },
};

/** Works through the first Greenplum lesson in a page that shows the lab, and returns the lesson's id. */
export async function finishFirstLesson(page: Page, afterStep?: (id: string) => Promise<void>) {
  const [lesson] = (await readCourse(join(BUILT_IN_COURSES, 'greenplum'))).course.lessons;
  for (const { id, prose, sql, question } of lesson.steps) {
    await page.evaluate((route) => (location.hash = route), `/lesson/${lesson.id}/${id}`);
    await expect(page.getByRole('heading', { name: prose.title, exact: true, level: 2 })).toBeVisible();
    if (question?.type === 'sql') {
      await check(page, withSeed(question.solution, { seed: 0, secret: [] }));
      await expect(verdict(page)).toContainText(feedback('Solved.'));
    } else if (sql !== undefined) {
      await idle(page);
      if (question) await PREDICT[question.type](page);
      await press(page, t(question ? 'Run and find out' : 'Run the experiment'));
    }
    const onward = new RegExp(`^(${t('Next')}|${t('Next lesson')}|${t('Back to the courses')})$`);
    await expect(page.getByRole('button', { name: onward })).toBeVisible();
    await afterStep?.(id);
  }
  return lesson.id;
}
