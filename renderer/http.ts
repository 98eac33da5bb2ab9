// The API's transport in a browser.
import type { Reply } from '../electron/host/procedure';
import { t } from './app/messages';
import { inStorage, withSecret } from './secret';

/** Browsers refuse to send more than 64 KB from a page that is closing. */
const KEEPALIVE_CHARACTERS = 15_000;
const OUTLIVES_PAGE = /\.(draft|stop)$/;
/** A longer draft waits in the tab's storage until the lab has it, so that a reload can send it again. */
const UNSENT = 'unsent draft';

/** The lab is there, but this browser lacks its secret. */
export class NotAdmitted extends Error {
  constructor() {
    super(t('The lab does not know this browser.'));
  }
}

const inTab = <Result>(use: (storage: Storage) => Result): Result | undefined => inStorage(use, 'sessionStorage');
let resent: Promise<unknown> | undefined;

export async function overHttp(method: string, input: unknown): Promise<Reply> {
  const body = JSON.stringify({ method, input });
  const keepalive = OUTLIVES_PAGE.test(method) && body.length < KEEPALIVE_CHARACTERS;
  resent ??= resend();
  if (method.endsWith('.draft')) inTab((tab) => (keepalive ? tab.removeItem(UNSENT) : tab.setItem(UNSENT, body)));
  await resent;
  return post(body, keepalive);
}

async function resend(): Promise<void> {
  const body = inTab((tab) => tab.getItem(UNSENT));
  if (body) await post(body, false).catch(() => undefined);
}

async function post(body: string, keepalive: boolean): Promise<Reply> {
  const response = await withSecret((secret) =>
    fetch('/api', {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${secret}` },
      body,
      keepalive,
    }),
  );
  if (response.status === 401) throw new NotAdmitted();
  if (body.length >= KEEPALIVE_CHARACTERS) inTab((tab) => tab.getItem(UNSENT) === body && tab.removeItem(UNSENT));
  return (await response.json()) as Reply;
}
