// The engine's thread: one request in, one reply out.
import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import type { CancelLine } from '../../engine/core/cancellation';
import { Cancelled, EngineFailure, LabRefusal, NewerDatabase } from '../../engine/core/errors';
import type { Disk } from '../../engine/core/postgres';
import { compileForSharedMemory, reuseCompiled } from '../../engine/core/shared-memory';
import { LocalEngine, type Engine } from '../../engine/runtime/engine';
import type { Halt } from '../../engine/trace/halts';

export interface WorkerData {
  image: string;
  disk?: Disk;
  compiled?: WebAssembly.Module;
}

export interface WorkerRequest {
  method: keyof Engine;
  args: unknown[];
}

/** Only after `failed` is the engine past use. */
export type WorkerMessage =
  | { kind: 'started'; line: CancelLine }
  | { kind: 'compiled'; module: WebAssembly.Module }
  | { kind: 'done'; value: unknown }
  | { kind: 'cancelled' }
  | { kind: 'refused'; message: string }
  | { kind: 'failed'; halt: Halt };

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
const { image, disk, compiled } = workerData as WorkerData;
if (compiled) reuseCompiled(compiled);
else void compileForSharedMemory().then((module) => post({ kind: 'compiled', module }));
const engine = new LocalEngine({
  loadImage: async () => new Blob([await readFile(image)]),
  disk,
  onStart: (line) => post({ kind: 'started', line }),
});

// A database in memory opens at once, so that a thread that is started early is ready early. A failure recurs later.
const opened = disk ? undefined : engine.evaluate([]).catch(() => undefined);

async function answer({ method, args }: WorkerRequest): Promise<WorkerMessage> {
  await opened;
  try {
    return { kind: 'done', value: await (engine[method] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    if (error instanceof Cancelled) return { kind: 'cancelled' };
    if (error instanceof LabRefusal && method !== 'connect') return { kind: 'refused', message: error.message };
    if (error instanceof NewerDatabase) return { kind: 'failed', halt: { cause: 'newer-database' } };
    const cause = (error as Partial<Error> | undefined)?.message ?? JSON.stringify(error);
    const detail = error instanceof EngineFailure ? cause : `the lab failed (${cause})`;
    return { kind: 'failed', halt: { cause: 'failure', detail } };
  }
}

parentPort?.on('message', (request: WorkerRequest) => void answer(request).then(post));
