import { join } from 'node:path';
import type { SessionOptions } from '../../engine/core/options';
import { Runner } from '../../engine/runtime/runner';
import { Workspace } from '../../engine/runtime/workspace';
import { temporaryFolder } from '../host/storage/temporary-folder';
import { startWorkerEngine } from '../host/worker-engine';
import { engineFiles } from '../locations';

/** Each file in commands/ exports one as `command`, and the file's name is the command's. */
export interface Command {
  /** One line for `segment-lab --help`. */
  summary: string;
  /** What `segment-lab NAME --help` prints. */
  help: string;
  /** Resolves to the exit status. A thrown error's message is printed, and the status is 1. */
  run(args: string[]): Promise<number>;
}

/** A mistake in the arguments. It is printed with a pointer to `--help`, as `parseArgs`' own errors are. */
export class UsageError extends Error {}

export function integerOption(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`${name} takes a whole number from ${least} to ${most}, not "${text}"`);
}

/** Its engine starts at first use, and ends with the process. */
export function newRunner(): Runner {
  return new Runner(() => startWorkerEngine(engineFiles));
}

/** A database that ends with the process. It is on disk, so that its rows outlive a crash of the engine. */
export function newWorkspace(options: SessionOptions): Workspace {
  const disk = { folder: join(temporaryFolder(), 'data'), flush: false };
  return new Workspace(
    () => startWorkerEngine(engineFiles, disk),
    () => options,
  );
}
