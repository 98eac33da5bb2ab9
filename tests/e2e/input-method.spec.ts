// The editor under an input method, driven as Chromium's own is.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/lab';
import { editor, idle, output, press, run, type } from '../support/learner';

const lines = (page: Page) => editor(page).locator('.cm-line').allTextContents();

async function inputMethod(page: Page) {
  const session = await page.context().newCDPSession(page);
  await editor(page).evaluate((content) => {
    content.dataset.compositions = '0';
    const begin = () => (content.dataset.compositions = String(Number(content.dataset.compositions) + 1));
    content.addEventListener('compositionstart', begin);
  });
  return {
    compose: (text: string, range = {}) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
        ...range,
      }),
    commit: (text: string) => session.send('Input.insertText', { text }),
    /** The input method takes the key, so the page hears of it and nothing is typed. macOS gives its real name. */
    async press(key: string, { control = false } = {}) {
      const event = { key, code: key, windowsVirtualKeyCode: 229, modifiers: control ? 2 : 0 };
      for (const type of ['rawKeyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, ...event });
    },
  };
}

function countRuns(page: Page) {
  const runs: string[] = [];
  page.on('request', (request) => runs.push(...(request.postData()?.match(/"(sandbox|steps)\.run"/) ?? [])));
  return runs;
}

for (const [place, route] of [
  ['a sandbox', '/#/sandbox/greenplum'],
  ['a lesson', '/#/lesson/fixture/questions/query'],
]) {
  test(`Japanese is composed in a string and a comment in ${place}, while the draft is saved`, async ({ page }) => {
    await page.goto(route);
    await idle(page);
    await type(page, "SELECT '");
    const ime = await inputMethod(page);
    const runs = countRuns(page);
    const saved = page.waitForResponse((response) => /\.draft.*とうき/.test(response.request().postData() ?? ''));
    for (const text of ['t', 'と', 'とう', 'とうき']) await ime.compose(text);
    await saved;
    for (const text of ['とうきょう', '東京']) await ime.compose(text);
    await ime.press('Enter', { control: true });
    await ime.press('Enter');
    await ime.commit('東京');
    await page.keyboard.type("'; -- ");
    for (const text of ['し', 'しゅと', '首都']) await ime.compose(text);
    await ime.press('Enter');
    await ime.commit('首都');

    expect(await lines(page)).toEqual(["SELECT '東京'; -- 首都"]);
    // One that was broken would have begun again.
    await expect(editor(page)).toHaveAttribute('data-compositions', '2');
    expect(runs).toEqual([]);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(output(page)).toContainText('東京');
    expect(runs).not.toEqual([]);
  });
}

test('the keys that choose a candidate pick no completion', async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  await run(page, 'CREATE TABLE orders (total int);');
  await type(page, 'SELECT to');
  await expect(page.getByRole('option', { name: 'total', exact: true })).toBeVisible();
  const ime = await inputMethod(page);
  await ime.compose('t');
  // CodeMirror ignores keys in a list's first 75 ms, which would hide the fault.
  await page.waitForTimeout(300);
  for (const key of ['ArrowDown', 'Enter']) await ime.press(key);
  await ime.commit('t');
  expect(await lines(page)).toEqual(['SELECT tot']);
});

test('Enter does nothing in a reconversion', async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  await idle(page);
  await type(page, '-- 東京');
  const ime = await inputMethod(page);
  const runs = countRuns(page);
  await ime.compose('東京', { replacementStart: 3, replacementEnd: 5 });
  await ime.press('Enter', { control: true });
  await ime.press('Enter');
  await ime.commit('東京');
  expect(await lines(page)).toEqual(['-- 東京']);
  expect(runs).toEqual([]);
  await press(page, 'Run');
  await expect(output(page)).toContainText('There was no statement to run.');
});

// Chromium's commands cannot begin a composition without changing the text, so these events are the test's own.
test('Enter does nothing in a composition that has only begun', async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  await idle(page);
  await type(page, 'SELECT 1;');
  const runs = countRuns(page);
  await editor(page).dispatchEvent('compositionstart');
  for (const ctrlKey of [true, false])
    await editor(page).dispatchEvent('keydown', { key: 'Enter', ctrlKey, isComposing: true });
  await idle(page);
  expect([await lines(page), runs]).toEqual([['SELECT 1;'], []]);
});
