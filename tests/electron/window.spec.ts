// npm run test:electron: the real window. It needs Electron's binary and a display, so `npm test` leaves it out.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { finishFirstLesson } from '../support/first-lesson';
import { ROOT } from '../support/paths';

test('a learner finishes a lesson in the window, and finds the progress after a restart', async () => {
  const data = mkdtempSync(join(tmpdir(), 'segment-lab-'));
  const launch = () => _electron.launch({ args: [ROOT], env: { ...process.env, SEGMENT_LAB_DATA: data } });
  let app = await launch();
  try {
    const page = await app.firstWindow();
    await page.waitForURL('app://lab/**');
    expect(await page.evaluate(() => [typeof window.require, Object.keys(window.segmentLab)])).toEqual([
      'undefined',
      ['call'],
    ]);
    const lesson = await finishFirstLesson(page);
    await app.close();

    app = await launch();
    const again = await app.firstWindow();
    await again.waitForURL('app://lab/**');
    const { value } = await again.evaluate(() => window.segmentLab.call('courses.outline', {}));
    const { steps } = value.courses.flatMap(({ lessons }) => lessons).find(({ id }) => id === lesson);
    expect(steps.filter(({ finished }) => !finished)).toEqual([]);
  } finally {
    await app.close();
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  }
});
