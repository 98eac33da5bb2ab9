import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Progress, Supervision } from '../../engine/runtime/supervision';
import { t } from './run-messages';

/** Chosen by the page, so that it can stop a call that has not answered yet. */
export const jobSchema = z.string().min(1).max(64);

interface JobOptions {
  /** The workbench that shows the job. A page that opens it finds the job there, running or ended. */
  place?: string;
  /** It goes on when its page has gone. Any other job is then stopped. */
  lasts?: boolean;
}

export interface JobSupervision extends Supervision {
  signal: AbortSignal;
  /** Waits a moment for a page that is reloading, and says whether one shows the job. */
  isWatched: () => Promise<boolean>;
}

export interface JobTicket {
  job: string;
  running: boolean;
}

interface Job {
  id: string;
  controller: AbortController;
  lasts: boolean;
  startedAt: number;
  watchedAt: number;
  progress?: Progress;
  result?: Promise<unknown>;
  abandonment?: NodeJS.Timeout;
}

/** A page asks again as soon as it has its answer, because a hidden tab's timers are slowed down. */
const WATCH_MS = 400;
/** Long enough for a reload. */
const UNWATCHED_MS = 4000;
const PLACES_KEPT = 12;

/** The calls that take time. They belong to the host, and pages only watch them. */
export class Jobs {
  private readonly running = new Map<string, Job>();
  private readonly latest = new Map<string, Job>();

  run<Result>(
    id: string,
    work: (supervision: JobSupervision) => Promise<Result>,
    options: JobOptions = {},
  ): Promise<Result> {
    const { place, lasts = false } = options;
    if (place !== undefined && this.at(place)?.running) {
      throw new Error(t('A script is still running here, so nothing else was run. Wait for it, or stop it.'));
    }
    const now = performance.now();
    const job: Job = { id, controller: new AbortController(), lasts, startedAt: now, watchedAt: now };
    this.running.set(id, job);
    if (place !== undefined) this.keep(place, job);
    const result = work({
      signal: job.controller.signal,
      onProgress: (progress) => (job.progress = progress),
      isWatched: () => isWatched(job),
    }).finally(() => {
      clearTimeout(job.abandonment);
      if (this.running.get(id) === job) this.running.delete(id);
    });
    job.result = result;
    return result;
  }

  /** The last job of a place. */
  at(place: string): JobTicket | undefined {
    const job = this.latest.get(place);
    return job && { job: job.id, running: this.running.get(job.id) === job };
  }

  /** Waits for the last job of a place, and ends as that did. */
  result<Result>(place: string, id: string): Promise<Result> {
    const job = this.latest.get(place);
    if (job?.id !== id) throw new Error(t('A later run has taken the place of this one.'));
    return job.result as Promise<Result>;
  }

  /** Stops the last job of a place, and waits until it has ended. */
  async stopAt(place: string): Promise<void> {
    const job = this.latest.get(place);
    job?.controller.abort();
    await job?.result?.catch(() => undefined);
  }

  forget(place: string): void {
    this.latest.delete(place);
  }

  /** Answers after a moment with how far the job is, or with nothing if it is not running. */
  async watch(id: string): Promise<{ progress?: Progress; seconds?: number }> {
    this.noteWatcher(id);
    await sleep(WATCH_MS);
    const job = this.running.get(id);
    // The page may have asked before the job had begun.
    if (!job?.abandonment) this.noteWatcher(id);
    return { progress: job?.progress, seconds: job && Math.floor((performance.now() - job.startedAt) / 1000) };
  }

  stop(id: string): void {
    this.running.get(id)?.controller.abort();
  }

  stopAll(): void {
    for (const id of this.running.keys()) this.stop(id);
  }

  private noteWatcher(id: string): void {
    const job = this.running.get(id);
    if (!job) return;
    job.watchedAt = performance.now();
    clearTimeout(job.abandonment);
    if (!job.lasts) job.abandonment = setTimeout(() => job.controller.abort(), UNWATCHED_MS);
  }

  private keep(place: string, job: Job): void {
    this.latest.delete(place);
    this.latest.set(place, job);
    const ended = [...this.latest].filter(([, each]) => !each.lasts && this.running.get(each.id) !== each);
    for (const [old] of ended.slice(0, -PLACES_KEPT)) this.latest.delete(old);
  }
}

async function isWatched(job: Job): Promise<boolean> {
  const unwatchedFor = (): number => performance.now() - job.watchedAt;
  const deadline = performance.now() + UNWATCHED_MS;
  while (unwatchedFor() > 2 * WATCH_MS) {
    if (job.controller.signal.aborted || performance.now() > deadline) return false;
    await sleep(WATCH_MS / 10);
  }
  return true;
}
