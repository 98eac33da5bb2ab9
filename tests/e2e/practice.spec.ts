import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/lab';
import { PRACTICE_COURSES, solve } from '../support/practice';

test.use({ courses: PRACTICE_COURSES });

const DAY_MS = 24 * 3600 * 1000;

/** The page's clock stands still between calls, so two presses with no call between them are a double press. */
function pausing(page: Page) {
  let now = Date.now();
  return () => page.clock.setFixedTime((now += 5000));
}

async function typeAnswer(page: Page, rightly: boolean) {
  const right = solve(await page.locator('#situation').innerText());
  if (typeof right === 'number') await page.keyboard.type((right + (rightly ? 0 : 1)).toLocaleString('en'));
  else await page.keyboard.press((right === 'yes') === rightly ? '1' : '2');
}

test('a skill that was missed in a round is due the next day, and the other is not', async ({ page, lab }) => {
  const pause = pausing(page);
  await pause();
  await page.goto('/');
  await page.getByRole('navigation').getByRole('link', { name: 'Practice' }).click();
  await expect(page.getByRole('button', { name: 'Start a round' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  for (let number = 1; number <= 8; number++) {
    await expect(page.getByTestId('position')).toHaveText(`Question ${number} of 8`);
    await typeAnswer(page, number !== 2);
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('verdict')).toContainText(number === 2 ? 'says otherwise' : 'agrees with you');
    await pause();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByTestId('score')).toContainText('7 of your 8');
  const missed = page.getByRole('region', { name: 'Worth another look' });
  await expect(missed).toContainText(/Count pairs\s*3 of 4\s*· Back tomorrow/);
  await expect(missed.getByRole('link')).toHaveAttribute('href', '#/lesson/drilled/basics/counts');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Done' }).click();
  const skill = (title: string) => page.getByRole('listitem').filter({ hasText: title });
  await expect(skill('Count pairs')).toContainText('Back tomorrow');

  const { NODE_OPTIONS = '' } = process.env;
  const tomorrow = encodeURIComponent(`const { now } = Date; Date.now = () => now() + ${DAY_MS};`);
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} --import=data:text/javascript,${tomorrow}`;
  await lab.restart().finally(() => (process.env.NODE_OPTIONS = NODE_OPTIONS));
  await page.reload();
  await expect(skill('Count pairs')).toContainText(/Due · missed last time/);
  await expect(skill('Tell whether rows move')).toContainText('Back in');
  await page.getByRole('button', { name: 'Start a round' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Count pairs');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`no double press, held key or reload skips an explanation (${colorScheme})`, async ({ page }) => {
    const pause = pausing(page);
    const [position, verdict] = [page.getByTestId('position'), page.getByTestId('verdict')];
    const sent: string[] = [];
    page.on('request', (request) => sent.push(request.postData() ?? ''));
    await pause();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto('/#/practice');
    await page.getByRole('button', { name: 'Practise this course' }).dblclick();
    await expect(position).toHaveText('Question 1 of 8');
    const situation = await page.locator('#situation').innerText();
    await page.reload();
    await expect(page.locator('#situation')).toHaveText(situation, { useInnerText: true });
    await pause();
    await page.keyboard.press('Enter');
    await expect(page.getByText('Pick an answer first.')).toBeVisible();
    await expectAccessible(page);

    await typeAnswer(page, false);
    await page.keyboard.down('Enter');
    await expect(verdict).toBeVisible();
    await pause();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.reload();
    await expect(verdict).toContainText('says otherwise');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('tab', { name: 'Row movement' })).toHaveAttribute('aria-selected', 'true');
    await expect(page.getByRole('button', { name: 'Next question' })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    expect(sent.filter((body) => body.includes('practice.next'))).toEqual([]);

    await pause();
    await page.getByRole('button', { name: 'Next question' }).dblclick();
    await expect(position).toHaveText('Question 2 of 8');
    await page.getByRole('textbox').fill('1,2,3');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Type a plain number')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('?');
    await expect(verdict).toContainText('Here is what the run showed. It gave');
  });
}
