// Every tab and picture of the workbench, on both engines.
import type { Page } from '@playwright/test';
import { t as optimizers } from '../../../renderer/pictures/optimizers/messages';
import { t } from '../../../renderer/workbench/messages';
import { expect } from '../../support/lab';

const FEW = `CREATE TABLE depots (depot int, city text) DISTRIBUTED BY (depot);
CREATE TABLE parcels (parcel int, depot int) DISTRIBUTED BY (parcel);
INSERT INTO depots VALUES (1, 'Athens'), (2, 'Bergen');
INSERT INTO parcels VALUES (1, 2), (2, 1);
ANALYZE;`;
const MANY = `INSERT INTO depots SELECT n, 'city ' || n FROM generate_series(3, 2000) n;
INSERT INTO parcels SELECT n, least(n, 900) FROM generate_series(3, 3000) n;
CREATE TABLE sales (id int, day int, note text)
  WITH (appendonly = true, orientation = column, compresstype = zlib) DISTRIBUTED BY (id)
  PARTITION BY RANGE (day) (START (0) END (20) EVERY (1));
INSERT INTO sales SELECT n, n % 20, 'note' FROM generate_series(1, 6000) n;
CREATE TABLE holidays AS SELECT 2 AS day DISTRIBUTED REPLICATED;
CREATE TABLE lopsided AS SELECT 1 AS k FROM generate_series(1, 300) DISTRIBUTED BY (k);
CREATE INDEX depots_city ON depots (city);
ANALYZE;`;
const JOIN = 'SELECT parcel, city FROM parcels JOIN depots USING (depot);';
const ORDERS = `create table orders as select level id, mod(level, 500) shop, rpad('x', 60) note from dual connect by level <= 5000;
alter table orders add constraint orders_pk primary key (id);
create index orders_shop on orders (shop);
alter index orders_shop unusable;
create table target (note varchar2(60));
select * from orders where id = 1234;`;

function workbenchOf(page: Page) {
  const editor = page.getByRole('textbox', { name: t('SQL editor') });
  const idle = () => expect(page.locator('.workbench')).toHaveAttribute('aria-busy', 'false');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  async function start(sql: string) {
    await idle();
    await editor.press('ControlOrMeta+A');
    await page.keyboard.insertText(sql);
    await page.keyboard.press('Escape');
    await press(t('Run'));
  }
  return {
    ...{ editor, idle, press, start },
    run: (sql: string) => start(sql).then(idle),
    open: (tab: string) => page.locator(`#tab-${tab}`).click(),
    stage: (at: number) => page.locator('.stream-heading').nth(at).click(),
  };
}

async function greenplum(page: Page, look: (name: string) => Promise<unknown>) {
  const { editor, idle, press, start, run, open, stage } = workbenchOf(page);
  await page.goto('/#/sandbox/greenplum');
  await run(FEW);
  await press(t('Enlarge the results'));
  await open('tables');
  await look('tables-few');
  await press(t('Show the editor'));
  await run(`/*+ motion(broadcast depots) */ ${JOIN}`);
  await open('cluster');
  await look('rows-gathered');
  await stage(1);
  await look('rows-broadcast');
  await run(`/*+ motion(none) */ ${JOIN}`);
  await look('rows-forced');
  await run(`EXPLAIN ${JOIN}`);
  await look('rows-explained');

  await run(`${MANY}\n${JOIN}\n/*+ motion(redistribute) */ ${JOIN}`);
  await press(t('Enlarge the results'));
  await stage(1);
  await look('rows-matrix');
  await open('plan');
  await page.locator('.node', { hasText: 'Redistribute' }).first().click();
  await look('plan-details');
  await open('compare');
  await look('compare');
  await open('findings');
  await look('findings');
  await open('optimizers');
  await expect(page.locator('.optimizers-view')).toBeVisible();
  await look('optimizers');
  await page.getByLabel(optimizers('EXPLAIN text')).check();
  await look('optimizers-text');
  await press(t('Show the editor'));

  await run('SET optimizer = off; SELECT sum(id) FROM sales JOIN holidays USING (day) WHERE sales.day < 4;');
  await press(t('Enlarge the results'));
  await open('tables');
  await look('tables-partitions');
  await open('plan');
  await page.locator('.node', { hasText: 'sales' }).first().click();
  await look('plan-partitions');
  await press(t('Show the editor'));

  await run('SET optimizer = on; SELECT DISTINCT ON (city) * FROM depots;');
  await look('plan-fallback');
  await open('output');
  await look('output-cut');
  await run('BEGIN; CREATE RESOURCE QUEUE q WITH (ACTIVE_STATEMENTS = 1);');
  await look('output-refusal');
  await run('ROLLBACK;');
  await start('BEGIN; SELECT pg_sleep(600); SELECT 1;');
  await expect(page.locator('.workbench .progress')).toContainText('2');
  await look('running');
  await press(t('Stop'));
  await idle();
  await editor.press('ControlOrMeta+F');
  await look('stopped-and-search');
  await press(t('Roll back'));
  await idle();
}

async function oracle(page: Page, look: (name: string) => Promise<unknown>) {
  const { press, run, open, stage } = workbenchOf(page);
  await page.goto('/#/sandbox/oracle');
  await expect(page.locator('.model')).toContainText('Oracle');
  await run(ORDERS);
  await press(t('Enlarge the results'));
  await open('tables');
  await look('oracle-tables');
  await press(t('Show the editor'));
  await run('insert into target select max(note) from orders;');
  await open('timeline');
  await look('oracle-timeline');
  await run('select /*+ parallel(2) */ shop, count(*) from orders group by shop;');
  await open('cluster');
  await stage(2);
  await look('oracle-rows');
  await open('plan');
  await page.locator('.boundary .node').last().click();
  await look('oracle-plan');
  await open('compare');
  await look('oracle-compare');
  await run('whenever sqlerror exit\nselect * from orders pivot (count(*) for shop in (1));');
  await look('oracle-refusal');
}

/** Beside a lesson the pane is at its narrowest. */
async function lesson(page: Page, look: (name: string) => Promise<unknown>) {
  const { press, run, open } = workbenchOf(page);
  await page.goto('/#/lesson/greenplum/skew-cures/task');
  await expect(page.locator('.model')).toContainText('Greenplum');
  await run(`CREATE TABLE tour AS SELECT n, 1 AS k FROM generate_series(1, 3000) n DISTRIBUTED BY (n);
ANALYZE tour;
SELECT count(*) FROM tour a JOIN tour b USING (n);
/*+ motion(redistribute) */ SELECT count(*) FROM tour a JOIN tour b ON a.k = b.n;`);
  await press(t('More views'));
  for (const tab of ['plan', 'compare']) {
    await open(tab);
    await look(`lesson-${tab}`);
  }
}

export async function tour({ page, look }: { page: Page; look: (name: string) => Promise<unknown> }) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await greenplum(page, look);
  await oracle(page, look);
  await lesson(page, look);
}
