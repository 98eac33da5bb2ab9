import { expect, test } from 'vitest';
import { OPTIMIZERS } from '../../engine/trace/optimizers';
import { linesOf, useCluster } from './cluster';

const open = useCluster();

test.each(OPTIMIZERS)('%s rolls up a key whose domain is NOT NULL', async (optimizer) => {
  const { run } = await open(3, optimizer);
  await run(`CREATE DOMAIN code AS int NOT NULL;
    CREATE TABLE t (id int, a code) DISTRIBUTED BY (id);
    INSERT INTO t VALUES (1, 7), (2, 7), (3, 8);`);
  const result = await run('SELECT a, count(*) FROM t GROUP BY ROLLUP (a) ORDER BY 2');
  expect(linesOf(result)).toEqual(['8|1', '7|2', '|3']);
  expect([result.trace!.optimizer, result.trace!.fallback]).toEqual([optimizer, undefined]);
});
