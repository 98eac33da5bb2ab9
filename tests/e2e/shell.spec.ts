import { finishFirstLesson } from '../support/first-lesson';
import { BUILT_IN_COURSES, expect, test } from '../support/lab';

test.use({ courses: BUILT_IN_COURSES });

// The same walk as in tests/electron, so that it stays right where Electron cannot run.
test('the first lesson is finished through the bridge alone', async ({ page, lab }) => {
  await page.route('**/api', (route) => route.abort());
  await page.exposeFunction('invoke', (method, input) =>
    lab.call(method, input).then(
      (value) => ({ ok: true, value }),
      (error) => ({ ok: false, error: error.message }),
    ),
  );
  // Electron's bridge clones its arguments, and throws on a reactive proxy.
  await page.addInitScript('window.segmentLab = { call: (method, input) => invoke(method, structuredClone(input)) }');
  await page.goto('/');
  const lesson = await finishFirstLesson(page);
  const { courses } = await lab.call('courses.outline');
  const { steps } = courses.flatMap(({ lessons }) => lessons).find(({ id }) => id === lesson);
  expect(steps.filter(({ finished }) => !finished)).toEqual([]);
});
