import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureSql } from './facts';

const TABLES =
  'statements changes net_changes result_cells nodes node_rows exchanges flows samples counters events stored stored_rows';
const columns = TABLES.split(' ').flatMap((table) => {
  const [, list] = /AS fact\(([^)]*)\)/.exec(measureSql(`TABLE ${table}`, { statements: [] }));
  return list.split(',').map((column) => column.trim().split(' ')[0]);
});

test('the authoring page names every column', () => {
  const page = readFileSync(new URL('../../docs/authoring.md', import.meta.url), 'utf8');
  expect(columns.filter((column) => !page.includes(`\`${column}\``))).toEqual([]);
});

// One more would make an author's unqualified column ambiguous, or change a NATURAL join.
test('only these columns stand in more than one table', () => {
  const shared = new Set(columns.filter((column, at) => columns.indexOf(column) < at));
  expect([...shared].sort().join(' ')).toBe(
    'blocks bytes change_after change_before change_kind change_object estimated_rows executed keys kind last name node receiver relation rows sender statement tables worker',
  );
});
