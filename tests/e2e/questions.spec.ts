import { expect, expectAccessible, test } from '../support/lab';
import { check, editor, idle, output, press, run, type, verdict } from '../support/learner';

const LESSON = '/#/lesson/fixture/questions';
const dot = (page, number) => page.getByRole('link', { name: new RegExp(`^Step ${number}:`) });

test('a wrong choice costs nothing, and the explanation has the figures of the run', async ({ page }) => {
  await page.goto(`${LESSON}/choice`);
  await press(page, 'Run and find out');
  await expect(page.getByText('Pick an answer first')).toBeVisible();
  await page.getByRole('radio', { name: 'The owners' }).check();
  await press(page, 'Run and find out');
  await expect(verdict(page)).toContainText('The run says otherwise');
  await expect(page.getByTestId('explanation')).toHaveText('The Motion delivered 4 rows.');
  await expect(page.getByRole('tab', { name: 'Row movement' })).toHaveAttribute('aria-selected', 'true');
  await expect(dot(page, 1)).toHaveAccessibleName(/predicted otherwise/);
  await expectAccessible(page);
});

test("a lesson's HTML, images and web links stay text, and its terms open", async ({ page }) => {
  await page.goto(`${LESSON}/choice`);
  const text = page.getByRole('article');
  await expect(text).toContainText('<img src=x');
  await expect(text.locator('img, a')).toHaveCount(0);
  await text.getByRole('button', { name: 'Motion' }).click();
  await expect(page.getByText('A step that sends rows')).toBeVisible();
});

test('a number is predicted with the keyboard alone', async ({ page }) => {
  await page.goto(`${LESSON}/number`);
  await expect(page.getByRole('heading', { name: 'A number' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.type('4');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('The run agrees with you. It gave 4.');
  await expectAccessible(page);
});

test('rows are placed on segments', async ({ page }) => {
  await page.goto(`${LESSON}/place`);
  await page.getByRole('radio', { name: 'owner 1 on seg1' }).check();
  await press(page, 'Run and find out');
  await expect(page.getByText('Give every row a place first')).toBeVisible();
  await page.getByRole('radio', { name: 'owner 2 on seg0' }).check();
  await press(page, 'Run and find out');
  await expect(verdict(page)).toContainText('The run agrees with you');
  await expectAccessible(page);
});

test('a plan node is pointed at', async ({ page }) => {
  await page.goto(`${LESSON}/node`);
  await page.getByRole('tabpanel').getByText('Redistribute Motion').first().click();
  await expectAccessible(page);
  await press(page, 'Run and find out');
  await expect(verdict(page)).toContainText('The run agrees with you');
});

test('a query is graded with evidence, whatever the learner ran before', async ({ page }) => {
  await page.goto(`${LESSON}/query`);
  await run(page, 'DROP TABLE pets;');
  await expect(output(page)).toContainText('DROP TABLE');
  await check(page, 'SELECT owner_id FROM owners WHERE owner_id NOT IN (SELECT owner_id FROM pets);');
  await expect(verdict(page)).toContainText('Not yet');
  await expect(page.getByRole('table', { name: 'Missing rows' }).getByRole('cell')).toHaveCount(2);
  await expectAccessible(page);

  await press(page, 'Give me a hint');
  await expect(page.getByText('Think of an anti join')).toBeVisible();
  await check(page, 'SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets;');
  await expect(verdict(page)).toContainText('Solved');
  await expect(dot(page, 5)).toHaveAccessibleName(/solved with a hint/);
});

test('hints end in the solution, which earns no credit', async ({ page }) => {
  await page.goto(`${LESSON}/query`);
  await press(page, 'Give me a hint');
  await press(page, 'Another hint');
  await press(page, 'Show the solution');
  const solution = await page.getByRole('article').locator('pre').innerText();
  await page.reload();
  await expect(page.getByRole('article').locator('pre')).toHaveText(solution);
  await idle(page);
  await type(page, solution);
  await press(page, 'Check again');
  await expect(verdict(page)).toContainText('Solved');
  await expect(dot(page, 5)).toHaveAccessibleName(/answer shown/);
});

test('a long value in the evidence wraps, and is marked as shortened', async ({ page }) => {
  await page.goto(`${LESSON}/query`);
  await check(page, "SELECT repeat('long text ', 30);");
  const cell = page.getByRole('list', { name: 'Checks' }).getByRole('cell', { name: /^long text.*…$/ });
  await cell.scrollIntoViewIfNeeded();
  await expect(cell).toBeInViewport({ ratio: 0.99 });
});

test('DDL is graded on the trace of what runs after it', async ({ page }) => {
  await page.goto(`${LESSON}/ddl`);
  await check(page, 'ANALYZE pets;');
  await expect(page.getByRole('list', { name: 'Checks' })).toContainText('Not met: The join needs no Motion.');
  await expect(page.getByRole('table', { name: 'From your run' })).toContainText('pets');
  await check(page, 'ALTER TABLE owners SET DISTRIBUTED REPLICATED;');
  await expect(verdict(page)).toContainText('Solved');
});

test('a verdict on a secret bug rests on an experiment', async ({ page }) => {
  await page.goto('/#/lesson/fixture-oracle/restart');
  await expect(page.getByRole('link', { name: /A model of Oracle 11.2.0.1.*in secret/ })).toBeVisible();
  await page.getByRole('radio', { name: 'The bug is there.' }).check();
  await check(page, 'select 1 from dual;');
  await expect(page.getByRole('list', { name: 'Checks' })).toContainText('it printed the same');

  const experiment = `create table t(n number);
alter session enable parallel dml;
explain plan for insert /*+ parallel(t 2) */ into t select level from dual connect by level <= 10;
select * from table(dbms_xplan.display);`;
  await press(page, 'Reset step');
  await run(page, experiment);
  await expect(output(page)).toContainText('LOAD AS SELECT');
  const parallel = (await output(page).innerText()).includes('PX COORDINATOR');
  await page.getByRole('radio', { name: parallel ? 'The bug is not there.' : 'The bug is there.' }).check();
  await check(page, experiment);
  await expect(verdict(page)).toContainText('Solved');
});

test('an error is marked where it stands, and one click resets the step', async ({ page }) => {
  await page.goto(`${LESSON}/query`);
  await run(page, "DROP TABLE pets;\nSELECT 'ключ', nothing FROM owners;");
  await expect(output(page)).toContainText('column "nothing" does not exist');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('nothing');

  await press(page, 'Reset step');
  await expect(editor(page)).toHaveText('SELECT owner_id FROM owners;');
  await run(page, 'SELECT count(*) FROM pets;');
  await expect(output(page)).toContainText('(1 row)');
});

test('a script that trips over its own first run can be run afresh', async ({ page }) => {
  await page.goto(`${LESSON}/ddl`);
  await run(page, 'CREATE TABLE toys (id int) DISTRIBUTED BY (id);');
  await press(page, 'Run');
  await expect(output(page)).toContainText('already exists');
  await press(page, 'Run it afresh');
  await expect(output(page)).toHaveText('CREATE TABLE');
  await expect(page.getByRole('button', { name: 'Run it afresh' })).toBeHidden();
});

test('Stop ends a statement, and the tables and text stay', async ({ page }) => {
  await page.goto(`${LESSON}/query`);
  await run(page, 'DELETE FROM pets WHERE pet_id = 1;');
  await type(page, 'SELECT pg_sleep(200);');
  await press(page, 'Run');
  await expect(page.getByText(/^Running…/)).toBeVisible();
  await press(page, 'Stop');
  await idle(page);
  await expect(output(page)).toContainText('the statement was stopped');
  await expect(editor(page)).toHaveText('SELECT pg_sleep(200);');
  await run(page, "SELECT count(*) || ' pets' FROM pets;");
  await expect(output(page)).toContainText('3 pets');
});
