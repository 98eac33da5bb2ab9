import { afterAll, expect, test } from 'vitest';
import { toRunView } from '../../electron/host/run-view';
import { followLanguage, inLanguage } from '../../engine/trace/language/language';
import { testRunner } from '../../tests/support/host';
import { labRemarks } from './lab-remarks';

const runner = testRunner();
afterAll(() => runner.close());

test.each([
  [{ engine: 'greenplum', segments: 2 }, 'CREATE RESOURCE QUEUE q WITH (ACTIVE_STATEMENTS = 1);'],
  [{ engine: 'oracle', bugs: [] }, 'select * from dual pivot (count(*) for dummy in (1));'],
])('on %j, only the lab’s own refusal gets a remark, and none in English', async (options, refused) => {
  const view = toRunView(await runner.run({ options, setup: [] }, `select * from nowhere;\n${refused}`));
  expect(view.statements.map(({ error }) => error.origin)).toEqual(['database', 'lab']);
  expect(inLanguage('ru', () => labRemarks(view))).toEqual([undefined, expect.stringContaining('ограничение')]);
  expect(labRemarks(view)).toEqual([]);
});

test('a statement past its limit has an English transcript in any language, and a remark in the page’s', async () => {
  followLanguage(() => 'ru');
  const state = { options: { engine: 'greenplum', segments: 2 }, setup: [] };
  const run = await runner
    .use(state, {}, async (workspace) => ({
      statements: [{ text: '', start: 0, ...(await workspace.execute('SELECT pg_sleep(600);', { seconds: 1 })) }],
    }))
    .finally(() => followLanguage(() => 'en'));
  const view = toRunView(run);
  expect(view.statements[0].output[0].text).toMatch(
    /^LAB ERROR: {2}the statement ran past the limit of 1 seconds; its/,
  );
  expect(inLanguage('ja', () => labRemarks(view))[0]).toMatch(/：文の実行時間が上限の 1 秒を超えました。.*。$/);
});
