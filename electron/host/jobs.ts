import { z } from 'zod';
import type { Progress, Supervision } from '../../engine/runner';
import type { Signals } from './signals';

/** Chosen by the page, so that it can stop a call that has not answered yet. */
export const jobSchema = z.string().min(1).max(64);

/** The calls that take time. */
export class Jobs {
  private readonly running = new Map<string, { controller: AbortController; progress?: Progress }>();

  constructor(private readonly signals: Signals) {}

  async run<Result>(id: string, work: (supervision: Supervision) => Promise<Result>): Promise<Result> {
    const job = { controller: new AbortController(), progress: undefined as Progress | undefined };
    this.running.set(id, job);
    try {
      return await work({
        signal: job.controller.signal,
        onProgress: (progress) => (job.progress = progress),
        onDrift: (message) => this.signals.notify('drift', message),
      });
    } finally {
      this.running.delete(id);
    }
  }

  progress(id: string): Progress | undefined {
    return this.running.get(id)?.progress;
  }

  stop(id: string): void {
    this.running.get(id)?.controller.abort();
  }

  stopAll(): void {
    for (const id of this.running.keys()) this.stop(id);
  }
}
