// The board in the app: it is read while answers are still being run.
import type { Runner } from '../../../engine/runtime/runner';
import type { Assignment } from '../../../lessons/class/assignment';
import { Marker } from '../../../lessons/class/marker';
import { Gradebook } from './gradebook';
import { describeFolderError } from './share';

/** A slow share must not hold up the page, which asks again soon. */
const SCAN_WAIT_MS = 1000;
const IDLE_ENGINE_MS = 120_000;

export class LiveBoard {
  readonly marker: Marker;

  /** Whether the folder has been read, or tried, once. */
  scanned = false;
  private failure?: Error;
  private book?: Gradebook;
  private scanning?: Promise<void>;
  private marking = false;
  private idle?: NodeJS.Timeout;

  constructor(private readonly runner: Runner) {
    this.marker = new Marker(runner);
  }

  /** Why the folder could not be read the last time. */
  get trouble(): string | undefined {
    return this.failure && describeFolderError(this.failure);
  }

  /** Looks at the folder again, and grades in the background. */
  async follow(assignment: Assignment, folder: string): Promise<Gradebook> {
    if (this.book?.assignment.file.id !== assignment.file.id || this.book.folder !== folder) {
      this.book = new Gradebook(assignment, folder, this.marker);
      this.scanning = this.failure = undefined;
      this.scanned = false;
    } else if (this.book.assignment !== assignment) {
      this.book = this.book.against(assignment);
      this.scanning = undefined;
    }
    const { book } = this;
    this.scanning ??= this.scan(book);
    await Promise.race([this.scanning, new Promise((resolve) => setTimeout(resolve, SCAN_WAIT_MS).unref())]);
    return book;
  }

  close(): void {
    this.book = undefined;
    clearTimeout(this.idle);
  }

  private async scan(book: Gradebook): Promise<void> {
    const failure = await book.scan().then(
      () => undefined,
      (error: Error) => error,
    );
    if (book !== this.book) return;
    this.failure = failure;
    this.scanned = true;
    this.scanning = undefined;
    // Marking ends early only when the lab closes.
    if (!this.marking && book.due().length > 0) this.markAll().catch(() => undefined);
  }

  private async markAll(): Promise<void> {
    this.marking = true;
    clearTimeout(this.idle);
    try {
      for (let book = this.book; book?.due().length; book = this.book) await book.mark(() => book === this.book);
    } finally {
      this.marking = false;
      this.idle = setTimeout(() => this.runner.close(), IDLE_ENGINE_MS).unref();
    }
  }
}
