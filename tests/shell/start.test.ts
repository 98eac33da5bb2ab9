import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/host';
import { ROOT } from '../support/paths';
import { startServing } from '../support/server';

const START = ['--import', 'tsx', 'build/start.ts'];

/** A shell script stands in for Electron's binary. */
function options(script: string, DISPLAY = ':0') {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const own = { DISPLAY, WAYLAND_DISPLAY: '', ELECTRON_OVERRIDE_DIST_PATH: folder, SEGMENT_LAB_DATA: folder };
  return { cwd: ROOT, env: { ...process.env, ...own } };
}

describe.runIf(process.platform === 'linux')('npm start', () => {
  test.each([
    ['with no display', [], '', ['There is no display for a window, so the lab is served to your browser instead.']],
    ['when Electron fails', [], ':0', [expect.stringMatching(/^Electron could not open a window.*browser instead/)]],
    ['with --browser', ['--browser', '--port', '0'], ':0', []],
  ])('serves the lab %s', async (_name, args, display, explanation) => {
    const server = await startServing(process.execPath, [...START, ...args], options('exit 133', display));
    onTestFinished(() => server.stop());
    expect(server.printed.slice(0, -1)).toEqual(explanation);
    expect((await fetch(server.url)).status).toBe(200);
    expect(await server.stop()).toBe(0);
  });

  test.each([
    ['refuses', (_request, response) => response.writeHead(403).end(), /403/],
    ['hangs up', (request) => request.socket.destroy(), /other side closed|ECONNRESET/],
  ])('says why there is no Electron when the download server %s', async (_name, answer, cause) => {
    const mirror = createServer(answer).listen(0, '127.0.0.1');
    onTestFinished(() => void mirror.close());
    await once(mirror, 'listening');
    const folder = scratchFolder();
    // Nothing is inherited, so that no other mirror, proxy or cache is used.
    const env = {
      HOME: folder,
      DISPLAY: ':0',
      ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
      // Another system's, so that an Electron which is already installed does not count.
      ELECTRON_INSTALL_PLATFORM: 'win32',
    };
    const server = await startServing(process.execPath, START, { cwd: ROOT, env });
    onTestFinished(() => server.stop());
    expect(server.printed.find((line) => line.startsWith('Electron could not be downloaded'))).toMatch(cause);
  });

  test('ends when the window is closed', () => {
    const { status, stdout } = spawnSync(process.execPath, START, { ...options('[ "$1" = . ]'), encoding: 'utf8' });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  });
});
