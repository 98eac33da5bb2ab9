import { availableParallelism, totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { EngineFailure } from '../../engine/core/errors';
import { LIMITS } from '../../engine/core/limits';
import type { Engine } from '../../engine/engine';
import type { StoppableEngine } from '../../engine/runner';
import type { WorkerReply, WorkerRequest } from './worker';

/** Where the build put the engine. */
export interface EngineFiles {
  /** The built worker.ts. */
  worker: string;
  /** An empty data directory, from `Database.image()`. */
  image: string;
}

const MEGABYTE = 2 ** 20;
const MEMORY_CHECK_MS = 100;

let early: StoppableEngine | undefined;

/** Starts the first engine now, so that it loads while the host and the page do. */
export function startEngineEarly(files: EngineFiles): StoppableEngine {
  return (early = startWorkerEngine(files));
}

/** Starts an engine in a worker thread, because ending the thread is the only way to stop a PGlite query. */
export function startWorkerEngine(
  files: EngineFiles,
  megabytes = Math.min(LIMITS.statementMegabytes, Math.round(totalmem() / MEGABYTE / 3)),
): StoppableEngine {
  if (early) {
    const engine = early;
    early = undefined;
    return engine;
  }
  // V8 optimises PostgreSQL's hot functions on up to four threads, which would starve the engine on a small machine.
  setFlagsFromString(`--wasm-num-compilation-tasks=${Math.max(1, availableParallelism() - 2)}`);
  const worker = new Worker(files.worker, {
    workerData: { image: files.image },
    resourceLimits: { maxOldGenerationSizeMb: 2048, stackSizeMb: 64 },
    // PGlite prints its own crashes, which must not land among a script's results.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  let pending: { resolve: (value: unknown) => void; reject: (reason: Error) => void } | undefined;
  let death: Error | undefined;

  function kill(reason: Error): void {
    death ??= reason;
    pending?.reject(death);
    void worker.terminate();
  }

  worker.on('message', (reply: WorkerReply) => {
    if (reply.ok) pending?.resolve(reply.value);
    else kill(new EngineFailure(reply.error));
  });
  worker.on('error', (error: Error) => kill(new EngineFailure(`the engine crashed (${error.message})`)));
  worker.on('exit', () => kill(new EngineFailure('the engine ended unexpectedly')));

  function remote<Method extends keyof Engine>(method: Method): Engine[Method] {
    const call = async (...args: unknown[]): Promise<unknown> => {
      if (death) throw death;
      // Tables and spill files live in buffers that no heap limit counts.
      const ceiling = process.memoryUsage.rss() + megabytes * MEGABYTE;
      const watch = setInterval(() => {
        if (process.memoryUsage.rss() < ceiling) return;
        kill(new EngineFailure(`the statement needed more than the limit of ${megabytes} MB of memory`));
      }, MEMORY_CHECK_MS);
      try {
        return await new Promise((resolve, reject) => {
          pending = { resolve, reject };
          worker.postMessage({ method, args } satisfies WorkerRequest);
        });
      } finally {
        clearInterval(watch);
      }
    };
    return call as Engine[Method];
  }

  return {
    reset: remote('reset'),
    split: remote('split'),
    execute: remote('execute'),
    inspect: remote('inspect'),
    evaluate: remote('evaluate'),
    close: remote('close'),
    kill,
  };
}
