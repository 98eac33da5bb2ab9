import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { segmentLab } from '../support/cli';
import { scratchFolder } from '../support/host';
import { serve } from '../support/server';

const SECRET_FILE = 'serve-secret.json';
const CALL = JSON.stringify({ method: 'app.settings', input: {} });

async function start(data = scratchFolder()) {
  const server = await serve({ data });
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  async function send(path, headers = {}, body?) {
    const sent = request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET', agent: false });
    const [response] = await once(sent.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const usual = { 'content-type': 'application/json', authorization: `Bearer ${server.secret}` };
  const post = (headers, body = CALL) => send('/api', { ...usual, ...headers }, body);
  return { server, port, send, post };
}

test('answers its own pages, under either name', async () => {
  const { port, send, post } = await start();
  expect((await send('/')).headers['content-security-policy']).toContain("frame-ancestors 'none'");
  expect((await post({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).status).toBe(200);
  const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate', 'sec-fetch-dest': 'document' };
  expect((await send('/', link)).status).toBe(200);
});

test('refuses other hosts and origins', async () => {
  const { port, send, post } = await start();
  expect((await send('/', { host: `example.invalid:${port}` })).status).toBe(403);
  for (const headers of [
    { host: `example.invalid:${port}`, origin: `http://example.invalid:${port}` },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    expect((await post(headers)).status).toBe(403);
  }
  expect((await post({ 'content-type': 'text/plain' })).status).toBe(415);
});

test('refuses a call without the secret, and serves the secret to nobody', async () => {
  const { server, send, post } = await start();
  expect((await send('/api', { 'content-type': 'application/json' }, CALL)).status).toBe(401);
  const other = (await start()).server.secret;
  for (const wrong of ['', other, server.secret.slice(0, -1), `${server.secret}0`, 'é'.repeat(32)]) {
    expect((await post({ authorization: `Bearer ${wrong}` })).status).toBe(401);
  }
  const page = await send(`/?secret=${server.secret}`);
  expect(page.status).toBe(200);
  expect(JSON.stringify(page)).not.toContain(server.secret);
});

test('instances that start at once, or later, share one private secret', async () => {
  const data = join(scratchFolder(), 'new');
  const started = [...(await Promise.all([start(data), start(data), start(data)])), await start(data)];
  const stored = JSON.parse(readFileSync(join(data, SECRET_FILE), 'utf8'));
  expect(stored).toEqual({ format: 'segment-lab serve secret', version: 1, secret: expect.stringMatching(/^\w{32}$/) });
  expect(started.map(({ server }) => server.secret)).toEqual(Array(4).fill(stored.secret));
  expect(readdirSync(data)).toEqual([SECRET_FILE]);
  if (process.platform !== 'win32') expect(statSync(join(data, SECRET_FILE)).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === 'win32').each([
  ['is damaged', (path) => writeFileSync(path, '{')],
  ['others could read', (path) => chmodSync(path, 0o644)],
])('a secret that %s is replaced', async (_name, spoil) => {
  const data = scratchFolder();
  const before = (await start(data)).server.secret;
  spoil(join(data, SECRET_FILE));
  const after = (await start(data)).server.secret;
  expect(after).not.toBe(before);
  expect((await start(data)).server.secret).toBe(after);
});

test('where no secret can be kept, one is made for the run', async () => {
  const data = scratchFolder();
  const newer = '{"format": "segment-lab serve secret", "version": 999}';
  writeFileSync(join(data, SECRET_FILE), newer, { mode: 0o600 });
  // Not even root can make a folder inside a file.
  for (const folder of [data, join(data, SECRET_FILE, 'inside')]) {
    const { post } = await start(folder);
    expect([(await post({})).status, (await post({ authorization: 'Bearer ' })).status]).toEqual([200, 401]);
  }
  expect(readFileSync(join(data, SECRET_FILE), 'utf8')).toBe(newer);
});

test('refuses bad requests and goes on', async () => {
  const { send, post } = await start();
  for (const path of ['/../main/cli.js', '/..%2fmain/cli.js', '/%00.js', '/%zz', '/assets']) {
    expect((await send(path)).status).toBe(404);
  }
  for (const body of ['{', 'null']) expect((await post({}, body)).status).toBe(400);
  expect(JSON.parse((await post({}, '{"method":"constructor"}')).body)).toMatchObject({ ok: false });
  expect(await post({ 'content-length': '300000000' })).toMatchObject({
    status: 413,
    body: expect.stringContaining('250 MB'),
  });
  expect(JSON.parse((await post({})).body)).toMatchObject({ ok: true });
});

test('takes an input of 100 MB', async () => {
  const { server } = await start();
  await expect(server.call('progress.import', { text: 'x'.repeat(100e6) })).rejects.toThrow('not a Segment Lab');
});

test('says when its port is taken, and ends cleanly with a poll open', async () => {
  const { server, port } = await start();
  const poll = server.call('app.news', await server.call('app.news')).catch(() => undefined);
  const second = segmentLab(['serve', '--port', port, '--data', scratchFolder()]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`port ${port} is in use`) });
  expect(await server.stop('SIGINT')).toBe(0);
  await poll;
});
