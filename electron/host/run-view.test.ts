import { afterAll, expect, test } from 'vitest';
import { testRunner } from '../../tests/support/host';
import { keepShown, toRunView } from './run-view';

const runner = testRunner();
afterAll(() => runner.close());

test('a statement tells the bugs that it ran under, unless they are secret', async () => {
  const view = async (secretBugs: boolean) =>
    toRunView(
      await runner.run(
        { options: { engine: 'oracle', bugs: ['9329566'], secretBugs }, setup: [] },
        'select 1 from dual;',
      ),
    );
  expect((await view(false)).statements).toMatchObject([{ bugs: ['9329566'] }]);
  expect(JSON.stringify(await view(true))).not.toContain('9329566');
});

test('a long output keeps its beginning and its last line, though it is shortened twice', () => {
  const text = `${'row\n'.repeat(5000)}(5000 rows)\n`;
  const kept = keepShown()({ text: '', start: 0, output: [{ stream: 'stdout', text }] });
  const [chunk] = toRunView({ statements: [kept] }).statements[0].output;
  expect([chunk.text.split('\n').length, chunk.ending]).toEqual([1500, '(5000 rows)']);
});
