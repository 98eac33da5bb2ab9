import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from '../support/lab';
import { editor, idle, output, press, run, type } from '../support/learner';

test('the Greenplum sandbox keeps its text, history and tables over a restart', async ({ page, lab }) => {
  await page.goto('/#/sandbox/greenplum');
  await press(page, 'Load sample data');
  await expect(page.getByRole('group', { name: 'Schema' })).toContainText('700 rows');
  await expect(page.getByRole('button', { name: 'Load sample data' })).toBeDisabled();
  await run(page, 'DELETE FROM samples WHERE id > 500;');
  await expect(output(page)).toContainText('DELETE 200');
  await expectAccessible(page);

  await page.goto('about:blank');
  await lab.restart();
  await page.goto('/#/sandbox/greenplum');
  await expect(editor(page)).toHaveText('DELETE FROM samples WHERE id > 500;');
  await expect(page.getByRole('group', { name: 'Schema' })).toContainText('500 rows');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('DELETE FROM samples');

  await page.getByLabel('Segments').selectOption('8');
  await run(page, 'SELECT gp_segment_id FROM samples GROUP BY 1;');
  await expect(output(page)).toContainText('(8 rows)');

  await press(page, 'Empty');
  await press(page, 'Drop everything');
  await expect(page.getByText('No tables yet')).toBeVisible();
});

test('the editor completes tables, and opens and saves files', async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  await run(page, 'CREATE TABLE warehouses (capacity int) DISTRIBUTED RANDOMLY;');
  await type(page, 'SELECT * FROM ');
  await page.keyboard.type('wareh');
  await expect(page.getByRole('option', { name: 'warehouses' })).toBeVisible();

  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Open file');
  const buffer = Buffer.from("\uFEFF-- склад\r\nSELECT 'セグメント' AS word;\r\n");
  await (await choosing).setFiles({ name: 'mine.sql', mimeType: 'text/plain', buffer });
  await expect(editor(page)).toContainText('склад');
  await press(page, 'Run');
  await expect(output(page)).toContainText('セグメント');

  const saving = page.waitForEvent('download');
  await press(page, 'Save file');
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('mine.sql');
  expect(await readFile(await saved.path(), 'utf8')).toBe("-- склад\nSELECT 'セグメント' AS word;\n");
});

test('a million rows show as their first rows and their count', async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  await run(page, 'SELECT generate_series(1, 1000000);');
  await expect(output(page)).toContainText('The first 1,000 rows of 1,000,000.');
});

test('an Oracle bug is switched off for the control experiment', async ({ page }) => {
  const explain = `explain plan for insert /*+ parallel(t 4) */ into t select level from dual connect by level <= 100;
select * from table(dbms_xplan.display);`;
  await page.goto('/#/sandbox/oracle');
  await run(page, `create table t(n number);\nalter session enable parallel dml;\n${explain}`);
  await expect(output(page)).toContainText('LOAD AS SELECT');
  await expect(output(page)).not.toContainText('PX COORDINATOR');

  await page.getByRole('checkbox', { name: /9078678/ }).click();
  await idle(page);
  await page.reload();
  await expect(page.getByRole('checkbox', { name: /9078678/ })).not.toBeChecked();
  await run(page, explain);
  await expect(output(page)).toContainText('PX COORDINATOR');
  await expectAccessible(page);
});

test("the model's text is saved as it was typed, and its history can be cleared", async ({ page, lab }) => {
  const sql = "SELECT 'user=ann' AS a FROM (SELECT 1 AS password, 1 AS hash) s WHERE password=hash;";
  await page.goto('/#/sandbox/greenplum');
  await run(page, sql);
  await page.reload();
  await expect(editor(page)).toHaveText(sql);
  await press(page, 'Clear the history');
  await press(page, 'Forget them');
  await expect(page.getByRole('region', { name: 'History' })).toHaveCount(0);
  expect(await lab.call('sandbox.open', { engine: 'greenplum' })).toMatchObject({ text: sql, history: [] });
});

test('a 12 MB dump opens and loads, and UTF-16 is named', async ({ page }) => {
  await page.goto('/#/sandbox/greenplum');
  const open = async (buffer: Buffer) => {
    const choosing = page.waitForEvent('filechooser');
    await press(page, 'Open file');
    await (await choosing).setFiles({ name: 'dump.sql', mimeType: 'text/plain', buffer });
  };
  await open(Buffer.from('\uFEFFSELECT 1;', 'utf16le'));
  await expect(page.getByText('dump.sql is UTF-16')).toBeVisible();
  const data = Array.from({ length: 120_000 }, (_, n) => `${n}\t${'x'.repeat(94)}\n`).join('');
  await open(
    Buffer.from(`CREATE TABLE dumped (n int, v text) DISTRIBUTED BY (n);\nCOPY dumped FROM stdin;\n${data}\\.\n`),
  );
  await expect(editor(page)).toContainText('COPY dumped');
  await press(page, 'Run');
  await expect(page.getByRole('group', { name: 'Schema' })).toContainText('120,000 rows');
});

test('long names stay inside the schema list', async ({ page }) => {
  const name = 'quarterly_revenue_by_region_and_product_line_before_adjustment';
  await page.goto('/#/sandbox/greenplum');
  await run(page, `CREATE TABLE ${name} (${name} timestamptz);`);
  await page.getByRole('group', { name: 'Schema' }).getByText(name).first().click();
  const side = page.getByRole('complementary', { name: 'Sandbox' });
  expect(await side.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});
