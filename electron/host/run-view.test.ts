import { afterAll, expect, test } from 'vitest';
import { testRunner } from '../../tests/support/host';
import { toRunView } from './run-view';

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
