// SQL that is typed key by key is the SQL that runs.
import { expect, test } from '../support/lab';
import { editor, idle, output, press, run, type } from '../support/learner';

const lines = (page) => editor(page).locator('.cm-line').allTextContents();
const completion = (page, name) => page.getByRole('option', { name, exact: true });

/** CodeMirror ignores keys in a list's first 75 ms, which would hide the fault. */
async function waitForCompletion(page, name) {
  await expect(completion(page, name)).toBeVisible();
  await expect(page.locator('.cm-tooltip-autocomplete-disabled')).toBeHidden();
  await page.waitForTimeout(200);
}

async function openWithTables(page) {
  await page.goto('/#/sandbox/greenplum');
  await run(page, 'CREATE TABLE orders (total int); CREATE TABLE shipments (id int);');
}

test('Enter starts a line while completions are offered', async ({ page }) => {
  await openWithTables(page);
  await editor(page).press('ControlOrMeta+A');
  const typed = { 'SELECT total': 'total', 'FROM orders': 'orders', 'CROSS JOIN shipments s': 'shipments' };
  for (const [line, offered] of Object.entries(typed)) {
    await page.keyboard.type(line);
    await waitForCompletion(page, offered);
    await page.keyboard.press('Enter');
  }
  expect(await lines(page)).toEqual([...Object.keys(typed), '']);
});

test('a completion is taken with an arrow and Enter, or with a click', async ({ page }) => {
  await openWithTables(page);
  await type(page, 'SELECT tota');
  await waitForCompletion(page, 'total');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.type(' FROM shipm');
  await completion(page, 'shipments').click();
  expect(await lines(page)).toEqual(['SELECT total FROM shipments']);
});

const SCRIPTS = {
  greenplum: [
    'CREATE TABLE notes (',
    '  "the note" text',
    ');',
    "INSERT INTO notes VALUES ('it''s'), (''''), ($$a ( and one '$$), ('two",
    "lines'); -- that's all",
    'COPY notes FROM stdin;',
    'copied [',
    '\\.',
    `SELECT string_agg(replace("the note", E'\\n', '+'), '/' ORDER BY length("the note")) FROM notes;`,
  ],
  oracle: ['begin', '  for i in 1..2 loop', "    dbms_output.put_line(q'[it's]' || i);", '  end loop;', 'end;', '/'],
};

for (const [engine, printed] of [
  ['greenplum', "'/it's/copied [/two+lines/a ( and one '"],
  ['oracle', 'PL/SQL procedure successfully completed'],
]) {
  test(`brackets, quotes and indentation stay as they are typed for ${engine}`, async ({ page }) => {
    await page.goto(`/#/sandbox/${engine}`);
    await idle(page);
    await editor(page).press('ControlOrMeta+A');
    await page.keyboard.type(SCRIPTS[engine].join('\n'));
    expect(await lines(page)).toEqual(SCRIPTS[engine]);
    await press(page, 'Run');
    await expect(output(page)).toContainText(printed);
  });
}

test('Ctrl+Enter runs once, however long it is held', async ({ page }) => {
  await openWithTables(page);
  await type(page, 'INSERT INTO orders VALUES (1);');
  await page.keyboard.down('ControlOrMeta');
  // Each `down` after the first is a repeat.
  for (let held = 0; held < 3; held++) {
    await page.keyboard.down('Enter');
    await expect(output(page)).toContainText('INSERT 0 1');
    await idle(page);
  }
  await page.keyboard.up('Enter');
  await page.keyboard.up('ControlOrMeta');
  expect(await lines(page)).toEqual(['INSERT INTO orders VALUES (1);']);
  await run(page, "SELECT 'rows: ' || count(*) FROM orders;");
  await expect(output(page)).toContainText('rows: 1');
});
