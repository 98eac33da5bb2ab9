import { join } from 'node:path';
import { expect, expectAccessible, test } from '../support/lab';
import { editor, press } from '../support/learner';
import { ROOT } from '../support/paths';

test('the second draft of an import can be swapped in, and discarded', async ({ page, lab }) => {
  await lab.call('steps.draft', { step: 'fixture/questions/query', sql: 'SELECT 2; -- mine' });
  await page.goto('/#/settings');
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Import progress');
  await (await choosing).setFiles(join(ROOT, 'tests/fixtures/imports/progress-1.export'));
  await expect(page.getByRole('status')).toContainText('1 spare draft');
  const spares = page.getByRole('region', { name: 'Spare drafts' });
  await expect(spares).toContainText('from version 1');
  await expectAccessible(page);

  await press(page, 'Swap with the editor’s');
  await expect(spares).toContainText('-- mine');
  await spares.getByRole('link').click();
  await expect(editor(page)).toContainText('from version 1');

  await page.getByRole('link', { name: 'Settings' }).click();
  await press(page, 'Discard');
  await press(page, 'Discard the draft');
  await expect(spares).toBeHidden();
});
