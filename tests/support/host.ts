// For vitest: a Host or a Runner from source, on the built worker. Run `npm run build -- main` first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createHost } from '../../electron/host/host';
import type { HostOptions } from '../../electron/host/services';
import { startWorkerEngine } from '../../electron/host/worker-engine';
import { Runner } from '../../engine/runtime/runner';
import { ENGINE_FILES, FIXTURE_COURSES } from './paths';

/** Removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'segment-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Closed when the test ends. `call` returns a reply's value, and throws its error. */
export function testHost(options: Partial<HostOptions> = {}) {
  const dataFolder = options.dataFolder ?? scratchFolder();
  const host = createHost({ coursesFolder: FIXTURE_COURSES, engineFiles: ENGINE_FILES, ...options, dataFolder });
  onTestFinished(() => host.close());
  async function call(method: string, input: object = {}) {
    // Through JSON both ways, as over HTTP.
    const reply = JSON.parse(JSON.stringify(await host.call(method, JSON.parse(JSON.stringify(input)))));
    if (!reply.ok) throw new Error(reply.error);
    return reply.value;
  }
  return { host, call, dataFolder };
}

/** Share one in a file, and close it in `afterAll`. */
export function testRunner(megabytes?: number) {
  return new Runner(() => startWorkerEngine(ENGINE_FILES, undefined, megabytes));
}
