// What an impatient learner does, and what a failing host does to them.
import { expect, test } from '../support/lab';
import { editor, idle, press, type, verdict } from '../support/learner';

const LESSON = '/#/lesson/fixture/questions';
const dot = (page, number) => page.getByRole('link', { name: new RegExp(`^Step ${number}:`) });
const saved = (page, method) => page.waitForResponse((reply) => reply.request().postData()?.includes(method));

test('text that Undo brings back is saved', async ({ page }) => {
  await page.goto(`${LESSON}/query`);
  await Promise.all([saved(page, 'steps.draft'), type(page, 'SELECT 42;')]);
  await page.reload();
  await editor(page).press('ControlOrMeta+A');
  await Promise.all([saved(page, 'steps.draft'), page.keyboard.press('Delete')]);
  await page.keyboard.press('ControlOrMeta+Z');
  await dot(page, 1).click();
  await dot(page, 5).click();
  await expect(editor(page)).toHaveText('SELECT 42;');
});

test('Undo in a sandbox that has just opened leaves its text', async ({ page, lab }) => {
  await lab.call('sandbox.draft', { engine: 'oracle', text: 'select 42 from dual;' });
  await page.goto('/#/sandbox/oracle');
  await editor(page).press('ControlOrMeta+Z');
  await expect(editor(page)).toHaveText('select 42 from dual;');
});

test('text typed while the host is down survives a change of step', async ({ page, lab }) => {
  await page.goto(`${LESSON}/query`);
  await expect(editor(page)).toBeVisible();
  await lab.restart({
    signal: 'SIGKILL',
    async whileDown() {
      await expect(page.getByText('Start it again')).toBeVisible();
      await type(page, 'SELECT 42;');
      await dot(page, 2).click();
      await expect(page.getByText('Is it still running?')).toBeVisible();
    },
  });
  await expect(page.getByRole('heading', { name: 'A number' })).toBeVisible();
  await dot(page, 5).click();
  await expect(editor(page)).toHaveText('SELECT 42;');
});

test('a long text survives a reload that follows at once', async ({ page, lab }) => {
  const text = `-- ${'long '.repeat(40_000)}`;
  await page.goto('/#/sandbox/oracle');
  // A browser may drop a long request as the page goes. Here it always does.
  let leaving = true;
  await page.route('/api', (route) =>
    leaving && route.request().postData()?.includes('long long') ? undefined : route.fallback(),
  );
  await type(page, text);
  page.once('framenavigated', () => (leaving = false));
  await page.reload();
  await expect(editor(page)).toContainText('long long');
  expect((await lab.call('sandbox.open', { engine: 'oracle' })).text).toHaveLength(text.length);
});

test('the second half of a double click neither skips the result nor shows the solution', async ({ page }) => {
  const clickAgain = async (name) => {
    await page.getByRole('button', { name, exact: true }).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await page.goto(`${LESSON}/choice`);
  await page.getByRole('radio', { name: 'The owners' }).check();
  await press(page, 'Run and find out');
  await clickAgain('Next');
  await expect(verdict(page)).toBeVisible();
  await expect(page).toHaveURL(/choice$/);

  await dot(page, 5).click();
  await press(page, 'Give me a hint');
  await press(page, 'Another hint');
  await clickAgain('Show the solution');
  await idle(page);
  await expect(page.getByText('A solution', { exact: true })).toBeHidden();
});

test('the verdict stands beside the prediction that was handed in', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/api', async (route) => {
    if (route.request().postData()?.includes('steps.answer')) await released;
    await route.fallback();
  });
  await page.goto(`${LESSON}/number`);
  const number = page.getByRole('textbox', { name: 'Your prediction' });
  await number.fill('4');
  await number.press('Enter');
  await number.fill('9');
  release();
  await expect(verdict(page)).toContainText('The run agrees with you');
  await expect(number).toHaveValue('4');
});
