// Each script in golden/ beside what `psql -a` prints for it. After a change, `vitest -u` rewrites the .out files.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useCluster } from './cluster';

const folder = new URL('golden/', import.meta.url);
const open = useCluster();

test.each(readdirSync(folder).filter((name) => name.endsWith('.sql')))('%s', async (name) => {
  const { transcript } = await open();
  const printed = await transcript(readFileSync(new URL(name, folder), 'utf8'));
  await expect(printed).toMatchFileSnapshot(`golden/${name.replace('.sql', '.out')}`);
});
