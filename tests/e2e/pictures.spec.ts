import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { idle, press, run } from '../support/learner';

// On two segments, key 1 belongs to seg1 and key 2 to seg0. So each parcel is stored apart from its depot.
const APART = `CREATE TABLE depots (depot int, city text) DISTRIBUTED BY (depot);
CREATE TABLE parcels (parcel int, depot int) DISTRIBUTED BY (parcel);
INSERT INTO depots VALUES (1, 'Athens'), (2, 'Bergen');
INSERT INTO parcels VALUES (1, 2), (2, 1);
ANALYZE;`;
const MANY = `CREATE TABLE depots AS SELECT n AS depot, 'city ' || n AS city FROM generate_series(1, 2000) n DISTRIBUTED BY (depot);
CREATE TABLE parcels AS SELECT n AS parcel, 1 + n * 7 % 2000 AS depot FROM generate_series(1, 3000) n DISTRIBUTED BY (parcel);
ANALYZE;`;
const JOIN = 'SELECT parcel, city FROM parcels JOIN depots USING (depot);';

const open = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const picture = (page: Page) => page.getByRole('tabpanel');
const stream = (page: Page, name: string) =>
  page
    .getByRole('table', { name: 'Rows on each worker' })
    .getByRole('row', { name: new RegExp(`^${name}`) })
    .getByRole('cell');
const headline = (page: Page, name: string) => picture(page).getByRole('listitem').filter({ hasText: name });

async function cluster(page: Page, segments: number, setup: string) {
  await page.goto('/#/sandbox/greenplum');
  await page.getByLabel('Segments').selectOption(String(segments));
  await run(page, setup);
}

async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

test('a new run plays once by itself, and can be paused, stepped and scrubbed', async ({ page }) => {
  await cluster(page, 2, APART);
  await run(page, JOIN);
  await open(page, 'Row movement');
  await expect(picture(page).getByRole('button', { name: 'Replay' })).toBeVisible();
  await expect(picture(page)).toContainText('the join found 2 pairs');

  await press(page, 'Replay');
  await press(page, 'Pause');
  await expect(picture(page).getByRole('button', { name: 'Play', exact: true })).toBeVisible();

  const stage = page.getByRole('slider', { name: 'Stage' });
  await stage.press('Home');
  await expect(stage).toHaveAttribute('aria-valuetext', '1 of 4: Where the rows start');
  await expect(page.locator('.stream-column .chip')).toHaveCount(4);
  await stage.press('ArrowRight');
  await expect(stage).toHaveValue('1');
  await expect(picture(page)).toContainText('2 rows crossed');

  // Halfway through the Motion, a row is between its two ends.
  const row = page.locator('.stream-column .chip.crossed').first();
  const landed = await row.boundingBox();
  await stage.fill('0.4');
  await expect.poll(async () => (await row.boundingBox()).x).toBeLessThan(landed.x - 10);
});

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('partners meet after a Motion, stay apart without it, and a broadcast makes copies', async ({ page }) => {
    await cluster(page, 2, APART);
    await open(page, 'Tables');
    await expect(
      picture(page)
        .getByRole('row', { name: /^depots/ })
        .getByRole('cell'),
    ).toHaveText(['2 · Bergen', '1 · Athens']);
    await expect(
      picture(page)
        .getByRole('row', { name: /^parcels/ })
        .getByRole('cell'),
    ).toHaveText(['2 · 1', '1 · 2']);
    await expectAccessibleInBothThemes(page);

    await run(page, `/*+ motion(redistribute) */ ${JOIN}`);
    await open(page, 'Row movement');
    expect(await page.getByRole('slider', { name: 'Stage' }).inputValue()).toBe('3');
    await expect(stream(page, 'Redistribute')).toHaveText(['', '1 row: 1 · 2 (from seg1)', '1 row: 2 · 1 (from seg0)']);
    await expect(stream(page, 'Hash Join')).toHaveText(['', '1 row: 1 · Bergen', '1 row: 2 · Athens']);
    await expect(picture(page).getByText('=', { exact: true })).toHaveCount(2);
    await expectAccessibleInBothThemes(page);

    await run(page, `/*+ motion(none) */ ${JOIN}`);
    await expect(picture(page).getByText('no pair', { exact: true })).toHaveCount(2);

    await run(page, `/*+ motion(broadcast depots) */ ${JOIN}`);
    await picture(page)
      .getByRole('button', { name: /^Broadcast/ })
      .click();
    await expect(picture(page)).toContainText('2 rows became 4 copies');
    await expect(page.locator('.stream-column .chip.copy.stayed')).toHaveCount(2);
    await expect(page.locator('.stream-column .chip.copy.crossed')).toHaveCount(2);

    await run(page, `ALTER TABLE depots SET DISTRIBUTED REPLICATED; ${JOIN}`);
    await expect(picture(page).getByRole('button', { name: /^depots/ })).toContainText('4 copies');

    await run(page, `EXPLAIN ${JOIN}`);
    await expect(picture(page)).toContainText('Explained, not run');
    await expect(page.locator('.stream-column .chip')).toHaveCount(0);
    await expectAccessibleInBothThemes(page);
  });

  for (const segments of [3, 32]) {
    test(`many rows on ${segments} segments become flows and a matrix that adds up`, async ({ page }) => {
      await cluster(page, segments, MANY);
      await open(page, 'Tables');
      await expect(
        picture(page)
          .getByRole('row', { name: /^parcels/ })
          .getByRole('cell'),
      ).toHaveCount(segments);
      await expectAccessible(page);

      await run(page, JOIN);
      await open(page, 'Row movement');
      await picture(page)
        .getByRole('button', { name: /^Redistribute/ })
        .click();
      const cells = page.getByRole('table', { name: /sender/ }).locator('tbody td');
      await expect(cells).toHaveCount(segments ** 2);
      const rows = (await cells.allTextContents()).map(Number);
      expect(rows.reduce((total, count) => total + count)).toBe(3000);
      await expect(page.locator('.stream-column .chip')).toHaveCount(0);
      await expectAccessible(page);
    });
  }

  test('the plan says why a Motion is there, runs another way, and the two runs compare', async ({ page }) => {
    await cluster(page, 3, MANY);
    await run(page, JOIN);
    await open(page, 'Plan');
    await picture(page)
      .getByRole('button', { name: /^Seq Scan\s*parcels/ })
      .focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(picture(page).getByRole('button', { expanded: true })).toContainText('Redistribute Motion 3:3');
    await expect(picture(page)).toContainText('Why this Motion?');
    await expect(picture(page)).toContainText('3,000 rows in total: seg0');
    await expectAccessibleInBothThemes(page);

    await press(page, 'Run this way: Broadcast depots');
    await idle(page);
    await expect(picture(page).getByRole('row', { name: /^Broadcast Motion/ })).toContainText('6,000 copies');

    await open(page, 'Compare');
    await expect(headline(page, 'Rows moved')).toContainText(/→\s*4,000/);
    await expect(headline(page, 'Gathered')).toContainText('same');
    await expectAccessibleInBothThemes(page);
    const side = (name: string) => page.getByRole('combobox', { name });
    await side('Run A').selectOption(await side('Run B').inputValue());
    await expect(headline(page, 'Rows moved')).toContainText('same');
  });

  test('Oracle: a deferred segment, the restart that reads twice, and its control', async ({ page }) => {
    await page.goto('/#/sandbox/oracle');
    await run(
      page,
      `create table source as select rpad('x', 2000) pad from dual connect by level <= 600;
create table target (pad varchar2(2000));`,
    );
    await open(page, 'Tables');
    const target = picture(page).getByRole('group', { name: 'TARGET' });
    await expect(target).toContainText('No segment yet');
    await expect(picture(page).getByRole('group', { name: 'SOURCE' })).toContainText('200 with rows');
    await expectAccessibleInBothThemes(page);

    const insert = 'insert into target select max(pad) from source;';
    await run(page, insert);
    await expect(target).toContainText('1 extent of 8 blocks');
    await open(page, 'Timeline');
    await expect(picture(page).getByRole('listitem')).toContainText([
      /Scan/,
      /Create the segment/,
      /Restart/,
      /Scan/,
      /Insert/,
    ]);
    await expectAccessibleInBothThemes(page);

    await run(page, insert);
    await open(page, 'Compare');
    await expect(headline(page, 'Executions')).toContainText(/2\s*→\s*1/);
    await expect(headline(page, 'Consistent gets')).toContainText('50% less');
  });

  test('Compare tells a run with a bug from one without, keeps old statements, and is legible', async ({ page }) => {
    const explain = 'explain plan for insert /*+ parallel(t 4) */ into t select 1 from dual;';
    await page.goto('/#/sandbox/oracle');
    await run(page, `create table t (n number);\nalter session enable parallel dml;\n${explain}`);
    await run(page, 'select count(*) from t;\n'.repeat(15));
    await page.getByRole('checkbox', { name: /9078678/ }).uncheck();
    await run(page, explain);
    await open(page, 'Compare');
    const side = (name: string) => page.getByRole('group', { name });
    await expect(side('Side A').getByText(/^Explained with/)).toHaveText(/bugs 9078678 and 9329566 on/);
    await expect(side('Side B').getByText(/^Explained with/)).toHaveText(/bug 9329566 on/);
    await expect(side('Side A').getByRole('option')).toHaveCount(17);
    await expect(side('Side A').getByRole('option').last()).toContainText('17. [bug 9329566 on] explain plan');
    const sizes = await picture(page)
      .locator('*')
      .evaluateAll((all) => all.map((element) => parseFloat(getComputedStyle(element).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  });

  test('Tables draws a row whole, or counts it', async ({ page }) => {
    const cut = () =>
      picture(page)
        .getByRole('listitem')
        .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length);
    await cluster(page, 3, "CREATE TABLE t AS SELECT n, repeat('city ', 9) FROM generate_series(1, 9) n;");
    await open(page, 'Tables');
    await expect(picture(page).getByRole('listitem')).toHaveCount(9);
    expect(await cut()).toBe(0);
    await page.getByLabel('Segments').selectOption('8');
    await idle(page);
    await open(page, 'Tables');
    await expect(picture(page).getByRole('cell')).toHaveText(Array(8).fill(/^\d rows?$/));
  });

  test('Oracle: a statement explained as serial runs through table queues', async ({ page }) => {
    const insert = 'insert /*+ parallel(t 4) */ into t select level from dual connect by level <= 1000;';
    await page.goto('/#/sandbox/oracle');
    await run(
      page,
      `create table t (n number);\nalter session enable parallel dml;\nexplain plan for ${insert}\n${insert}`,
    );
    await open(page, 'Compare');
    await expect(headline(page, 'Table queues')).toContainText(/0\s*→\s*2/);
    await expect(headline(page, 'PX servers')).toContainText(/not run\s*→\s*4/);

    await open(page, 'Row movement');
    await expect(stream(page, 'Round-robin')).toHaveText(['', '250 rows', '250 rows', '250 rows', '250 rows']);
    await expect(picture(page)).not.toContainText(/segment|Motion/);
    await expectAccessibleInBothThemes(page);
  });

  test('Oracle: the rows of a parallel join show their keys', async ({ page }) => {
    await page.goto('/#/sandbox/oracle');
    await run(
      page,
      `create table depots as select level id, 'city ' || level city from dual connect by level <= 3;
create table parcels as select 100 + level parcel, 4 - level depot from dual connect by level <= 3;
select /*+ parallel(2) */ parcel, city from parcels p join depots d on d.id = p.depot;`,
    );
    await open(page, 'Row movement');
    const marked = page.locator('.stream-column .chip b');
    // Each of the six rows is drawn at its scan and after its table queue.
    await expect(marked).toHaveCount(12);
    expect(new Set(await marked.allTextContents())).toEqual(new Set(['1', '2', '3']));
    await expect(picture(page)).toContainText('the join found 3 pairs');
  });
});
