// Cuts a server's bytes into the messages of PostgreSQL's protocol, and refuses those that pg cannot take.
import { WordedError } from '../worded-error';
import { t } from './messages';

/** A type byte, and a length that counts itself. */
const HEADER_BYTES = 5;
/** A session has a limit of its own, once it is open. */
const LOGIN_BYTES = 100_000;
/** SCRAM takes the most. Each may cost the client a slow hash. */
const LOGIN_REQUESTS = 4;

const SASL = 10;
/** Success, a password in clear or as MD5, and the steps of SASL. */
const SUPPORTED_REQUESTS = [0, 3, 5, SASL, 11, 12];
const METHODS: Record<number, string> = { 2: 'Kerberos', 7: 'Kerberos (GSSAPI)', 9: 'Windows (SSPI)' };

export class ProtocolError extends WordedError {
  constructor(
    wording = (): string => t('the server sent something that the lab cannot read as PostgreSQL’s protocol'),
  ) {
    super(wording);
  }
}

export class MessageReader {
  private chunks: Buffer[] = [];
  private buffered = 0;
  private needed = HEADER_BYTES;
  private loginBytesLeft = LOGIN_BYTES;
  private loginRequestsLeft = LOGIN_REQUESTS;
  private columns?: number;

  /** Yields the messages that `chunk` completes, and throws at the first bad one. */
  *read(chunk: Buffer): Generator<Buffer> {
    this.chunks.push(chunk);
    this.buffered += chunk.length;
    if (this.buffered < this.needed) return;
    let rest = Buffer.concat(this.chunks);
    while (rest.length >= (this.needed = this.sizeOfNext(rest))) {
      const message = rest.subarray(0, this.needed);
      rest = rest.subarray(this.needed);
      this.loginBytesLeft -= message.length;
      this.check(message.toString('latin1', 0, 1), message.subarray(HEADER_BYTES));
      yield message;
    }
    this.chunks = [rest];
    this.buffered = rest.length;
  }

  private sizeOfNext(bytes: Buffer): number {
    if (bytes.length < HEADER_BYTES) return HEADER_BYTES;
    const size = 1 + bytes.readInt32BE(1);
    demand(size >= HEADER_BYTES && size <= this.loginBytesLeft);
    return size;
  }

  private check(type: string, body: Buffer): void {
    switch (type) {
      case 'R':
        demand(this.loginRequestsLeft-- > 0);
        return checkAuthentication(body);
      case 'E':
      case 'N':
        // One zero ends the last field, and another the list.
        return demand(body.at(-1) === 0 && !body.at(-2));
      case 'T':
        this.columns = body.readInt16BE();
        return;
      case 'D':
        demand(body.readInt16BE() === this.columns);
        return checkRow(body);
      case 'Z':
        this.loginBytesLeft = Infinity;
        this.columns = undefined;
    }
  }
}

function demand(holds: boolean): void {
  if (!holds) throw new ProtocolError();
}

function checkAuthentication(body: Buffer): void {
  const request = body.readInt32BE();
  if (!SUPPORTED_REQUESTS.includes(request))
    throw unsupported(METHODS[request] ?? t('type {number}', { number: request }));
  if (request !== SASL) return;
  const mechanisms = body.toString('latin1', 4).split('\0').filter(Boolean);
  if (!mechanisms.includes('SCRAM-SHA-256')) throw unsupported(`SASL (${mechanisms.join(', ').slice(0, 80)})`);
}

function unsupported(method: string): ProtocolError {
  return new ProtocolError(() => t('unsupported login', { method }));
}

function checkRow(body: Buffer): void {
  let at = 2;
  for (let left = body.readInt16BE(); left > 0; left--) {
    const length = body.readInt32BE(at);
    // -1 is NULL.
    demand(length >= -1);
    at += 4 + Math.max(0, length);
  }
  demand(at === body.length);
}
