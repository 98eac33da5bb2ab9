import { availableParallelism, totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { requestCancel, withdrawCancel, type CancelLine } from '../../engine/core/cancellation';
import { LIMITS } from '../../engine/core/limits';
import type { Disk } from '../../engine/core/postgres';
import type { Engine } from '../../engine/runtime/engine';
import { Halted } from '../../engine/runtime/halted';
import type { StoppableEngine } from '../../engine/runtime/supervision';
import type { WorkerData, WorkerMessage, WorkerRequest } from './worker';

/** Where the build put the engine. */
export interface EngineFiles {
  /** The built worker.ts. */
  worker: string;
  /** An empty data directory, from `Database.image()`. */
  image: string;
}

/** The call that the engine is busy with. */
interface Pending {
  resolve: (value: unknown) => void;
  reject: (reason: Error) => void;
  /** The process's memory past which the call is cancelled. */
  ceiling: number;
  cancelled?: { reason: Error; at: number };
  timedOut?: boolean;
}

const MEGABYTE = 2 ** 20;
const CHECK_MS = 25;
/** PostgreSQL obeys a cancel in milliseconds, but the lab's own work on a large result does not look up. */
const GRACE_MS = 10_000;
/** How far past its limit a cancelled statement's memory may still grow. */
const OVERDRAFT = 0.25;

const failure = (detail: string): Halted => new Halted({ cause: 'failure', detail });

let early: StoppableEngine | undefined;
/** Outlives the engines, so that only the first has to compile PostgreSQL and warm it up. */
let compiled: WebAssembly.Module | undefined;

/** Starts the first engine now, so that it loads while the host and the page do. */
export function startEngineEarly(files: EngineFiles): StoppableEngine {
  return (early = startWorkerEngine(files));
}

/** Starts an engine in a worker thread, so that a query neither blocks the host nor takes it down. */
export function startWorkerEngine(
  files: EngineFiles,
  disk?: Disk,
  megabytes = Math.min(LIMITS.statementMegabytes, Math.round(totalmem() / MEGABYTE / 3)),
): StoppableEngine {
  if (early && !disk) {
    const engine = early;
    early = undefined;
    return engine;
  }
  // V8 optimises PostgreSQL's hot functions on up to four threads, which would starve the engine on a small machine.
  setFlagsFromString(`--wasm-num-compilation-tasks=${Math.max(1, availableParallelism() - 2)}`);
  // By default it also optimises thousands of lukewarm functions, which costs more time than it ever saves.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  const worker = new Worker(files.worker, {
    workerData: { image: files.image, disk, compiled } satisfies WorkerData,
    resourceLimits: { maxOldGenerationSizeMb: 2048, stackSizeMb: 64 },
    // PGlite prints its own crashes, which must not land among a script's results.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  let pending: Pending | undefined;
  let line: CancelLine | undefined;
  let death: Error | undefined;

  async function kill(reason: Error): Promise<void> {
    death ??= reason;
    const shared = line !== undefined;
    line = undefined;
    pending?.reject(death);
    await worker.terminate();
    if (shared) collectGarbage();
  }

  function cancel(reason: Error): void {
    if (pending) pending.cancelled ??= { reason, at: performance.now() };
    signal();
  }

  function signal(): void {
    if (line && (pending?.cancelled ?? pending?.timedOut)) requestCancel(line, pending.cancelled ? 'stop' : 'timeout');
  }

  function check(call: Pending): void {
    // Tables and spill files live in buffers that no heap limit counts.
    const excess = process.memoryUsage.rss() - call.ceiling;
    if (excess > 0) cancel(new Halted({ cause: 'memory', megabytes }));
    signal();
    if (
      call.cancelled &&
      (performance.now() - call.cancelled.at > GRACE_MS || excess > OVERDRAFT * megabytes * MEGABYTE)
    )
      void kill(call.cancelled.reason);
  }

  worker.on('message', (message: WorkerMessage) => {
    if (message.kind === 'started') line = message.line;
    else if (message.kind === 'compiled') compiled ??= message.module;
    else if (message.kind === 'done') pending?.resolve(message.value);
    else if (message.kind === 'cancelled') pending?.reject(pending.cancelled?.reason ?? failure('it was cancelled'));
    else if (message.kind === 'refused') pending?.reject(new Error(message.message));
    else void kill(new Halted(message.halt));
  });
  worker.on('error', (error: Error) => void kill(failure(`the engine crashed (${error.message})`)));
  worker.on('exit', () => void kill(failure('the engine ended unexpectedly')));

  function remote<Method extends keyof Engine>(method: Method): Engine[Method] {
    const call = async (...args: unknown[]): Promise<unknown> => {
      if (death) throw death;
      const watch = setInterval(() => pending && check(pending), CHECK_MS);
      try {
        return await new Promise((resolve, reject) => {
          pending = { resolve, reject, ceiling: process.memoryUsage.rss() + megabytes * MEGABYTE };
          worker.postMessage({ method, args } satisfies WorkerRequest);
        });
      } finally {
        clearInterval(watch);
        pending = undefined;
        if (line) withdrawCancel(line);
      }
    };
    return call as Engine[Method];
  }

  return {
    connect: remote('connect'),
    split: remote('split'),
    execute: remote('execute'),
    status: remote('status'),
    inspect: remote('inspect'),
    inventory: remote('inventory'),
    endScript: remote('endScript'),
    resize: remote('resize'),
    isHarmless: remote('isHarmless'),
    evaluate: remote('evaluate'),
    close: remote('close'),
    get dead() {
      return death !== undefined;
    },
    cancel,
    timeOut() {
      if (pending) pending.timedOut = true;
      signal();
    },
    kill,
  };
}

/** A cancel line holds on to all of PostgreSQL's memory, and V8 does not count shared memory as a reason to collect. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('globalThis.gc?.()');
}
