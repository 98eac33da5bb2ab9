// Home, a lesson with each kind of question, a case, a round of practice, and the pages around them.
import { expect } from '@playwright/test';
import { t as lesson } from '../../../renderer/lesson/messages';
import { t as settings } from '../../../renderer/pages/settings-messages';
import { t as practice } from '../../../renderer/practice/messages';

const FIRST = '/lesson/greenplum/why-motion';

export async function tour({ page, lab, look }) {
  const go = (route: string) => page.goto(`${lab.url}#${route}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const verdict = page.getByTestId('verdict');
  const act = () => page.locator('.actions .primary').click();
  async function lookAt(name: string, shown) {
    await shown.first().waitFor();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await look(name);
  }
  async function lookAtDialog(opener: string, name: string) {
    await button(opener).click();
    await lookAt(name, page.getByRole('dialog'));
    await page.keyboard.press('Escape');
  }
  async function check(sql: string) {
    await page.locator('.cm-content').fill(sql);
    await act();
  }

  await go('/');
  await lookAt('home', page.locator('.courses a'));

  await go(`${FIRST}/apart`);
  await act();
  await lookAt('choice', page.locator('.feedback .warn'));
  await page.locator('.question').getByRole('radio').first().check();
  await act();
  await lookAt('choice-answered', verdict);
  await page.locator('article .term').first().click();
  await lookAt('term', page.locator(':popover-open'));
  await page.keyboard.press('Escape');
  await lookAtDialog(lesson('Setup'), 'setup');
  await lookAtDialog(lesson('Start over'), 'start-over');

  await go(`${FIRST}/switched-off`);
  await page.getByRole('textbox', { name: lesson('Your prediction') }).fill('1,5');
  await act();
  await lookAt('number-answered', verdict);

  await go(`${FIRST}/destination`);
  const cards = page.locator('.question tbody tr');
  await cards.first().waitFor();
  for (const card of await cards.all()) await card.getByRole('radio').first().check();
  await act();
  await verdict.waitFor();
  await cards.first().scrollIntoViewIfNeeded();
  await lookAt('place-answered', verdict);

  await go(`${FIRST}/task`);
  await button(lesson('Give me a hint')).click();
  await lookAt('task', page.locator('.question [role=note].callout'));
  await check("CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED RANDOMLY; INSERT INTO hubs VALUES ('Z', 'Z');");
  await lookAt('task-failed', verdict);
  await check('CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED BY (hub);');
  await lookAt('task-solved', page.getByTestId('explanation'));

  await go(`${FIRST}/recap`);
  await lookAt('recap', page.locator('.reading'));
  await go('/lesson/greenplum/gather/copies');
  await lookAt('node', page.getByRole('tabpanel').getByText('Motion'));
  await go('/lesson/oracle/capstone/plan-bug');
  await lookAt('verdict', page.getByRole('radiogroup', { name: lesson('Your verdict') }));

  await go('/lesson/clinic/morning-reports/case');
  await lookAt('case', page.locator('.total'));
  await act();
  await lookAt('case-unchanged', verdict);
  await check('ALTER TABLE products SET DISTRIBUTED REPLICATED;');
  await lookAt('case-cured', page.getByTestId('explanation'));

  await go('/lesson/greenplum/absent');
  await lookAt('no-lesson', page.getByText(lesson('This lesson is not here')));

  await lab.call('practice.start');
  await go('/practice/round');
  await lookAt('drill', page.locator('#situation'));
  await button(practice('I don’t know')).click();
  await lookAt('drill-answered', verdict);
  const { id, marks } = await lab.call('practice.round');
  await lab.call('practice.next', { round: id, position: marks.length - 1 });
  await page.reload();
  await lookAt('round-end', page.getByTestId('score'));
  await go('/practice');
  await lookAt('practice', page.locator('.standing'));
  await go('/');
  await lookAt('home-begun', page.locator('.weak'));

  await go('/glossary');
  await lookAt('glossary', page.locator('dd'));
  await go('/search');
  await page.getByRole('searchbox').fill('Broadcast');
  await lookAt('search', page.locator('a.card'));

  const exported = JSON.parse(await lab.call('progress.export'));
  Object.assign(exported.steps['greenplum/why-motion/task'], { draft: 'SELECT 1;', draftAt: 1 });
  await go('/settings');
  await lookAt('settings', button(settings('Import progress')));
  const choosing = page.waitForEvent('filechooser');
  await button(settings('Import progress')).click();
  const buffer = Buffer.from(JSON.stringify(exported));
  await (await choosing).setFiles({ name: 'progress.json', mimeType: 'application/json', buffer });
  await button(settings('Discard')).scrollIntoViewIfNeeded();
  await lookAt('spare-drafts', page.getByRole('status'));
  await lookAtDialog(settings('Discard'), 'discard');
  await lookAtDialog(settings('Reset progress'), 'reset');
  await go('/about');
  await lookAt('about', page.locator('.markdown'));
}
