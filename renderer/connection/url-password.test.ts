import { expect, test } from 'vitest';
import { liftPassword } from './url-password';

test.each([
  ['postgresql://ann:p%40ss@db:5432/shop', 'postgresql://ann@db:5432/shop', 'p@ss'],
  ['postgres://ann:a/b@c#100%@db/shop', 'postgres://ann@db/shop', 'a/b@c#100%'],
  ['postgres://db/shop?password=secret&user=ann', 'postgres://db/shop?user=ann', 'secret'],
  ['postgres://db:5432/shop?user=ann@corp', 'postgres://db:5432/shop?user=ann@corp', undefined],
])('%s gives up its password', (text, url, password) => expect(liftPassword(text)).toEqual({ url, password }));
