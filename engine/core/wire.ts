// PostgreSQL's replies on the wire. PGlite's own parser takes longer over a row than PostgreSQL takes to compute it.
import type { Cell } from '../trace/trace';

/** A letter for the kind of message, and a length that counts itself. */
const HEADER_BYTES = 5;

/** Cuts a stream of bytes into messages. A body is valid only during the call that it is given to. */
export class MessageReader {
  private pending: Buffer[] = [];
  private lacking = 0;

  constructor(private readonly accept: (kind: string, body: Buffer) => void) {}

  read(chunk: Uint8Array): void {
    // The chunk is a part of PostgreSQL's memory.
    this.pending.push(Buffer.from(chunk));
    this.lacking -= chunk.length;
    if (this.lacking > 0) return;
    const bytes = Buffer.concat(this.pending);
    let start = 0;
    const endOfNext = (): number =>
      start + HEADER_BYTES > bytes.length ? start + HEADER_BYTES : start + 1 + bytes.readUInt32BE(start + 1);
    for (let end = endOfNext(); end <= bytes.length; start = end, end = endOfNext())
      this.accept(String.fromCharCode(bytes.readUInt8(start)), bytes.subarray(start + HEADER_BYTES, end));
    this.pending = [bytes.subarray(start)];
    this.lacking = endOfNext() - bytes.length;
  }
}

export function readRow(body: Buffer): Cell[] {
  const cells: Cell[] = [];
  for (let at = 2; at < body.length;) {
    const length = body.readInt32BE(at);
    at += 4;
    cells.push(length < 0 ? null : body.toString('utf8', at, (at += length)));
  }
  return cells;
}

export interface ResultColumn {
  name: string;
  typeOid: number;
  typeModifier: number;
}

/** After each name come its table (4 bytes), its number (2), its type (4), length (2), modifier (4) and format (2). */
export function readColumns(body: Buffer): ResultColumn[] {
  const columns: ResultColumn[] = [];
  for (let at = 2; at < body.length; at += 18) {
    const end = body.indexOf(0, at);
    const name = body.toString('utf8', at, end);
    at = end + 1;
    columns.push({ name, typeOid: body.readUInt32BE(at + 6), typeModifier: body.readInt32BE(at + 12) });
  }
  return columns;
}

/** The fields of an error or a notice, by their letters. */
export function readFields(body: Buffer): Partial<Record<string, string>> {
  const fields = body.toString().split('\0');
  return Object.fromEntries(fields.map((field) => [field.slice(0, 1), field.slice(1)]));
}
