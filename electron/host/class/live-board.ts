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
  /** Why the folder could not be read the last time. */
  trouble?: string;
  /** Whether the folder has been read, or tried, once. */
  scanned = false;
  private book?: Gradebook;
  private scanning?: Promise<void>;
  private marking = false;
  private idle?: NodeJS.Timeout;

  constructor(private readonly runner: Runner) {
    this.marker = new Marker(runner);
  }

  /** Looks at the folder again, and grades in the background. */
  async follow(assignment: Assignment, folder: string): Promise<Gradebook> {
    if (this.book?.assignment !== assignment || this.book.folder !== folder) {
      this.book = new Gradebook(assignment, folder, this.marker);
      this.scanning = this.trouble = undefined;
      this.scanned = false;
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
    const trouble = await book.scan().then(() => undefined, describeFolderError);
    if (book !== this.book) return;
    this.trouble = trouble;
    this.scanned = true;
    this.scanning = undefined;
    // Marking ends early only when the lab closes.
    if (!this.marking && book.waiting().length > 0) this.markAll().catch(() => undefined);
  }

  private async markAll(): Promise<void> {
    this.marking = true;
    clearTimeout(this.idle);
    try {
      for (let book = this.book; book?.waiting().length; book = this.book) await book.mark(() => book === this.book);
    } finally {
      this.marking = false;
      this.idle = setTimeout(() => this.runner.close(), IDLE_ENGINE_MS).unref();
    }
  }
}
