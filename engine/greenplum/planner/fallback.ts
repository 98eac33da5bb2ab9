// The plan of a statement that the planner cannot distribute: gather its tables, and let PostgreSQL do the rest.
import { newSource } from '../binder/bind-from';
import { selectFrom, type Query, type Source } from '../binder/query';
import { columnOf } from '../binder/scope';
import type { AnalyzedTable } from '../catalog/catalog';
import type { Table } from '../catalog/tables';
import { computed } from '../executor/expression';
import type { Planner } from './context';
import { locus } from './locus';
import { NODES } from './nodes';
import { COST, type Path } from './path';

/** SELECT * from a source that has the columns of `table`. */
export function selectAll(source: Source, table: Table): Query {
  const columns = table.columns.map(({ number, name, type, typeName, length, typmod }) =>
    columnOf(source, number, name, { oid: type, name: typeName, length }, typmod),
  );
  return selectFrom(
    source,
    columns.map((column) => computed(column)),
  );
}

export function fallbackPath(tables: AnalyzedTable[], isFallback: boolean, planner: Planner): Path {
  const inputs = tables.map((table) => {
    const rows = planner.plan(selectAll(newSource(table.name, { kind: 'table', table, only: false }), table));
    return planner.gather(rows, () => ({ code: 'fallback', table: table.name }));
  });
  return {
    operation: { kind: 'scan', from: '(SELECT) s', args: [], reads: new Map() },
    inputs,
    filter: [],
    columns: [],
    locus: locus('coordinator', planner.segments),
    rows: Math.max(1, ...inputs.map(({ rows }) => rows)),
    width: 0,
    startup: 0,
    cost: inputs.reduce((sum, { cost }) => sum + cost, COST.row),
    node: isFallback ? NODES.fallback : NODES.result,
  };
}
