// The host's transport in the desktop app: pages over app://, calls over IPC.
import { ipcMain, protocol } from 'electron';
import { CALL_CHANNEL } from './channel';
import type { Host } from './host/host';
import type { Reply } from './host/procedure';
import { rendererFolder } from './locations';
import { readPage, textPage } from './pages';

const SCHEME = 'app';
export const HOME = `${SCHEME}://lab/`;

/** Not by `origin`, which is "null" for every custom scheme. */
export function isOwn(url: string): boolean {
  return url.startsWith(HOME);
}

/** Must be called before `ready`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const page = isOwn(url) ? await readPage(rendererFolder, new URL(url).pathname) : textPage(404, 'Not found.');
    return new Response(page.body, { status: page.status, headers: page.headers });
  });
}

export function serveCalls(host: Host): void {
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, method: unknown, input: unknown): Reply | Promise<Reply> => {
    if (senderFrame && senderFrame.parent === null && isOwn(senderFrame.url)) return host.call(method, input);
    return { ok: false, error: 'Segment Lab answers only its own pages.' };
  });
}
