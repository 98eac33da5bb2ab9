// Class, from preparing an assignment to its board, and the presenter with its notes.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parseAssignment } from '../../../electron/host/class/formats';
import { t as author } from '../../../renderer/class/author/messages';
import { t as board } from '../../../renderer/class/instructor/board/messages';
import { t as instructor } from '../../../renderer/class/instructor/messages';
import { t as learner } from '../../../renderer/class/learner/messages';
import { t as handout } from '../../../renderer/class/shared/handout-messages';
import { t as presenter } from '../../../renderer/presenter/messages';
import { handInText, sql, tried } from '../../class/hand-ins';

const [LESSON, OTHER] = ['greenplum/local-join', 'greenplum/why-motion'];
const [MARIA, TARO] = ['Мария Ёлкина', '山田 太郎'];
const SLOW = { timeout: 60_000 };

export async function tour({ page, lab, look }) {
  const go = (route: string) => page.goto(`${lab.url}#${route}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function lookAtDialog(opener: string, name: string) {
    await button(opener).first().click();
    await page.getByRole('dialog').waitFor();
    await look(name);
    await page.keyboard.press('Escape');
  }

  await go('/class');
  await button(learner('Give your name')).waitFor();
  await look('class');

  await go('/class/write');
  await button(author('Start a new course')).waitFor();
  await look('write');
  await lab.call('authoring.create', { folder: join(lab.dataFolder, 'course') });
  await button(author('Check the lessons')).waitFor();
  await look('write-course');
  await lab.call('authoring.close');

  await go('/class/prepare');
  await page.locator('.selections button').first().click();
  const title = await page.getByLabel(instructor('Title')).inputValue();
  await page.getByRole('checkbox', { name: instructor('Solutions, which earn no mark') }).uncheck();
  await look('prepare');

  const terms = { title, hints: true, solutions: false, ownData: true };
  const { id: assignment, name, text } = await lab.call('class.issue', { terms, lessons: [LESSON, OTHER] });
  await go(`/class?saved=${encodeURIComponent(name)}`);
  await page.getByRole('article').waitFor();
  await look('teaching');
  await lookAtDialog(instructor('Remove'), 'remove-assignment');

  await go(`/class/board/${assignment}`);
  await button(board('Choose the folder')).waitFor();
  await look('board-no-folder');
  await lookAtDialog(board('Choose the folder'), 'folder-dialog');
  const folder = join(lab.dataFolder, 'share');
  await mkdir(folder);
  await lab.call('board.choose', { assignment, folder });
  await page.getByText(board('No hand-ins yet')).waitFor();
  await look('board-empty');

  const { file } = parseAssignment(text);
  const task = `${LESSON}/task`;
  const work = {
    [`${LESSON}/no-crossing`]: tried([{ type: 'number', value: 0 }], { hints: 1 }),
    [`${LESSON}/random-copy`]: tried([{ type: 'choice', option: 'same' }]),
    [`${LESSON}/alter`]: tried([], { revealed: true }),
    [task]: tried(Array(3).fill(sql('ANALYZE;')), { draft: 'ANALYZE payments;' }),
  };
  await writeFile(join(folder, '1.handin'), handInText(file, MARIA, work, { last: task, formerNames: ['Мария'] }));
  await writeFile(join(folder, '2.handin'), handInText(file, TARO, {}));
  await writeFile(join(folder, '3.handin'), handInText(file, TARO, {}));
  await writeFile(join(folder, '4.handin'), '{');
  await writeFile(join(folder, '5.png'), '');
  await expect(page.locator('.stuck')).toBeVisible(SLOW);
  await expect(page.locator('.sign.waiting')).toHaveCount(0, SLOW);
  await look('board');
  await lookAtDialog(board('Export CSV'), 'export');
  await page
    .getByRole('button', { name: /^1\.6 / })
    .first()
    .click();
  await page.locator('.wrong').waitFor();
  await look('board-question');
  await page.locator('tbody .sign.tried').click();
  const open = page.getByRole('link', { name: board('Open in the workbench') }).last();
  await open.waitFor();
  await look('board-work');
  await open.click();
  await expect(button(board('Check this answer'))).toBeEnabled(SLOW);
  await look('learners-sql');

  await go(`/class/prepare/${assignment}`);
  await page.locator(`input[value="${LESSON}"]`).uncheck();
  await look('reissue');
  await lookAtDialog(instructor('Save the assignment file'), 'leave-out');

  await go(`/class/handout?lessons=${LESSON}&title=${encodeURIComponent(title)}`);
  await page.getByLabel(handout("Instructor's copy, with answers")).check();
  await page.getByText(handout('What the run shows')).first().waitFor(SLOW);
  await expect(button(handout('Print'))).toBeEnabled(SLOW);
  await look('handout-answers');
  await page.getByLabel(handout("Instructor's copy, with answers")).uncheck();
  await look('handout');

  await go('/present');
  await button(presenter('Start')).waitFor();
  await look('presenter-menu');
  const projector = await page.context().newPage();
  const step = `/present?assignment=${assignment}&step=${LESSON}/no-crossing`;
  await go(step);
  await expect(page.locator('.bench [aria-busy="false"]').first()).toBeVisible(SLOW);
  await look('presenter-step');
  await go('/notes');
  await page.getByText(presenter('Nothing is being presented.')).waitFor();
  await look('notes-idle');
  await projector.goto(`${lab.url}#${step}`);
  await button(presenter('Blank')).click();
  await page.locator('.notes .callout.warn').waitFor();
  await look('notes');
  await projector.close();

  await go(`/class/open?assignment=${assignment}`);
  await page.getByLabel(learner('Your name, as the instructor knows it')).fill(MARIA);
  await look('open');
  await button(learner('Start')).click();
  await button(learner('Keep it in a folder')).waitFor();
  await look('assignment-home');
  await lab.call('class.deliverTo', { folder });
  await go('/class');
  await page.locator('.hand-in .callout.good').waitFor();
  await look('taking-part');
  await lookAtDialog(learner('Correct the name'), 'rename');
  await lookAtDialog(learner('Switch learner'), 'switch-learner');
  await go('/present');
  await page.locator('.page.narrow h1').waitFor();
  await look('instructor-only');
  await lab.call('class.deliverTo', {});
  await lab.call('class.close');
  await go('/class');
  await button(instructor('Teach from a file')).waitFor();
  await look('closed');
}
