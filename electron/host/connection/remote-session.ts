// A session on a real server. It exists only for the Greenplum sandbox; lessons and grading have no way to reach it.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../engine/core/limits';
import type { Output, StatementResult } from '../../../engine/core/session';
import { formatMessage } from '../../../engine/greenplum/psql/messages';
import { splitScript } from '../../../engine/greenplum/psql/split';
import { PLAN_LIMITS } from '../../../engine/plans/printed';
import { labError, type Run } from '../../../engine/runtime/run';
import type { RunOptions } from '../../../engine/runtime/workspace';
import type { JobSupervision } from '../jobs';
import { CappedQuery, type Outcome } from './capped-query';
import { judge } from './guard';
import { causeOfLoss, openLink, type Link } from './link';
import { t } from './messages';
import { serverError, serverResult } from './results';
import { addressOf, type Target } from './target';

export interface ServerView {
  /** Every call names the session that its page shows, so that no statement can reach another server. */
  id: string;
  address: string;
  /** "Greenplum Database 6.24.3" */
  product: string;
  encrypted: boolean;
  writable: boolean;
  inTransaction: boolean;
  /** Why the session ended, if the user did not end it. */
  lost?: string;
}

type RemoteRunOptions = JobSupervision & Pick<RunOptions, 'keep'>;

const RESULT_MEGABYTES = 200;
const NOTICES_SHOWN = 200;
/** A cancel that arrives between two messages is ignored, so it is repeated; a server that ignores them all is left. */
const CANCELS = 20;
const CANCEL_PAUSE_MS = 1000;

export class RemoteSession {
  private readonly id = randomUUID();
  private product?: string;
  private writable = false;
  /** Words the cause. */
  private lost?: () => string;
  private running?: Promise<unknown>;
  private notices: Output[] = [];
  private bytesReceived = 0;
  private readonly closing = new AbortController();

  private constructor(
    private readonly link: Link,
    private readonly address: string,
    private readonly onLoss: () => void,
  ) {
    link.client.on('error', (error) => this.drop(() => causeOfLoss(error)));
    link.client.on('notice', ({ severity = 'NOTICE', message = '', detail, hint }) => {
      if (this.notices.length < NOTICES_SHOWN)
        this.notices.push({ stream: 'stderr', text: formatMessage({ severity, message, detail, hint }) });
    });
    link.client.connection.stream.on('data', ({ length }: Buffer) => {
      this.bytesReceived += length;
      if (this.bytesReceived > RESULT_MEGABYTES * 1e6)
        this.drop(() => t('one statement sent more than {megabytes} MB', { megabytes: RESULT_MEGABYTES }));
    });
  }

  static async open(target: Target, onLoss: () => void, signal?: AbortSignal): Promise<RemoteSession> {
    const session = new RemoteSession(await openLink(target, signal), addressOf(target), onLoss);
    const { rows } = await session.untilStopped(session.send('SELECT pg_catalog.version()', 1), signal);
    const version = rows[0]?.[0] ?? '';
    // Greenplum and its forks name themselves in brackets, after the PostgreSQL that they grew from.
    session.product = (/\(([A-Z][A-Za-z ]+ \d[\w.]*)\S* build/.exec(version) ?? /^(\S+ \S+)/.exec(version))?.[1];
    return session;
  }

  view(): ServerView {
    const { id, address, product = t('A server'), writable, lost, link } = this;
    const inTransaction = writable && !lost && link.client.getTransactionStatus() !== 'I';
    return { id, address, product, encrypted: link.encrypted, writable, inTransaction, lost: lost?.() };
  }

  setWritable(writable: boolean): void {
    this.requireIdle();
    if (!writable && this.view().inTransaction)
      throw new Error(t('A transaction is open. COMMIT or ROLLBACK it first.'));
    this.writable = writable;
  }

  /** Unlike psql, it stops at the first error: on a real server, what follows a failed statement may do harm. */
  async run(script: string, options: RemoteRunOptions): Promise<Run> {
    this.requireIdle();
    const stop = AbortSignal.any([this.closing.signal, options.signal]);
    const run = this.runStatements(script, { ...options, signal: stop });
    this.running = run;
    return run.finally(() => (this.running = undefined));
  }

  /** Cancels what is running. The server rolls back an open transaction. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.race([this.running?.catch(() => undefined), sleep(3 * CANCEL_PAUSE_MS, undefined, { ref: false })]);
    this.lost ??= () => t('it was closed');
    await Promise.race([this.link.client.end(), sleep(CANCEL_PAUSE_MS, undefined, { ref: false })]);
    this.link.client.connection.stream.destroy();
  }

  private requireIdle(): void {
    if (this.lost)
      throw new Error(
        t('The connection to {address} is lost, and nothing was run. Connect again, or go back to the model.', {
          address: this.address,
        }),
      );
    if (this.running) throw new Error(t('The server is still running the last script.'));
  }

  private drop(reason: () => string): void {
    if (this.lost) return;
    this.lost = reason;
    this.link.client.connection.stream.destroy();
    this.onLoss();
  }

  private async runStatements(script: string, { signal, onProgress, isWatched, keep }: RemoteRunOptions): Promise<Run> {
    const statements = splitScript(script);
    const run: Run = { statements: [] };
    for (const [done, statement] of statements.entries()) {
      const watched = done === 0 || (await isWatched());
      if (signal.aborted || !watched) {
        return {
          ...run,
          skipped: statements.slice(done),
          interrupted: 'stopped',
          note: signal.aborted ? undefined : { code: 'unwatched' },
        };
      }
      onProgress?.({ phase: 'running', done, total: statements.length });
      const ran = { ...statement, ...(await this.execute(statement.text, signal)) };
      run.statements.push(keep?.(ran) ?? ran);
      if (!ran.error) continue;
      const skipped = done + 1 < statements.length ? statements.slice(done + 1) : undefined;
      return { ...run, skipped, interrupted: signal.aborted ? 'stopped' : this.lost ? 'failed' : undefined };
    }
    return run;
  }

  private async execute(statement: string, signal?: AbortSignal): Promise<StatementResult> {
    const { refusal, setting, explain } = judge(statement, this.writable);
    if (refusal) return labError(refusal);
    this.notices = [];
    const cap = explain ? PLAN_LIMITS.lines : LIMITS.rowsShown;
    const outcome = await this.untilStopped(
      this.writable ? this.send(statement, cap) : this.sendReadOnly(statement, cap, setting),
      signal,
    );
    if (this.lost && (outcome.error || !this.writable)) {
      const values = { address: this.address, cause: this.lost() };
      return labError(
        this.writable ? t('lost while writing', values) : t('the connection to {address} was lost ({cause})', values),
      );
    }
    const result = outcome.error ? serverError(outcome.error, statement) : serverResult(outcome, explain);
    return { ...result, output: [...this.notices, ...result.output] };
  }

  /** Once a transaction has run a query, it cannot be made writable. Whatever slips past that is rolled back. */
  private async sendReadOnly(statement: string, cap: number, setting: boolean): Promise<Outcome> {
    const plainly = (text: string): Promise<unknown> =>
      this.link.client.query(text).catch((error: Error) => this.drop(() => causeOfLoss(error)));
    await plainly('BEGIN READ ONLY; SELECT 1');
    const outcome = await this.send(statement, cap);
    await plainly(setting ? 'COMMIT' : 'ROLLBACK');
    return outcome;
  }

  private async send(statement: string, cap: number): Promise<Outcome> {
    if (this.lost) return { rows: [], error: new Error(this.lost()) };
    this.bytesReceived = 0;
    return this.link.client.query(new CappedQuery(statement, cap, this.writable)).done;
  }

  private async untilStopped(work: Promise<Outcome>, signal?: AbortSignal): Promise<Outcome> {
    let ended = false;
    let cancelling: Promise<void> | undefined;
    const keepCancelling = async (): Promise<void> => {
      for (let sent = 0; sent < CANCELS && !ended; sent++) {
        await this.link.cancel();
        await Promise.race([work, sleep(CANCEL_PAUSE_MS)]);
      }
      if (!ended) this.drop(() => t('the server did not answer Stop, and may still be running the statement'));
    };
    const stop = (): void => void (cancelling = keepCancelling());
    signal?.addEventListener('abort', stop);
    const outcome = await work;
    ended = true;
    signal?.removeEventListener('abort', stop);
    await cancelling;
    return outcome;
  }
}
