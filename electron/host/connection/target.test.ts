import { expect, test } from 'vitest';
import { addressOf, requestSchema, resolveTarget } from './target';

// Resolving opens no socket.
const resolve = (request: object, env = {}) => resolveTarget(requestSchema.parse(request), env);

test('the password field wins over the URL, and the URL over the variables', async () => {
  const env = { PGHOST: 'other.invalid', PGPORT: '6432', PGUSER: 'bob', PGPASSWORD: 'third' };
  const url = ' postgres://ann:p%40ss+1@db.invalid/my%20shop ';
  expect(await resolve({ url }, env)).toMatchObject({
    host: 'db.invalid',
    port: 6432,
    user: 'ann',
    password: 'p@ss+1',
    database: 'my shop',
  });
  expect(await resolve({ url, password: 'first' }, env)).toMatchObject({ password: 'first' });
  expect(addressOf(await resolve({}, env))).toBe('bob@other.invalid:6432/bob');
  expect(addressOf(await resolve({ url: 'jdbc:postgresql://[::1]:7000/shop?user=ann@corp' }))).toBe(
    'ann@corp@[::1]:7000/shop',
  );
});

test('TLS is checked and required, except on loopback or by choice', async () => {
  const checked = { tls: { rejectUnauthorized: true }, tlsIsOptional: false };
  for (const rest of [
    'db.invalid/x',
    'db.invalid/x?sslmode=prefer',
    '127.0.0.1.invalid/x',
    'localhost/x?sslmode=require',
  ]) {
    expect(await resolve({ url: `postgres://ann@${rest}` })).toMatchObject(checked);
  }
  expect(await resolve({ url: 'postgres://ann@db.invalid/x' }, { PGSSLMODE: 'disable' })).toMatchObject(checked);
  expect(await resolve({ url: 'postgres://ann@localhost/x' })).toMatchObject({ tlsIsOptional: true });
  expect((await resolve({ url: 'postgres://ann@db.invalid/x?sslmode=disable' })).tls).toBeUndefined();
});

test.each([
  ['', 'Give a URL'],
  ['postgres://db.invalid/x', 'Name a user'],
  ['host=db.invalid password=secret', 'has the form'],
  ['postgres://ann:sec/ret@db.invalid/x', 'password field'],
  ['postgres://ann:123/secret@db.invalid/x', 'password field'],
  ['postgres://ann:123#secret@db.invalid/x', 'password field'],
  ['postgres://ann:123?secret@db.invalid/x', 'only these URL parameters'],
  ['postgres://ann:%secret@db.invalid/x', 'password field'],
  ['postgres://ann@db.invalid/x?sslmode=no-verify', 'sslmode is one of'],
  ['postgres://ann@db.invalid/x?port=0', 'from 1 to 65535'],
])('"%s" is refused without being repeated', async (url, cause) => {
  const { message } = await resolve({ url }).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).not.toMatch(/sec.?ret/);
});
