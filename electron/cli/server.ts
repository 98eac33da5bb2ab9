// The host's transport for a browser. Any web page or account can send requests to loopback, so each one is checked.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Host } from '../host/host';
import type { Reply } from '../host/procedure';
import { readPage, SECURITY_HEADERS, textPage, type Page } from '../pages';
import { isSecret } from './secret';

const LOOPBACK = '127.0.0.1';
/** Room for the largest file that the API takes, once JSON has escaped it. */
const REQUEST_BYTES = 250_000_000;

export interface LabServer {
  /** With the secret. */
  url: string;
  close(): Promise<void>;
}

export async function startServer(
  host: Host,
  rendererFolder: string,
  secret: string,
  port: number,
): Promise<LabServer> {
  const server = createServer((request, response) => {
    void respond(request).then(({ status, headers, body }) => response.writeHead(status, headers).end(body));
  });

  async function respond(request: IncomingMessage): Promise<Page> {
    if (!isOwn(request)) return textPage(403, 'Segment Lab answers only its own pages.');
    const [path = '/'] = (request.url ?? '/').split('?');
    if (path === '/api' && request.method === 'POST') return call(host, secret, request);
    if (request.method === 'GET' || request.method === 'HEAD') return readPage(rendererFolder, path);
    return textPage(405, 'Method not allowed.');
  }

  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?secret=${secret}`,
    async close() {
      server.close();
      await host.close();
      server.closeAllConnections();
    },
  };
}

/** The Host header defeats DNS rebinding; Origin and Sec-Fetch-Site defeat requests from other pages. */
function isOwn({ headers, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(headers.host ?? '')) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  const followsLink = headers['sec-fetch-mode'] === 'navigate' && headers['sec-fetch-dest'] === 'document';
  return followsLink || ['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
}

async function call(host: Host, secret: string, request: IncomingMessage): Promise<Page> {
  const refuse = (status: number, error: string): Page => replyPage(status, { ok: false, error });
  if (!isSecret(request.headers.authorization ?? '', `Bearer ${secret}`))
    return refuse(401, 'A call must carry the secret of the address that "segment-lab serve" printed.');
  // No form can send this type, and no other origin can without asking first.
  if (!request.headers['content-type']?.startsWith('application/json')) return refuse(415, 'A call must be JSON.');
  const bytes = request.headers['content-length'];
  if (bytes === undefined) return refuse(411, 'A call must state its length.');
  if (Number(bytes) > REQUEST_BYTES) return refuse(413, `The lab takes up to ${REQUEST_BYTES / 1e6} MB at a time.`);
  const body = (await json(request).catch(() => undefined)) as { method?: unknown; input?: unknown } | undefined;
  if (!body) return refuse(400, 'A call must be JSON.');
  // A browser lists its languages best first. Other clients send none, or `*`.
  const languages = request.headers['accept-language'] ?? '*';
  if (languages !== '*') host.useSystemLanguages(languages.split(','));
  const reply = await host.call(body.method, body.input);
  try {
    return replyPage(200, reply);
  } catch {
    return refuse(500, 'The result is too large to show.');
  }
}

function replyPage(status: number, reply: Reply): Page {
  return { status, headers: { ...SECURITY_HEADERS, 'Content-Type': 'application/json' }, body: JSON.stringify(reply) };
}
