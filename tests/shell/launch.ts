// Runs a built main and preload against the fake Electron.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../support/host';
import { ROOT } from '../support/paths';
import { fakeElectron, type Lock } from './fake-electron';

export const HOME = 'app://lab/';

// Each launch loads the bundle anew, and with it the file lock's signal handlers.
process.setMaxListeners(0);

export async function launch({
  root = ROOT,
  args = [],
  lockIn = (_profile: string): Lock => 'free',
  data = scratchFolder(),
  appData = scratchFolder(),
  languages = ['en-US'],
} = {}) {
  const fake = fakeElectron(appData, lockIn, languages);
  const { argv } = process;
  vi.resetModules();
  vi.doMock('electron', () => fake.electron);
  vi.stubEnv('SEGMENT_LAB_DATA', data);
  process.argv = ['segment-lab-desktop', ...args];
  // As in Electron, `ready` comes only once the module has been evaluated.
  await import(join(root, 'out/main/index.js')).finally(() => (process.argv = argv));
  await fake.emitReady();
  onTestFinished(async () => {
    fake.electron.app.quit();
    await vi.waitUntil(() => fake.electron.app.exit.mock.calls.length > 0, 60_000);
  });

  /** What the preload gives a page in this frame. It may require nothing but `electron`. */
  function bridgeIn(frame) {
    const world = {};
    const electron = {
      contextBridge: { exposeInMainWorld: (name, value) => (world[name] = value) },
      ipcRenderer: { invoke: fake.invokeFrom(frame) },
    };
    runInNewContext(readFileSync(fake.windows[0].options.webPreferences.preload, 'utf8'), {
      require(name) {
        if (name !== 'electron') throw new Error(`A sandboxed preload cannot require "${name}".`);
        return electron;
      },
    });
    return world;
  }

  async function call(method, input = {}) {
    const reply = await bridgeIn({ url: `${HOME}#/`, parent: null }).segmentLab.call(method, input);
    if (!reply.ok) throw new Error(reply.error);
    return reply.value;
  }

  const fetchPage = (url): Promise<Response> => fake.electron.protocol.handle.mock.calls[0][1]({ url });
  return { ...fake, ...fake.electron, data, appData, bridgeIn, call, fetchPage };
}
