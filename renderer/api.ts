import type { InputOf, Method, OutputOf } from '../electron/host/api';
import type { Reply } from '../electron/host/procedure';
import { withSecret } from './secret';

type Transport = (method: string, input: unknown) => Promise<Reply>;

/** Browsers refuse to send more than 64 KB from a page that is closing. */
const KEEPALIVE_CHARACTERS = 15_000;
const OUTLIVES_PAGE = /\.(draft|stop)$/;

/** The lab is there, but this browser lacks its secret. */
export class NotAdmitted extends Error {
  constructor() {
    super('The lab does not know this browser.');
  }
}

const overHttp: Transport = async (method, input) => {
  const body = JSON.stringify({ method, input });
  const keepalive = OUTLIVES_PAGE.test(method) && body.length < KEEPALIVE_CHARACTERS;
  const response = await withSecret((secret) =>
    fetch('/api', {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${secret}` },
      body,
      keepalive,
    }),
  );
  if (response.status === 401) throw new NotAdmitted();
  return (await response.json()) as Reply;
};

const transport = (window as { segmentLab?: { call: Transport } }).segmentLab?.call ?? overHttp;

export async function call<Name extends Method>(method: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  // Vue's reactive proxies cannot cross Electron's bridge.
  const plain: unknown = JSON.parse(JSON.stringify(input));
  const reply = await transport(method, plain).catch((error: unknown) => {
    throw error instanceof NotAdmitted ? error : new Error('The lab does not answer. Is it still running?');
  });
  if (!reply.ok) throw new Error(reply.error);
  return reply.value as OutputOf<Name>;
}

/** The text of an error, as a sentence. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/(?<=\w)$/, '.');
}
