import { expect, test } from 'vitest';
import { liftPassword, withoutPasswords } from './passwords';

test.each([
  ['postgresql://ann:p%40ss@db:5432/shop', 'postgresql://ann@db:5432/shop', 'p@ss'],
  ['postgres://ann:a/b@c#100%@db/shop', 'postgres://ann@db/shop', 'a/b@c#100%'],
  ['postgres://db/shop?password=secret&user=ann', 'postgres://db/shop?user=ann', 'secret'],
  ['postgres://db:5432/shop?user=ann@corp', 'postgres://db:5432/shop?user=ann@corp', undefined],
])('%s gives up its password', (text, url, password) => expect(liftPassword(text)).toEqual({ url, password }));

test.each([
  "ALTER ROLE ann PASSWORD 'it''s secret'; SELECT 1",
  'CREATE USER ann WITH ENCRYPTED password\n$p$secret$p$; SELECT 1',
  "CREATE USER MAPPING FOR ann SERVER s OPTIONS (password E'\\'secret'); SELECT 1",
  "SELECT dblink_connect('host=db user=ann password=secret'); SELECT 1",
  '-- postgres://ann:secret@db/shop\nSELECT 1',
])('%s is saved without its password', (sql) => {
  expect(withoutPasswords(sql)).not.toContain('secret');
  expect(withoutPasswords(sql)).toMatch(/SELECT 1$/);
});

test('a column named password is left alone', () => {
  const sql = "SELECT 'new password ' || password FROM users WHERE password = 'x' OR password='y'";
  expect(withoutPasswords(sql)).toBe(sql);
});
