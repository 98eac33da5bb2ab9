// The path that reads one source, with its size and cost.
import type { Source } from '../binder/query';
import type { AnalyzedTable } from '../catalog/catalog';
import { columnsOf, type Column, type Expr } from '../executor/expression';
import { contradict } from '../planning/contradictions';
import type { JoinGraph } from '../planning/join-graph';
import { NODES } from '../planning/nodes';
import { above, type Path } from '../planning/path';
import { inTableOrder, nothing, scanRows, scanTable } from '../planning/scans';
import { typeWidth, type Size } from '../planning/statistics';
import { COST, evaluationCost } from './costs';
import { orFilters } from './or-filters';
import type { PostgresPlanner } from './planner';
import { selectivity } from './selectivity';
import { scanSubquery } from './subquery-scans';

const PAGE_BYTES = 32_768;
/** What Greenplum assumes of a table that was never analyzed. */
const UNKNOWN_PAGES = 100;
const ROW_OVERHEAD = 30;
export function planSource(source: Source, graph: JoinGraph, planner: PostgresPlanner, target?: Source): Path {
  const table = graph.bitOf(source);
  const filters = graph.filtersFor(table);
  const own = [...source.columns.values()];
  const columns = inTableOrder(source).filter((column) => graph.isNeededBeyond(column, table));
  const reason = planner.copyingBecause;
  if (!reason || source === target || source.correlated) return read(source, filters, columns, graph, planner);

  // What depends on the outer row cannot be tested before the Motion, which runs only once.
  const late = filters.filter((filter) => columnsOf(filter).some((column) => !own.includes(column)));
  const carried = [...new Set([...columns, ...columnsOf(...late).filter((column) => own.includes(column))])];
  const rows = read(
    source,
    filters.filter((filter) => !late.includes(filter)),
    carried,
    graph,
    planner,
  );
  const copy = planner.copyToReaders(
    rows,
    reason(source.origin.kind === 'table' ? source.origin.table.name : source.alias),
  );
  if (late.length === 0) return copy;
  const share = selectivity(late, { estimator: planner.estimator, damped: true });
  return above(
    planner.materialize(copy),
    { kind: 'pass' },
    { node: NODES.result, filter: late, columns, rows: Math.max(1, copy.rows * share) },
  );
}

function read(source: Source, filter: Expr[], columns: Column[], graph: JoinGraph, planner: PostgresPlanner): Path {
  const { origin } = source;
  const size: Size = { tuples: 1, rows: 1 };
  for (const column of source.columns.values()) planner.estimator.facts.set(column, { source, size });

  let path: Path;
  if (origin.kind === 'table') {
    planner.estimator.noteTable(source, origin.table, size);
    const { tuples, pages } = sizeOf(origin.table, planner);
    path = { ...scanTable(source, origin, filter, planner), rows: tuples, cost: pages };
  } else if (origin.kind === 'rows') path = scanRows(source, origin, filter, planner);
  else path = scanSubquery(source, origin, filter, columns, size, planner);

  size.tuples = Math.max(1, path.rows);
  path = { ...path, filter: [...path.filter, ...orFilters(source, graph, planner.estimator)] };
  size.rows = Math.max(1, size.tuples * selectivity(path.filter, { estimator: planner.estimator, damped: true }));
  if (contradict(filter)) return nothing(columns, planner.segments, COST.row);
  const keys = path.locus.keys.map((equals) => equals.flatMap((expr) => graph.equivalences.equals(expr)));
  return {
    ...path,
    columns,
    locus: { ...path.locus, keys },
    rows: size.rows,
    width: planner.estimator.width(columns),
    cost: path.cost + path.rows * (COST.row + evaluationCost(path.filter)),
  };
}

/** The size at the last ANALYZE, however much the table has grown since. */
function sizeOf(table: AnalyzedTable, { segments }: PostgresPlanner): { tuples: number; pages: number } {
  if (table.tuples < 0) {
    const width = table.columns.reduce(
      (sum, column) => sum + typeWidth({ type: { oid: column.type, length: column.length }, typmod: column.typmod }),
      ROW_OVERHEAD,
    );
    return { pages: UNKNOWN_PAGES, tuples: UNKNOWN_PAGES * Math.floor((PAGE_BYTES - 24) / width) };
  }
  const files =
    table.policy?.kind === 'replicated' ? 1 : Math.max(1, Math.min(table.policy?.segments ?? segments, table.tuples));
  return { tuples: table.tuples, pages: files * Math.max(1, Math.ceil(table.pages / 4 / files)) };
}
