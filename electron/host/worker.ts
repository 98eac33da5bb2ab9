// The engine's thread: one request in, one reply out.
import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { EngineFailure } from '../../engine/core/errors';
import { LocalEngine, type Engine } from '../../engine/engine';

export interface WorkerRequest {
  method: keyof Engine;
  args: unknown[];
}

export type WorkerReply = { ok: true; value: unknown } | { ok: false; error: string };

const { image } = workerData as { image: string };
const engine = new LocalEngine(async () => new Blob([await readFile(image)]));

// The database opens at once, so that a thread that is started early is ready early. A failure recurs in `reset`.
const opened = engine.evaluate([]).catch(() => undefined);

async function answer({ method, args }: WorkerRequest): Promise<WorkerReply> {
  await opened;
  try {
    return { ok: true, value: await (engine[method] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    return { ok: false, error: error instanceof EngineFailure ? error.message : `the lab failed (${String(error)})` };
  }
}

parentPort?.on('message', (request: WorkerRequest) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply));
});
