// A mock server sends what no PostgreSQL would. The host is a process of its own, so that a crash is seen as one.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/host';
import { serve } from '../../../tests/support/server';

const int32 = (value: number) => Buffer.from(Int32Array.of(value).buffer).reverse();
const int16 = (value: number) => int32(value).subarray(2);
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const message = (type: string, ...parts) => bytes(type, int32(4 + bytes(...parts).length), ...parts);

const READY = message('Z', 'I');
const WELCOME = bytes(message('R', int32(0)), READY);
const COLUMN = message('T', int16(1), 'c\0', int32(0), int16(0), int32(25), int16(-1), int32(-1), int16(0));
const result = (text: string) =>
  bytes(COLUMN, message('D', int16(1), int32(text.length), text), message('C', 'SELECT 1\0'), READY);
const UNREADABLE = 'cannot read as PostgreSQL’s protocol';

let folder: string;
let identity: { key: string; cert: string };
beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'segment-lab-'));
  const subject = '-subj /CN=mock -addext subjectAltName=IP:127.0.0.1';
  const args = `req -x509 -newkey rsa:2048 -nodes -days 2 ${subject} -keyout key -out cert`;
  execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'pipe' });
  identity = { key: readFileSync(join(folder, 'key'), 'utf8'), cert: readFileSync(join(folder, 'cert'), 'utf8') };
});
afterAll(() => rmSync(folder, { recursive: true }));

describe.each([false, true])('with TLS: %s', (tls) => {
  /** The mock answers a login with `greeting`, the question for its version properly, and a statement with `reply`. */
  async function start() {
    const script = { greeting: WELCOME, reply: result('fine'), hangUp: false };
    function converse(socket) {
      const send = (data) => (script.hangUp && data !== WELCOME ? socket.end(data) : socket.write(data));
      socket.on('error', () => undefined);
      socket.once('data', () => {
        send(script.greeting);
        socket.on('data', (asked) => {
          if (asked.includes('version()')) socket.write(result('Mock 1'));
          if (asked.includes('SELECT 42')) send(script.reply);
        });
      });
    }
    const mock = createServer((socket) => {
      if (!tls) return converse(socket);
      socket.on('error', () => undefined);
      socket.once('data', () =>
        socket.write('S', () => converse(new TLSSocket(socket, { isServer: true, ...identity }))),
      );
    });
    await once(mock.listen(0, '127.0.0.1'), 'listening');
    const lab = await serve({ data: scratchFolder() });
    onTestFinished(async () => {
      await lab.stop('SIGKILL');
      mock.close();
    });
    const url = `postgresql://ann:word@127.0.0.1:${(mock.address() as AddressInfo).port}/shop`;
    const request = { url, job: 'open', ...(tls ? { authority: identity.cert } : { plainText: true }) };

    function open(greeting = WELCOME) {
      script.greeting = greeting;
      return lab.call('connection.open', request);
    }
    async function run(reply) {
      script.reply = reply;
      const { id, encrypted } = await open();
      expect(encrypted).toBe(tls);
      await lab.call('connection.allowWrites', { id, writable: true });
      return JSON.stringify(await lab.call('connection.run', { id, sql: 'SELECT 42;', job: 'run' }));
    }
    return { script, open, run };
  }

  test('authentication that the lab lacks is named', async () => {
    const { open, run } = await start();
    for (const [request, name] of [
      [int32(7), 'Kerberos (GSSAPI)'],
      [int32(9), 'Windows (SSPI)'],
      [int32(2), 'Kerberos'],
      [int32(99), 'type 99'],
      [bytes(int32(10), 'OAUTHBEARER\0\0'), 'SASL (OAUTHBEARER)'],
    ]) {
      await expect(open(message('R', request))).rejects.toThrow(`${name} authentication, which is unsupported`);
    }
    expect(await run(result('still here'))).toContain('still here');
  });

  test('a bad greeting fails the connection', async () => {
    const { open } = await start();
    for (const [name, greeting] of Object.entries({
      'a request that is cut short': message('R'),
      'an error with no end': message('E', 'Mno\0'),
      'a length below its own size': bytes('Z', int32(0)),
      'another protocol': bytes('HTTP/1.1 400 Bad Request\r\n\r\n'),
      'requests without end': bytes(...Array(50).fill(message('R', int32(3)))),
    })) {
      await expect(open(greeting), name).rejects.toThrow(UNREADABLE);
    }
  });

  test('a bad reply loses the connection, and says why', async () => {
    const { run } = await start();
    for (const [name, reply] of Object.entries({
      'a description that is cut short': message('T', int16(3), 'c\0'),
      'a notice with no end': message('N', 'Mhello'),
      'a row with no description': message('D', int16(1), int32(-1)),
      'a row of another width': bytes(COLUMN, message('D', int16(-1))),
      'a value that reads backwards': bytes(COLUMN, message('D', int16(1), int32(-4))),
      'a value longer than its row': bytes(COLUMN, message('D', int16(1), int32(9), 'short')),
      'a COPY that nobody asked for': message('G', '\0', int16(0)),
    })) {
      expect(await run(reply), name).toContain(UNREADABLE);
    }
    expect(await run(message('R', int32(7)))).toContain('unsupported');
  });

  test('a value that spans many packets arrives', async () => {
    const { run } = await start();
    const notices = Array(5000).fill(message('N', 'SNOTICE\0Mone of many\0\0'));
    expect(await run(bytes(...notices, result(`first ${'x'.repeat(300_000)}`)))).toContain('first xxx');
  });

  test('the host outlives random messages, at login and later', async () => {
    const { script, open, run } = await start();
    const body = fc.array(fc.constantFrom(0, 0, 0, 1, 3, 5, 10, 11, 12, 77, 255), { maxLength: 24 });
    const any = fc.tuple(fc.constantFrom(...'123ACDEGHIKNRSTWZcdnstv?'), body).map((parts) => message(...parts));
    script.hangUp = true;
    for (const messages of fc.sample(fc.array(any, { minLength: 1, maxLength: 4 }), { numRuns: 100, seed: 1 })) {
      const sent = bytes(...messages);
      const opened = await open(sent).then(({ address }) => address, String);
      expect(opened, sent.toString('hex')).toContain('ann@127.0.0.1');
      expect(await run(sent), sent.toString('hex')).toContain('SELECT 42');
    }
  });
});
