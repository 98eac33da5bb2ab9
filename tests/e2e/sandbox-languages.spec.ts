import type { Page } from '@playwright/test';
import { expect, test } from '../support/lab';
import { editor, idle, output, press, run, type } from '../support/learner';
import { postgresIsMissing, startPostgres } from '../support/postgres';
import { untranslatedText } from '../support/reading';

const dialog = (page: Page) => page.getByRole('dialog');

/** Node decodes these encodings but cannot write them, so each character's one or two bytes are looked up. */
function encoded(text: string, encoding: string) {
  const decoder = new TextDecoder(encoding);
  const codes = Array.from({ length: 2 ** 16 }, (_, code) => (code < 256 ? [code] : [code >> 8, code & 255]));
  const bytesOf = new Map(codes.toReversed().map((bytes) => [decoder.decode(Uint8Array.from(bytes)), bytes]));
  return Buffer.from([...text].flatMap((character) => bytesOf.get(character)!));
}

async function choose(page: Page, name: string, buffer: Buffer) {
  await idle(page);
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Load a CSV');
  await (await choosing).setFiles({ name, mimeType: 'text/csv', buffer });
}

const FILES = [
  {
    language: 'ru',
    encoding: 'windows-1251',
    name: 'Заказы за май.csv',
    text: 'Город;Дата заказа;Сумма, руб.\r\nОрёл;13.05.2024;1\u00a0234,5\r\nУФА-ЦЕНТР;14.05.2024;2\r\n',
    refusal: 'Строка 1 не читается в кодировке «UTF-8»',
    table: 'заказы_за_май',
    columns: 'город, дата_заказа, сумма_руб',
    rows: 'Орёл|2024-05-13|1234.5\nУФА-ЦЕНТР|2024-05-14|2',
  },
  {
    language: 'ja',
    encoding: 'shift_jis',
    name: '２０２４年度 東日本エリア店舗別の月次売上実績一覧表（確定版）.csv',
    // The second bytes of 表 and ソ are a backslash, and that of ポ is a bar.
    text: '店舗ｺｰﾄﾞ,売上日,金額（円）\r\n表参道,2024年5月13日,"1,234,500"\r\nソフトポート,2024年5月14日,2\r\n',
    refusal: '1 行目は「UTF-8」として読めません',
    table: 'table_2024年度_東日本エリア店舗別の月次売',
    columns: '店舗コード, 売上日, 金額_円',
    rows: '表参道|2024-05-13|1234500\nソフトポート|2024-05-14|2',
  },
];

for (const { language, encoding, name, text, refusal, table, columns, rows } of FILES) {
  test(`a file in ${encoding} is loaded, and its dialog outlasts a change of language`, async ({ page, lab }) => {
    await page.goto('/#/sandbox/greenplum');
    await type(page, 'SELECT 6 * 7;');
    await choose(page, name, encoded(text, encoding));
    await expect(dialog(page).getByRole('alert')).toContainText('Line 1 is not UTF-8 text');
    await lab.call('app.setLanguage', { language });
    await expect(dialog(page).getByRole('alert')).toContainText(refusal);

    await dialog(page).getByRole('combobox').first().selectOption(encoding);
    await dialog(page).getByRole('row').last().getByRole('checkbox').check();
    await lab.call('app.setLanguage', { language: 'en' });
    await expect(page.getByLabel('Table', { exact: true })).toHaveValue(table);
    await expect(dialog(page)).toContainText('The key has 2 values.');
    await press(page, 'Load 2 rows');
    await expect(output(page)).toContainText('COPY 2');
    await expect(editor(page)).toHaveText('SELECT 6 * 7;');

    const [first, , last] = columns.split(', ');
    await expect(page.getByRole('group', { name: 'Schema' })).toContainText(`Distributed by (${first}, ${last})`);
    for (const optimizer of ['on', 'off']) {
      const query = `SELECT ${columns} FROM ${table} JOIN (SELECT ${first} FROM ${table}) s USING (${first}) ORDER BY 2;`;
      await run(page, `\\pset format unaligned\nSET optimizer = ${optimizer};\n${query}`);
      await expect(output(page)).toContainText(rows);
    }
  });
}

test('a sandbox keeps its text, Undo, results and open transaction in a new language', async ({ page, lab }) => {
  await page.goto('/#/sandbox/oracle');
  await run(page, "create table заказы (都市 varchar2(20));\ninsert into заказы values ('Орёл');");
  await type(page, 'select 都市 from заказы;');
  await lab.call('app.setLanguage', { language: 'ru' });
  await expect(page.getByRole('group', { name: 'Схема' })).toContainText('1 строка');
  await expect(page.getByText('1 row created.')).toBeVisible();
  expect(await untranslatedText(page)).toEqual([]);
  await lab.call('app.setLanguage', { language: 'en' });
  await press(page, 'Run');
  await expect(output(page)).toContainText('Орёл');
  expect(await lab.call('sandbox.state', { engine: 'oracle' })).toMatchObject({ transaction: 'open' });
  await editor(page).press('ControlOrMeta+Z');
  await expect(editor(page)).not.toHaveText('select 都市 from заказы;');
});

test('a statement on a server runs on through a change of language', async ({ page, lab }) => {
  test.skip(postgresIsMissing(), 'PostgreSQL is not installed');
  const postgres = await startPostgres({ tls: false });
  try {
    postgres.ask('CREATE TABLE go (n int)');
    await page.goto('/#/sandbox/greenplum');
    await press(page, 'Connect to a server');
    await page.getByLabel('Connection URL').fill(postgres.url);
    await press(page, 'Connect');
    await press(page, 'Allow writes');
    await press(page, 'Allow writes on this server');
    await type(
      page,
      'DO $$ BEGIN WHILE NOT EXISTS (TABLE go) LOOP PERFORM pg_sleep(0.1); END LOOP; END $$;\nSELECT 1111 * 2222;',
    );
    await press(page, 'Run');
    await lab.call('app.setLanguage', { language: 'ja' });
    const bar = page.getByRole('region', { name: 'サーバー' });
    await expect(bar).toContainText('書込み可');
    postgres.ask('INSERT INTO go VALUES (1)');
    await expect(page.getByText('2468642')).toBeVisible();

    await lab.restart();
    await expect(bar).toContainText('ラボが接続を閉じました');
    await lab.call('app.setLanguage', { language: 'en' });
    await expect(page.getByRole('region', { name: 'Server' })).toContainText(
      `The connection to learner@127.0.0.1:${postgres.port}/postgres is lost (the lab has closed it).`,
    );
  } finally {
    await postgres.stop();
  }
});
