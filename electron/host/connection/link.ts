// The socket to a server: opening it, cancelling on it, and telling why it failed.
import { connect as openSocket } from 'node:net';
import { connect as openTls } from 'node:tls';
import pg from 'pg';
import { t } from './messages';
import { screenMessages } from './screen';
import { addressOf, type Target } from './target';

const CONNECT_SECONDS = 15;
const CANCEL_SECONDS = 3;
const SSL_REQUEST = 80877103;
const CANCEL_REQUEST = 80877102;
/** pg gives these no code, and speaks only English. */
const NO_TLS = 'The server does not support SSL connections';
const HUNG_UP = 'Connection terminated unexpectedly';

export interface Link {
  client: pg.Client;
  encrypted: boolean;
  /** Asks the server, on a connection of its own, to cancel the running statement. Never rejects. */
  cancel(): Promise<void>;
}

export async function openLink({ password, ...target }: Target, signal?: AbortSignal): Promise<Link> {
  const { host, port, user, database, options, tls } = target;
  const client = new pg.Client({
    ...{ host, port, user, database, options, ssl: tls ? { ...tls } : false },
    // As a function, it keeps pg from looking for another in ~/.pgpass.
    password: () => password ?? Promise.reject(new Error(t('the server asks for a password'))),
    application_name: 'Segment Lab',
    connectionTimeoutMillis: CONNECT_SECONDS * 1000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
  });
  screenMessages(client.connection);
  // Without a listener, a socket's error would end the process. Failures are told by the calls that they break.
  client.on('error', () => undefined);
  const hangUp = (): void => void client.connection.stream.destroy();
  signal?.addEventListener('abort', hangUp);
  try {
    await client.connect();
    return { client, encrypted: tls !== undefined, cancel: () => cancel(client, target) };
  } catch (error) {
    hangUp();
    const failure = error as NodeJS.ErrnoException;
    if (failure.message === NO_TLS && target.tlsIsOptional)
      return await openLink({ ...target, password, tls: undefined }, signal);
    const why = signal?.aborted ? t('the attempt was stopped') : explain(failure);
    // eslint-disable-next-line preserve-caught-error -- pg's error must not travel further than its text.
    throw new Error(t('Could not connect to {address}: {cause}', { address: addressOf(target), cause: why }));
  } finally {
    signal?.removeEventListener('abort', hangUp);
  }
}

function explain({ code = '', message }: NodeJS.ErrnoException): string {
  if (message === NO_TLS)
    return t('the server offers no TLS. Choose plain text only if you trust the whole network between you and it.');
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return t(
      "the server's certificate is for another name. Use that name, or add sslmode=verify-ca beside your own CA file.",
    );
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return t('untrusted certificate', { cause: message });
  }
  if (code === 'ECONNREFUSED') return t('nothing listens on that port.');
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return t('the host name is not known.');
  return message === 'timeout expired'
    ? t('no answer within {seconds} seconds.', { seconds: CONNECT_SECONDS })
    : causeOfLoss({ message }) || code;
}

/** The server's own words stay as they are. */
export function causeOfLoss({ message }: Pick<Error, 'message'>): string {
  return message === HUNG_UP ? t(HUNG_UP) : message;
}

function packet(...words: number[]): Buffer {
  const bytes = Buffer.alloc(4 + 4 * words.length);
  for (const [at, word] of [bytes.length, ...words].entries()) bytes.writeInt32BE(word, 4 * at);
  return bytes;
}

/** pg's own cancel sends the session's key in plain text, whatever the session uses. */
function cancel(client: pg.Client, { host, port, tls }: Target): Promise<void> {
  const { processID, secretKey } = client as unknown as { processID: number; secretKey: number };
  const request = packet(CANCEL_REQUEST, processID, secretKey);
  return new Promise((resolve) => {
    const socket = host.startsWith('/') ? openSocket(`${host}/.s.PGSQL.${port}`) : openSocket(port, host);
    const giveUp = (): void => void socket.destroy();
    const timer = setTimeout(giveUp, CANCEL_SECONDS * 1000);
    // The server hangs up once it has acted, so that a cancel cannot strike the next statement.
    socket.on('error', giveUp).on('close', () => resolve(clearTimeout(timer)));
    if (!tls) return void socket.resume().write(request);
    socket.write(packet(SSL_REQUEST));
    socket.once('data', () => {
      const secure = openTls({ ...tls, socket, host }, () => secure.write(request));
      secure.on('error', giveUp).on('close', giveUp).resume();
    });
  });
}
