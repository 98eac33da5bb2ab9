import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { issue, Pupil } from '../class/histories';
import { OPEN_TERMS } from '../class/hand-ins';
import { segmentLab } from '../support/cli';
import { expect, expectAccessible, test } from '../support/lab';
import { check, editor, press, verdict } from '../support/learner';

const RIGHT = 'SELECT owner_id FROM owners EXCEPT SELECT owner_id FROM pets;';
const LUCKY = 'SELECT owner_id FROM owners WHERE owner_id NOT IN (SELECT owner_id FROM pets);';
const [MARIA, TARO, FORMULA] = ['Мария Иванова', '山田 太郎', '=1+1'];

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const go = (page: Page, route: string) => page.goto(new URL(`#${route}`, page.url()).href);

async function download(page: Page, button: string, folder: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function upload(page: Page, button: string, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(path);
}

async function pickFolder(page: Page, button: string, folder: string) {
  await press(page, button);
  await page.getByRole('button', { name: 'Up one level' }).waitFor();
  await page.getByRole('textbox', { name: 'Folder' }).fill(folder);
  await press(page, 'Use this folder');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function predict(page: Page, step: string, option: string) {
  await go(page, `/lesson/${step}`);
  await page.getByRole('radio', { name: option }).check();
  await press(page, 'Run and find out');
  await expect(verdict(page)).toBeVisible();
}

async function answer(page: Page, ...attempts: string[]) {
  await go(page, '/lesson/fixture/questions/query');
  for (const sql of attempts) {
    const recorded = page.waitForResponse((response) =>
      Boolean(response.request().postData()?.includes('steps.answer')),
    );
    await check(page, sql);
    await recorded;
  }
}

test('an instructor and three learners prepare, lead, hand in and grade', async ({
  page,
  context,
  lab,
  anotherLab,
}, info) => {
  test.slow();
  const [desk, share, course] = ['desk', 'share', 'books'].map((name) => info.outputPath(name));
  await mkdir(share, { recursive: true });
  const row = (name: string) => page.locator('tbody', { has: page.getByRole('rowheader', { name }) });
  const computer = async () => {
    const [own, { url }] = await Promise.all([context.newPage(), anotherLab()]);
    await own.goto(`${url}#/class`);
    // The router hears of no other address until its first page has loaded.
    await own.getByRole('heading', { name: 'Take part' }).waitFor();
    return own;
  };

  await test.step('the instructor writes a lesson', async () => {
    await page.goto('/#/class');
    await expectAccessible(page);
    await follow(page, 'Write lessons');
    await pickFolder(page, 'Start a new course', course);
    await follow(page, 'Books and their authors');
    await expect(page.getByRole('heading', { name: 'Which table moves?' })).toBeVisible();
    const prose = join(course, 'first-join/en.md');
    await writeFile(prose, (await readFile(prose, 'utf8')).replace('## Which table moves?', '## Who travels?'));
    await expect(page.getByRole('heading', { name: 'Who travels?' })).toBeVisible();
    await go(page, '/class/write');
    await press(page, 'Check the lessons');
    await expect(page.getByText('No faults.')).toBeVisible({ timeout: 200_000 });
    await expectAccessible(page);
  });

  const assignment = await test.step('prepares an assignment without solutions, and its handout', async () => {
    await go(page, '/class/prepare');
    await page.getByRole('checkbox', { name: 'Every kind of question' }).check();
    await page.getByRole('checkbox', { name: 'Books and their authors' }).check();
    await page.getByLabel('Title').fill('Joins, day one');
    await page.getByRole('checkbox', { name: 'Solutions' }).uncheck();
    await expectAccessible(page);
    await press(page, 'Print a handout');
    const handout = page.getByRole('article', { name: 'Handout' });
    await expect(handout).toContainText('1.1 Who travels?');
    await expect(handout).not.toContainText(/anti join|NOT EXISTS|show of hands/);
    await page.getByRole('checkbox', { name: "Instructor's copy" }).check();
    await expect(handout).toContainText('NOT EXISTS');
    await expectAccessible(page);
    await press(page, 'Back');
    await expect(page.getByRole('checkbox', { name: 'Solutions' })).not.toBeChecked();
    return download(page, 'Save the assignment file', desk);
  });

  await test.step('presents with a clicker, and the notes follow', async () => {
    await follow(page, 'Present');
    const [notes] = await Promise.all([page.waitForEvent('popup'), press(page, 'Open the notes')]);
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('heading', { name: '1.1 A choice' })).toBeVisible();
    await expect(notes.getByText('Take a show of hands first.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Run the experiment' })).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/show of hands|Motion delivered/);
    await page.keyboard.press('PageDown');
    await expect(page.getByTestId('explanation')).toHaveText('The Motion delivered 4 rows.');
    await expectAccessible(page);
    await expectAccessible(notes);
    await press(notes, 'Next');
    await expect(page.getByRole('heading', { name: '1.2 A number' })).toBeVisible();
    await follow(page, 'Leave');
    await expect(notes.getByText('Nothing is being presented.')).toBeVisible();
    await notes.close();
    expect(await lab.call('progress.export')).not.toContain('fixture/');
    await follow(page, 'Follow and grade');
    await pickFolder(page, 'Choose the folder', share);
    await expect(page.getByText('No hand-ins yet')).toBeVisible();
  });

  const first = await computer();
  await test.step('a learner corrects her name, and works on while the share is away', async () => {
    await upload(first, 'Open an assignment', assignment);
    await first.getByLabel('Your name').fill('Мраия');
    await expect(first.getByRole('button', { name: 'I teach this class' })).toHaveCount(0);
    await expectAccessible(first);
    await press(first, 'Start');
    await pickFolder(first, 'Keep it in a folder', share);
    await expect(row('Мраия')).toBeVisible();
    await expectAccessible(first);
    await follow(first, 'Class');
    await press(first, 'Correct the name');
    await first.getByRole('textbox', { name: 'Name' }).fill(MARIA);
    await press(first, 'Save the name');
    await expect(first.getByTestId('who')).toHaveText(`${MARIA} · Joins, day one`);
    await predict(first, 'books/first-join/predict', 'The books');

    await rename(share, `${share} away`);
    await expect(first.getByText('Your hand-in cannot be written')).toBeVisible();
    await expect(page.getByText('The folder is not there.')).toBeVisible();
    await answer(first);
    await press(first, 'Give me a hint');
    await press(first, 'Another hint');
    await expect(first.getByText('Mind the NULLs.')).toBeVisible();
    await expect(first.getByRole('button', { name: 'Show the solution' })).toHaveCount(0);
    await answer(first, RIGHT);
    await rename(`${share} away`, share);
    await expect(first.getByText('Your hand-in cannot be written')).toHaveCount(0);
    await expect(row(MARIA).getByRole('button', { name: '1.5: right, with a hint' })).toBeVisible();
    await go(first, '/present');
    await expect(first.getByRole('heading', { name: 'Not while this assignment is open' })).toBeVisible();
  });

  await test.step('a second learner shares her computer, and gets stuck', async () => {
    await go(first, '/class');
    await press(first, 'Switch learner');
    await first.getByRole('radio', { name: 'Someone else' }).check();
    await first.getByLabel('Your name').fill(TARO);
    await press(first, 'Switch');
    await expect(first.getByTestId('who')).toContainText(TARO);
    await pickFolder(first, 'Keep it in a folder', share);
    await expectAccessible(first);
    await predict(first, 'fixture/questions/choice', 'The owners');
    await answer(first, LUCKY, 'SELECT 1;', LUCKY);
    await expect(page.getByRole('region', { name: 'Stuck now' })).toContainText(`${TARO} on 1.5 A query`);
  });

  await test.step('a third edits the hand-in to claim full marks', async () => {
    const third = await computer();
    await go(third, `/class/open?path=${encodeURIComponent(assignment)}`);
    await third.getByLabel('Your name').fill(FORMULA);
    await press(third, 'Start');
    await expect(third.getByText(`Assignment for ${FORMULA}`)).toBeVisible();
    await answer(third, LUCKY);
    await follow(third, 'Class');
    const text = await readFile(await download(third, 'Save a hand-in file', desk), 'utf8');
    const handIn = JSON.parse(text.replace('"correct": false', '"correct": true'));
    const claim = handIn.steps['fixture/questions/query'];
    for (const step of ['choice', 'number', 'place', 'node', 'ddl']) handIn.steps[`fixture/questions/${step}`] = claim;
    for (const step of ['predict', 'fix']) handIn.steps[`books/first-join/${step}`] = claim;
    await writeFile(join(share, 'edited.handin'), JSON.stringify({ ...handIn, marks: 8 }));
    await writeFile(join(share, 'cut.handin'), text.slice(0, 100));
    await expect(row(FORMULA)).toContainText('Claimed as right, but wrong when run again: 1.5 “A query”, 1.6');
    await expect(row(FORMULA)).toContainText('changed outside Segment Lab');
    await expect(row('cut.handin')).toContainText('cut short');
    await expect(page.getByTestId('marks')).toHaveText(['0', '2', '1']);
  });

  await test.step('the instructor reads the wrong answers, and runs one', async () => {
    const details = page.getByRole('complementary');
    await press(page, '1.5 A query');
    await expect(details).toContainText('2 learners: Not met: It also has the right rows on a second data set');
    await expectAccessible(page);
    await row(TARO).getByRole('button', { name: '1.5: not solved, 3 attempts' }).click();
    await expect(details).toContainText('SELECT 1;');
    await expectAccessible(page);
    await lab.call('steps.draft', { step: 'fixture/questions/query', sql: 'my own draft' });
    await details.getByRole('link', { name: 'Open in the workbench' }).first().click();
    await expect(editor(page)).toHaveText(LUCKY);
    await press(page, 'Check this answer');
    await expect(verdict(page)).toContainText('Not yet');
    await expectAccessible(page);
    expect((await lab.call('steps.open', { step: 'fixture/questions/query' })).draft).toBe('my own draft');
  });

  await test.step('reissues, and exports the same marks as the terminal', async () => {
    await go(page, '/class');
    await follow(page, 'Change and reissue');
    await page.getByRole('checkbox', { name: 'Solutions' }).check();
    await download(page, 'Save the assignment file', desk);
    await follow(page, 'Follow and grade');
    await expect(page.getByText('3 hand-ins graded')).toBeVisible();
    await press(page, 'Export CSV');
    const csv = await readFile(await download(page, 'Save the file', desk), 'utf8');
    const marks = parse(csv, { bom: true, columns: true }).map(({ Name, Marks }) => [Name, Marks]);
    expect(marks).toEqual([
      [`'${FORMULA}`, '0'],
      [MARIA, '2'],
      [TARO, '1'],
      ['', ''],
    ]);
    expect(segmentLab(['grade', assignment, share, '--csv', '-']).stdout).toBe(csv);
    expect(await readdir(share)).toHaveLength(4);
  });
});

test('a reissue keeps the marks of changed questions, and asks before it takes any', async ({ page, lab }, info) => {
  const share = info.outputPath('share');
  await mkdir(share, { recursive: true });
  const [x, y] = [{ type: 'sql', value: 1 } as const, { type: 'number', value: 1 } as const];
  const first = issue({ one: { x, y }, two: { x } });
  const second = issue({ one: { x: { ...x, value: 2 } }, two: { x } }, first);
  const al = new Pupil('Al').open(first).answer('c/one/x', 1, true).answer('c/one/y', 2, false);
  await writeFile(join(share, 'al.handin'), al.handIn());
  await writeFile(join(share, 'bo.handin'), new Pupil('Bo').open(second).answer('c/two/x', 1, true).handIn());
  const text = JSON.stringify({ format: 'segment-lab assignment', version: 2, ...second });
  await lab.call('class.receive', { name: 'joins.seglab', text });
  await lab.call('board.choose', { assignment: second.id, folder: share });

  await page.goto(`/#/class/board/${second.id}`);
  await expect(page.getByTestId('marks')).toHaveText(['2 of 3', '1']);
  await press(page, 'Al, 1.1: right, before it changed');
  await expect(page.getByRole('complementary')).toContainText('graded as issue 1 asked it');
  await expectAccessible(page);
  await follow(page, 'Open in the workbench');
  await press(page, 'Check this answer');
  await expect(verdict(page)).toContainText('Solved');

  await go(page, `/class/prepare/${second.id}`);
  await page.getByRole('checkbox', { name: 'one as last issued' }).uncheck();
  await page.getByRole('button', { name: 'Save the assignment file' }).dblclick();
  await expect(page.getByRole('dialog')).toContainText('one: 2 marks so far, from 1 of 2 hand-ins');
  await expectAccessible(page);
  await download(page, 'Leave out and save', info.outputPath());
  await follow(page, 'Follow and grade');
  await expect(page.getByTestId('marks')).toHaveText(['0', '1']);

  await go(page, `/class/prepare/${second.id}`);
  await page.getByRole('checkbox', { name: 'one as last issued' }).check();
  await download(page, 'Save the assignment file', info.outputPath());
  await follow(page, 'Follow and grade');
  await expect(page.getByTestId('marks')).toHaveText(['2 of 3', '1']);
});

test('a learner and a joined assignment are removed after a question', async ({ page, lab }) => {
  const { id } = await lab.call('class.issue', { terms: OPEN_TERMS, lessons: ['fixture/questions'] });
  for (const name of ['Al', 'Bo']) await lab.call('class.enter', { who: { name }, assignment: id });
  await page.goto('/#/class');
  await press(page, 'Close the assignment');
  await press(page, 'Remove Joins');
  await expectAccessible(page);
  await press(page, 'Take it off');
  await expect(page.getByRole('link', { name: 'Open Joins' })).toHaveCount(0);

  await press(page, 'Switch learner');
  await expectAccessible(page);
  await press(page, 'Remove Bo');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio')).toHaveCount(3);
  await press(page, 'Remove Bo');
  await expectAccessible(page);
  await press(page, 'Take the name off');
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(page.getByTestId('who')).toHaveCount(0);
  await page.getByLabel('Your name').pressSequentially('Bo');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Bo worked on this computer before, and that work is back.')).toBeVisible();
  await expectAccessible(page);
});

test('the presenter is driven by keys, and holds a solution back until it is asked for', async ({ page }) => {
  await page.goto('/#/present?step=fixture/questions/query');
  await expect(page.getByRole('button', { name: 'Show the solution' })).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByText('Think of an anti join.')).toBeVisible();
  await page.keyboard.press('.');
  await expect(page.getByRole('button', { name: 'The screen is blank' })).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('button', { name: 'The screen is blank' })).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText('NOT EXISTS');

  // In the editor, letters are text, and the clicker still works.
  await editor(page).click();
  await page.keyboard.type('bs ');
  await expect(editor(page)).toContainText('bs');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('article')).toContainText('NOT EXISTS');
  await page.keyboard.press('PageUp');
  await expect(page.getByRole('heading', { name: '1.4 A plan node' })).toBeFocused();
  await page.keyboard.press('s');
  await expect(page.getByRole('heading', { name: '1.5 A query' })).toBeFocused();
  await expect(page.locator('body')).not.toContainText('NOT EXISTS');
  await press(page, 'Lessons');
  await expectAccessible(page);
});

test('a half-filled assignment outlasts a change of the language', async ({ page, lab }) => {
  await page.goto('/#/class/prepare');
  await page.getByRole('checkbox', { name: 'Every kind of question' }).check();
  await page.getByLabel('Title').fill('Friday');
  await lab.call('app.setLanguage', { language: 'ja' });
  await expect(page.getByLabel('タイトル')).toHaveValue('Friday');
  await expect(page.getByRole('checkbox', { name: 'Every kind of question' })).toBeChecked();
});
