// Read a plan: the empty page, refusals, and reports with each kind of finding and verdict.
import { namedPlan, recording } from '../../../engine/plans/test-corpus';
import { t } from '../../../renderer/plan/messages';

const recorded = (name: string) => recording(`greenplum/plans/${name}.txt`);

const REPORTS = {
  skew: recorded('skew-after-redistribute-allstat'),
  twins: recorded('same-rows-moved-twice'),
  spill: recorded('spill'),
  'nested-loop': namedPlan('nested-loop.cross.gporca'),
  'slow-step': namedPlan('slow-step.redistribute.gporca'),
  partitions: namedPlan('unpruned.365.planner'),
  fallback: namedPlan('healthy.fallback-default.planner'),
  'one-server': namedPlan('slow-step.trigger.postgres-15'),
  estimates: recorded('healthy-estimates-only'),
  'cut-off': recorded('large-gather').split('\n').slice(0, 8).join('\n'),
};

export async function tour({ page, lab, look }) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const report = page.getByRole('region', { name: t('Findings and Motions') });
  async function read(text: string) {
    await page.getByLabel(t('Plan text')).fill(text);
    await button(t('Read the plan')).click();
  }

  await page.goto(`${lab.url}#/plan`);
  await button(t('Read the plan')).waitFor();
  await look('plan-empty');

  await read('42');
  await page.locator('#plan-refusal').waitFor();
  await look('plan-refused');

  await button(t('A join that got slow')).click();
  await button(t('Show in the plan')).first().click();
  await look('plan-finding');
  await report
    .getByRole('list', { name: t('Motions') })
    .getByRole('button')
    .last()
    .click();
  await look('plan-motion');

  for (const [name, text] of Object.entries(REPORTS)) {
    await button(t('Read another')).click();
    await read(text);
    await report.waitFor();
    await look(`plan-${name}`);
  }
}
