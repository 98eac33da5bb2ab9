// After an upgrade of PGlite, the binder must fail aloud rather than misread a query.
import { afterEach, expect, test, vi } from 'vitest';
import { parseTree, type TreeNode } from '../../engine/greenplum/binder/node-tree';
import { openGreenplum } from '../../engine/greenplum/session';
import { useCluster } from './cluster';

const open = useCluster();
afterEach(() => vi.restoreAllMocks());

test('a missing field is an error, and an empty one is not', () => {
  const node = parseTree('{QUERY :limitCount <> :rowMarks <> :hasAggs false :resultRelation 0}') as TreeNode;
  for (const reader of ['text', 'number', 'flag', 'child', 'node', 'list', 'numbers', 'strings'] as const)
    expect(() => node[reader]('gone'), reader).toThrow("PostgreSQL's QUERY node has no gone");
  expect(() => node.node('limitCount')).toThrow('has no limitCount');

  const empty = [node.child('limitCount'), node.list('rowMarks'), node.flag('hasAggs'), node.number('resultRelation')];
  expect(empty).toEqual([undefined, [], false, 0]);
  for (const reader of ['optionalText', 'optionalNumber', 'optionalChild'] as const)
    expect(node[reader]('gone'), reader).toBeUndefined();
});

test.each(['jointype', 'resjunk', 'limitCount'])(
  'with %s renamed, a query fails and does not fall back',
  async (name) => {
    const { db, run, execute } = await open();
    await run('CREATE TABLE t (a int, b int) DISTRIBUTED BY (a);');
    const query = db.query.bind(db);
    vi.spyOn(db, 'query').mockImplementation((sql, options) =>
      query(sql, {
        ...options,
        onNotice: (notice) =>
          options?.onNotice?.({ ...notice, detail: notice.detail?.replaceAll(`:${name}`, ':other') }),
      }),
    );
    const { error } = await execute('SELECT * FROM t LEFT JOIN t u USING (b)');
    expect(error).toMatchObject({ origin: 'lab', message: expect.stringContaining(`node has no ${name}`) });
  },
);

test('no session opens on another major version of PostgreSQL', async () => {
  const { db } = await open();
  const query = db.query.bind(db);
  vi.spyOn(db, 'query').mockImplementation((sql, options) =>
    query(sql.replace('SHOW server_version_num', 'SELECT 990001'), options),
  );
  await expect(openGreenplum(db, { engine: 'greenplum', segments: 3 })).rejects.toThrow(
    /PostgreSQL \d+, and this is 99/,
  );
});
