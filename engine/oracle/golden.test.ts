// Each file in golden/ is a transcript. Its statements are run again, and must print the same. `vitest -u` rewrites it.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { oracleLab } from '../../tests/support/oracle';
import { split } from './sqlplus/split';

const folder = new URL('golden/', import.meta.url);
const connect = oracleLab();

test.each(readdirSync(folder))('%s', async (name) => {
  const { print } = await connect();
  const transcript = readFileSync(new URL(name, folder), 'utf8');
  const entries = transcript.match(/^SQL> .*\n(?:[ \d]{2}\d {2}.*\n)*/gm);
  let replayed = '';
  for (const entry of entries) replayed += entry + (await print(entry));
  await expect(replayed).toMatchFileSnapshot(`golden/${name}`);
  // Pasted whole, with its old output, it is the same statements.
  const texts = (script) => split(script).map(({ text }) => text);
  expect(texts(replayed)).toEqual(entries.flatMap(texts));
});
