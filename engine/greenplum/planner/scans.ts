// The paths that read one source.
import { ROW_ADDRESS, SEGMENT_ID, WHOLE_ROW, type Origin, type Source } from '../binder/query';
import type { AnalyzedTable } from '../catalog/catalog';
import { placementOf } from '../catalog/tables';
import { columnsOf, contains, unlabelled, type Column, type Expr } from '../executor/expression';
import type { Planner } from './context';
import { contradict } from './contradictions';
import { typeWidth, type Size } from './estimator';
import type { JoinGraph } from './join-graph';
import { locus, type Locus } from './locus';
import { NODES } from './nodes';
import { above, COST, evaluationCost, materialize, nothing, type KeyValues, type Path } from './path';
import { selectivity } from './selectivity';
import { scanSubquery } from './subquery-scans';
import { asRestriction, isHashable } from './values';

type Of<Kind> = Extract<Origin, { kind: Kind }>;

const PAGE_BYTES = 32_768;
/** What Greenplum assumes of a table that was never analyzed. */
const UNKNOWN_PAGES = 100;
const ROW_OVERHEAD = 30;
/** So many keys are sure to be on every segment. */
const MOST_DISPATCH_BRANCHES = 200;

/** `target` is the table that an UPDATE or DELETE changes, which always stays where it is. */
export function planSource(source: Source, graph: JoinGraph, planner: Planner, target?: Source): Path {
  const table = graph.bitOf(source);
  const filters = graph.filtersFor(table);
  const own = [...source.columns.values()];
  const columns = [...source.columns]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => column)
    .filter((column) => graph.isNeededBeyond(column, table));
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
    materialize(copy),
    { kind: 'pass' },
    { node: NODES.result, filter: late, columns, rows: Math.max(1, copy.rows * share) },
  );
}

function read(source: Source, filter: Expr[], columns: Column[], graph: JoinGraph, planner: Planner): Path {
  const { origin } = source;
  const size: Size = { tuples: 1, rows: 1 };
  for (const column of source.columns.values()) planner.estimator.facts.set(column, { source, size });

  let path: Path;
  if (origin.kind === 'table') path = scanTable(source, origin, filter, size, planner);
  else if (origin.kind === 'rows') path = scanRows(source, origin, filter, planner);
  else path = scanSubquery(source, origin, filter, columns, size, planner);

  size.tuples = Math.max(1, path.rows);
  size.rows = Math.max(1, size.tuples * selectivity(path.filter, { estimator: planner.estimator, damped: true }));
  if (contradict(filter)) return nothing(columns, planner.segments);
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

function leaf(operation: Path['operation'], where: Locus, rows: number, more: Partial<Path>): Path {
  return { operation, inputs: [], filter: [], columns: [], locus: where, rows, width: 0, startup: 0, cost: 0, ...more };
}

function scanTable(source: Source, { table, only }: Of<'table'>, filter: Expr[], size: Size, planner: Planner): Path {
  const { policy } = table;
  const placement = policy && placementOf(policy);
  const reads = new Map<Column, string>();
  for (const [number, column] of source.columns) {
    const stored = table.columns.find((each) => each.number === number);
    const segment = placement
      ? `(SELECT ${placement.worker} FROM (SELECT ${placement.hash} AS hash OFFSET 0) h)`
      : '-1';
    reads.set(
      column,
      number === SEGMENT_ID
        ? segment
        : number === WHOLE_ROW
          ? `s.*::${column.type.name}`
          : `s.${stored?.sql ?? column.name}`,
    );

    const statistics = stored && table.statistics?.get(stored.name);
    const unique =
      number === ROW_ADDRESS ||
      table.uniqueIndexes.some(({ columns, partial }) => !partial && stored && columns.join() === `${number}`);
    const distinct = number === SEGMENT_ID ? policy?.segments : unique ? -1 : undefined;
    planner.estimator.facts.set(column, { source, size, statistics, distinct, width: statistics?.width });
  }

  const keys = (policy?.keys ?? []).map(({ number }) => source.columns.get(number));
  const kind = !policy ? 'coordinator' : policy.kind === 'random' ? 'strewn' : policy.kind;
  const where = locus(
    kind,
    policy?.segments ?? planner.segments,
    keys.map((key) => (key ? [key] : [])),
  );
  const { tuples, pages } = sizeOf(table, planner);
  const keyValues = keys.map((key) => filter.map((condition) => valuesOf(key, condition)).find(Boolean) ?? []);
  return leaf(
    { kind: 'scan', from: `${only ? 'ONLY ' : ''}${table.sql} s`, args: [], reads, placement },
    where,
    tuples,
    {
      node: NODES.seqScan,
      relation: table.name,
      alias: source.alias,
      table,
      filter,
      cost: pages,
      keyValues: keys.length > 0 && keyValues.every((values) => values.length > 0) ? keyValues : undefined,
    },
  );
}

/** The size at the last ANALYZE, however much the table has grown since. */
function sizeOf(table: AnalyzedTable, { segments }: Planner): { tuples: number; pages: number } {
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

/** The values to which a condition confines a column, for direct dispatch. */
function valuesOf(key: Column | undefined, condition: Expr): KeyValues[number] | undefined {
  if (!key || condition.kind !== 'call') return undefined;
  if (condition.form === 'or' && condition.args.length <= MOST_DISPATCH_BRANCHES) {
    const branches = condition.args.map((arg) => valuesOf(key, arg));
    return branches.every((values) => values !== undefined) ? branches.flat() : undefined;
  }
  if (condition.form === 'is-null') return condition.args[0] === key ? [`SELECT NULL::${key.type.name}`] : undefined;
  const restriction = asRestriction(condition);
  if (!restriction || restriction.constant.stable || unlabelled(restriction.subject) !== key) return undefined;
  if (condition.form === 'any' && condition.operator?.hashFamily === key.type.hashFamily)
    return [`SELECT unnest(${restriction.constant.sql})`];
  return isHashable(condition) ? [`SELECT ${restriction.constant.sql}`] : undefined;
}

function scanRows(
  source: Source,
  { from, args, rows, form, name, place }: Of<'rows'>,
  filter: Expr[],
  planner: Planner,
): Path {
  const reads = new Map([...source.columns].map(([number, column]) => [column, `s.a${number}`]));
  const once = place === 'once' || [...args, ...filter].some((expr) => contains(expr, 'volatile'));
  const kind = source.correlated ? 'general' : place === 'coordinator' ? place : once ? 'single' : 'general';
  return leaf({ kind: 'scan', from, args, reads }, locus(kind, planner.segments), rows, {
    node: { function: NODES.functionScan, values: NODES.valuesScan, 'one-row': NODES.result }[form],
    relation: name,
    alias: source.alias || undefined,
    filter,
  });
}
