import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { segmentLab } from '../support/cli';
import { scratchFolder } from '../support/host';
import { serve } from '../support/server';

const CALL = JSON.stringify({ method: 'app.settings', input: {} });

async function start() {
  const server = await serve({ data: scratchFolder() });
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  async function send(path, headers = {}, body?) {
    const sent = request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET', agent: false });
    const [response] = await once(sent.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const post = (headers, body = CALL) => send('/api', { 'content-type': 'application/json', ...headers }, body);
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
