import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { CLI } from './paths';

/** Runs the built `segment-lab` to its end. `input` is its standard input. */
export function segmentLab(args: string[], options: SpawnSyncOptions = {}) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [CLI, ...args], {
    input: '',
    maxBuffer: 2 ** 29,
    timeout: 280_000,
    ...options,
    encoding: 'utf8',
  });
  return { stdout, stderr, status };
}
