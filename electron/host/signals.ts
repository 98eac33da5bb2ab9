import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';

/** What a page may have to fetch again. */
export type Topic = 'class' | 'courses' | 'progress' | 'sandbox' | 'settings';

export interface Notice {
  key: string;
  text: string;
}

export interface HostNews {
  stamp: string;
  revisions: Partial<Record<Topic, number>>;
  notices: Notice[];
  /** A route to open, from the menu or a file association. It stays until a page claims it. */
  destination?: string;
}

const LONG_POLL_MS = 25_000;

/** The host's news for its pages. Pages poll for it, so a transport needs nothing but calls. */
export class Signals {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly revisions: HostNews['revisions'] = {};
  private readonly notices = new Map<string, () => string>();
  private destination?: string;
  private stamp = randomUUID();

  changed(topic: Topic): void {
    this.revisions[topic] = (this.revisions[topic] ?? 0) + 1;
    this.wake();
  }

  /** Shows a message until the user or `clear` takes it away. It is worded anew for a new language. */
  notify(key: string, text: () => string): void {
    const isNews = this.notices.get(key)?.() !== text();
    this.notices.set(key, text);
    if (isNews) this.wake();
  }

  clear(key: string): void {
    if (this.notices.delete(key)) this.wake();
  }

  navigate(route: string): void {
    this.destination = route;
    this.wake();
  }

  /** Returns whether the route was still to be opened, so that only one page opens it. */
  claim(route: string): boolean {
    if (route !== this.destination) return false;
    this.destination = undefined;
    return true;
  }

  /** Answers as soon as there is news since `stamp`. */
  async next(stamp?: string): Promise<HostNews> {
    if (stamp === this.stamp) {
      await once(this.changes, 'change', { signal: AbortSignal.timeout(LONG_POLL_MS) }).catch(() => undefined);
    }
    const notices = [...this.notices].map(([key, text]) => ({ key, text: text() }));
    return { stamp: this.stamp, revisions: { ...this.revisions }, notices, destination: this.destination };
  }

  wake(): void {
    this.stamp = randomUUID();
    this.changes.emit('change');
  }
}
