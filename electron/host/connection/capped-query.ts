// One statement through a named portal, so that the server sends only the rows that will be shown.
// The extended protocol also makes the server refuse two statements in one text.
import { randomUUID } from 'node:crypto';
import type { Connection, FieldDef, Submittable } from 'pg';
import type { QueryResult } from '../../../engine/core/database';
import type { Cell } from '../../../engine/trace/trace';

export interface Outcome {
  columns?: QueryResult['columns'];
  rows: Cell[][];
  /** Undefined if rows were left unread, and nobody knows how many. */
  rowCount?: number;
  tag?: string;
  error?: Error;
}

/** pg calls the `handle` methods as the server's messages come in. */
export class CappedQuery implements Submittable {
  /** Resolves once the server is ready for another statement, or gone. */
  readonly done: Promise<Outcome>;
  private readonly outcome: Outcome = { rows: [], rowCount: 0 };
  private readonly portal = `segment_lab_${randomUUID().slice(0, 8)}`;
  private finish = (): void => undefined;
  private received = 0;
  private state: 'waiting' | 'reading' | 'skipping' | 'synced' = 'waiting';

  /** With `runToEnd`, the server computes the rows past the cap too, because computing them may write. */
  constructor(
    private readonly text: string,
    private readonly cap: number,
    private readonly runToEnd: boolean,
  ) {
    this.done = new Promise((resolve) => (this.finish = () => resolve(this.outcome)));
  }

  submit(connection: Connection): void {
    const end = (): void => {
      connection.off('readyForQuery', end).off('end', end);
      this.finish();
    };
    connection.on('readyForQuery', end).on('end', end);
    this.state = 'reading';
    connection.parse({ name: '', text: this.text, types: [] }, true);
    connection.bind({ portal: this.portal }, true);
    connection.describe({ type: 'P', name: this.portal }, true);
    connection.execute({ portal: this.portal, rows: String(this.cap + 1) }, true);
    connection.flush();
  }

  handleRowDescription({ fields }: { fields: FieldDef[] }): void {
    this.outcome.columns = fields.map((field) => ({
      name: field.name,
      typeOid: field.dataTypeID,
      typeModifier: field.dataTypeModifier,
    }));
  }

  handleDataRow({ fields }: { fields: Cell[] }): void {
    this.outcome.rowCount = ++this.received;
    if (this.received <= this.cap) this.outcome.rows.push(fields);
  }

  handlePortalSuspended(connection: Connection): void {
    if (this.runToEnd) {
      this.state = 'skipping';
      connection.parse({ name: '', text: `MOVE FORWARD ALL IN ${this.portal}`, types: [] }, true);
      connection.bind({}, true);
      connection.execute({}, true);
      connection.flush();
    } else {
      this.outcome.rowCount = undefined;
      this.sync(connection);
    }
  }

  handleCommandComplete({ text }: { text: string }, connection: Connection): void {
    if (this.state === 'skipping') this.outcome.rowCount = this.received + Number(text.replace('MOVE', ''));
    else this.outcome.tag = text;
    this.sync(connection);
  }

  handleEmptyQuery(connection: Connection): void {
    this.sync(connection);
  }

  handleError(error: Error, connection: Connection): void {
    this.outcome.error ??= error;
    if (this.state === 'waiting') this.finish();
    else this.sync(connection);
  }

  /** `submit` listens for this itself, because pg does not pass it on after an error. */
  handleReadyForQuery(): void {}

  private sync(connection: Connection): void {
    if (this.state === 'synced') return;
    this.state = 'synced';
    connection.close({ type: 'P', name: this.portal }, true);
    connection.sync();
  }
}
