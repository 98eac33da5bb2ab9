// A browser gets into `serve` with the printed address, and only with that.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, expectAccessible, test } from '../support/lab';
import { editor, output, press, run, type } from '../support/learner';

test.use({ admitted: false });

const refusal = (page) => page.getByRole('alert').filter({ hasText: 'Open the whole address that it printed' });
const start = (page) => page.getByRole('link', { name: 'Start here' });

test('a page without the secret says what to do, and connects once that is done', async ({ page, context, lab }) => {
  await page.goto('/');
  await expect(refusal(page)).toBeVisible();
  await expect(start(page)).toBeHidden();
  await expectAccessible(page);
  await (await context.newPage()).goto(lab.address());
  await expect(start(page)).toBeVisible();
  await expect(refusal(page)).toBeHidden();
});

test('the secret leaves the address bar, and outlasts a restart', async ({ page, context, lab }) => {
  expect(lab.address()).toContain('?secret=');
  await page.goto(`${lab.address()}#/sandbox/greenplum`);
  await expect(editor(page)).toBeVisible();
  expect(page.url()).toBe(`${lab.url}#/sandbox/greenplum`);
  expect(await context.cookies()).toEqual([]);

  await lab.restart();
  await run(page, 'SELECT 6 * 7;');
  await expect(output(page)).toContainText('42');
  await page.reload();
  await expect(editor(page)).toHaveText('SELECT 6 * 7;');
  // A link with another secret takes nothing away from the bookmark.
  for (const address of [`${lab.url}?secret=stale`, lab.url]) {
    const tab = await context.newPage();
    await tab.goto(address);
    await expect(start(tab)).toBeVisible();
  }
});

test('an open page keeps its text when the secret changes', async ({ page, context, lab }) => {
  await page.goto(`${lab.address()}#/sandbox/oracle`);
  await expect(editor(page)).toBeVisible();
  await lab.restart({ whileDown: () => rm(join(lab.dataFolder, 'serve-secret.json')) });
  await expect(refusal(page)).toBeVisible();
  await type(page, 'select 42 from dual;');
  await (await context.newPage()).goto(lab.address());
  await expect
    .poll(async () => (await lab.call('sandbox.open', { engine: 'oracle' })).text)
    .toBe('select 42 from dual;');
});

test('the notes window has the secret too', async ({ page, lab }) => {
  await page.goto(`${lab.address()}#/present`);
  const [notes] = await Promise.all([page.waitForEvent('popup'), press(page, 'Open the notes')]);
  await page.keyboard.press('PageDown');
  await expect(notes.getByText('Take a show of hands first.')).toBeVisible();
  await expect(refusal(notes)).toBeHidden();
});
