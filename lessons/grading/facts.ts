// Lays a run out as tables, so that a lesson can ask about it in SQL. docs/authoring.md lists them.
import { quoteIdentifier, quoteLiteral } from '../../engine/core/quote';
import type { ResultTable, TableInfo } from '../../engine/core/session';
import type { Change } from '../../engine/trace/changes';
import { filtersRows } from '../../engine/trace/details';
import { sum, totalRows, traffic, trafficOf } from '../../engine/trace/figures';
import { inLanguage } from '../../engine/trace/language/language';
import { planNodes, tablesBelow } from '../../engine/trace/tree';
import type { Flow, PlanNode, Trace } from '../../engine/trace/trace';
import { exchangeName } from '../../engine/trace/wording/exchanges';
import { bytes as size } from '../../engine/trace/wording/numbers';
import type { RanStatement } from '../../engine/runtime/run';

export interface Facts {
  statements: RanStatement[];
  tables?: TableInfo[];
  /** How many of the statements are the learner's own. The rest ran afterwards. */
  own?: number;
  /** What those left different. */
  changes?: Change[];
  /** In a verdict, the same script with the bug switched the other way. */
  otherwise?: Facts;
}

interface FactTable {
  columns: string;
  rows: (facts: Facts) => object[];
}

function trafficColumns(flows: Flow[]): object {
  const { delivered, crossed, bytesDelivered, bytesCrossed } = traffic(flows);
  return {
    ...{ rows: delivered, bytes: bytesDelivered, delivered_size: size(bytesDelivered) },
    ...{ rows_moved: crossed, bytes_moved: bytesCrossed, moved_size: size(bytesCrossed) },
  };
}

function scanColumns({ scan, actual }: PlanNode): object {
  const { total, planned, read } = scan?.partitions ?? {};
  return {
    scan_method: scan?.method,
    scan_access: scan?.access,
    scan_indexes: scan?.indexes,
    scan_columns: scan?.columns,
    bytes_read: actual?.bytesRead,
    read_size: actual?.bytesRead === undefined ? null : size(actual.bytesRead),
    partitions_total: total,
    partitions_planned: planned?.length,
    partitions_read: read?.length,
    partition_names: read ?? planned,
  };
}

/** A table with rows for each statement that has a trace; `last` marks those of the last one. */
function perTrace(columns: string, rows: (trace: Trace) => object[]): FactTable {
  return {
    columns: `statement int, last boolean, executed boolean, ${columns}`,
    rows: ({ statements }) => {
      const last = statements.findLastIndex(({ trace }) => trace);
      return statements.flatMap(({ trace }, at) =>
        (trace ? rows(trace) : []).map((row) => ({
          statement: at + 1,
          last: at === last,
          executed: trace?.executed,
          ...row,
        })),
      );
    },
  };
}

function perNode(columns: string, rows: (node: PlanNode, all: PlanNode[], trace: Trace) => object[]): FactTable {
  return perTrace(`node int, ${columns}`, (trace) =>
    planNodes(trace.root).flatMap((node, _, all) => rows(node, all, trace).map((row) => ({ node: node.id, ...row }))),
  );
}

/** Without the time that it took, which no two runs share. */
export function printed(statement: RanStatement | undefined): string {
  return statement?.output.map(({ text }) => text.replace(/^Elapsed: .*/gm, '')).join('') ?? '';
}

const CHANGE_COLUMNS = 'change_kind text, change_object text, change_before text, change_after text';

function changeColumns({ kind, object, before, after }: Change): object {
  return { change_kind: kind, change_object: object, change_before: before, change_after: after };
}

// A new column takes a name that no other table has, or an author's unqualified name or NATURAL join would break.
const FACT_TABLES: Record<string, FactTable> = {
  statements: {
    columns: `statement int, own boolean, sql text, tag text, error text, row_count bigint, output text,
      unsafe boolean, fallback boolean, unsafe_code text, fallback_code text, total_moved_size text,
      sql_command text, normal_form text, source_form text, functions_called text[], objects_read text[],
      prints_otherwise boolean, planned_by text, declined_code text`,
    rows: ({ statements, own = Infinity, otherwise }) =>
      statements.map(({ text, tag, error, table, output, trace, account }, at) => ({
        statement: at + 1,
        own: at < own,
        sql: text,
        tag,
        error: error && (error.code ?? error.message),
        row_count: table?.rowCount,
        output: output.map((chunk) => chunk.text.slice(0, 20_000)).join(''),
        unsafe: Boolean(trace?.unsafe),
        fallback: Boolean(trace?.fallback),
        unsafe_code: trace?.unsafe?.code,
        fallback_code: trace?.fallback?.code,
        planned_by: trace?.optimizer,
        declined_code: trace?.declined,
        total_moved_size: trace?.executed
          ? size(trafficOf(planNodes(trace.root), 'between workers').bytesCrossed)
          : null,
        sql_command: account?.command,
        normal_form: account?.normalForm,
        source_form: account?.sourceForm,
        functions_called: account?.calls ?? [],
        prints_otherwise: otherwise && printed(statements[at]) !== printed(otherwise.statements[at]),
        objects_read: account?.reads ?? [],
      })),
  },
  changes: {
    columns: `statement int, ${CHANGE_COLUMNS}`,
    rows: ({ statements }) =>
      statements.flatMap(({ changes = [] }, at) =>
        changes.map((change) => ({ statement: at + 1, ...changeColumns(change) })),
      ),
  },
  net_changes: { columns: CHANGE_COLUMNS, rows: ({ changes = [] }) => changes.map(changeColumns) },
  result_cells: {
    columns: 'statement int, result_cell text',
    rows: ({ statements }) =>
      statements.flatMap(({ table, account }, at) =>
        [...new Set(table?.rows.flat() ?? account?.lines)].map((cell) => ({ statement: at + 1, result_cell: cell })),
      ),
  },
  nodes: perNode(
    `parent int, kind text, label text, relation text, alias text, tables text[], details text, slice int,
     estimated_rows numeric, estimated_rows_per_worker numeric, estimated_cost numeric,
     width numeric, rows bigint, busiest_rows bigint,
     executions int, memory_bytes bigint, spilled boolean, blocks bigint, memory_size text,
     join_method text, join_type text, join_first_keys text[], join_second_keys text[], join_filters boolean,
     scan_method text, scan_access text, scan_indexes text[], scan_columns text[], bytes_read numeric, read_size text,
     partitions_total int, partitions_planned int, partitions_read int, partition_names text[],
     write_action text, write_target text, write_direct boolean, write_deferred boolean,
     aggregate_method text, node_role text, node_filters boolean`,
    (node, all) => {
      const { kind, label, relation, alias, slice, estimate, actual, join, write } = node;
      return [
        {
          ...{ kind, label, relation, alias, slice },
          parent: all.find((other) => other.children.includes(node))?.id,
          tables: tablesBelow(node),
          details: node.details.map(({ name, value }) => `${name}: ${value}`).join('\n'),
          estimated_rows: estimate?.rows,
          estimated_rows_per_worker: estimate?.rowsPerWorker,
          estimated_cost: estimate?.cost,
          width: estimate?.width,
          rows: totalRows(node),
          busiest_rows: actual?.busiestRows,
          executions: actual?.executions,
          memory_bytes: actual?.memoryBytes && Math.round(actual.memoryBytes),
          spilled: actual?.spilled ?? false,
          blocks: actual?.blocksRead,
          memory_size: actual?.memoryBytes === undefined ? null : size(actual.memoryBytes),
          join_method: join?.method,
          join_type: join?.type,
          join_first_keys: join?.keys.map(([first]) => first),
          join_second_keys: join?.keys.map(([, second]) => second),
          join_filters: join && (join.filtered ?? filtersRows(node)),
          ...scanColumns(node),
          write_action: write?.action,
          write_target: write?.target,
          write_direct: write && Boolean(write.direct),
          write_deferred: write && Boolean(write.deferred),
          aggregate_method: node.aggregate?.method,
          node_role: node.role,
          node_filters: filtersRows(node),
        },
      ];
    },
  ),
  node_rows: perNode('kind text, relation text, worker int, rows bigint', ({ kind, relation, actual }) =>
    (actual?.rowsByWorker ?? []).map((count) => ({ kind, relation, ...count })),
  ),
  exchanges: perNode(
    `kind text, keys text[], tables text[], senders int, receivers int, estimated_rows numeric,
     rows bigint, rows_moved bigint, bytes numeric, bytes_moved numeric,
     delivered_size text, moved_size text, exchange_name text, reason_code text`,
    (node, _, { engine }) => {
      if (!node.exchange) return [];
      const { kind, keys, senders, receivers, flows, reason } = node.exchange;
      return [
        {
          ...{ kind, keys, senders, receivers },
          tables: tablesBelow(node),
          estimated_rows: node.estimate?.rows,
          exchange_name: exchangeName(engine, kind),
          reason_code: reason?.code,
          ...(flows && trafficColumns(flows)),
        },
      ];
    },
  ),
  flows: perNode('kind text, sender int, receiver int, rows bigint, bytes numeric', ({ exchange }) =>
    (exchange?.flows ?? []).map((flow) => ({ kind: exchange?.kind, ...flow })),
  ),
  samples: perNode('kind text, sender int, receiver int, cells text[]', ({ exchange }) =>
    (exchange?.sample?.rows ?? []).map((row) => ({ kind: exchange?.kind, ...row })),
  ),
  counters: perTrace('name text, value numeric', ({ statistics = {} }) =>
    Object.entries(statistics).map(([name, value]) => ({ name, value })),
  ),
  events: perTrace(
    'event int, kind text, execution int, object text, blocks bigint, rows bigint',
    ({ timeline = [] }) => timeline.map((event, at) => ({ event: at + 1, ...event })),
  ),
  stored: {
    columns: `name text, rows bigint, policy text, keys text[], bytes numeric, stored_size text,
      has_segment boolean, extents int, blocks bigint, data_blocks bigint, high_water_mark bigint`,
    rows: ({ tables = [] }) =>
      tables
        .filter(({ kind }) => kind === 'table')
        .map(({ name, rows, distribution, segment }) => {
          const runs = segment?.extents.flatMap((extent) => extent.runs) ?? [];
          return {
            ...{ name, rows, policy: distribution?.policy, keys: distribution?.keys, bytes: distribution?.bytes },
            stored_size: distribution && size(distribution.bytes),
            has_segment: Boolean(segment),
            extents: segment?.extents.length ?? 0,
            blocks: sum(runs.map(({ blocks }) => blocks)),
            data_blocks: sum(runs.filter(({ state }) => state === 'data').map(({ blocks }) => blocks)),
            high_water_mark: segment?.highWaterMark ?? 0,
          };
        }),
  },
  stored_rows: {
    columns: 'name text, worker int, rows bigint',
    rows: ({ tables = [] }) =>
      tables.flatMap(({ name, distribution }) =>
        (distribution?.rowsByWorker ?? []).map((count) => ({ name, ...count })),
      ),
  },
};

/** The words of a measure, each read as a table of the run that its prefix names. */
export function namesIn(measure: string): { name: string; run?: string; table: string }[] {
  return [...new Set(measure.toLowerCase().match(/\w+/g))].map((name) => {
    const [, run, table = name] = /^(solution|otherwise)_(.*)/.exec(name) ?? [];
    return { name, run, table };
  });
}

/** Puts the facts that a measure names in front of it. */
export function measureSql(measure: string, facts: Facts, solution: Facts = facts): string {
  const tables = namesIn(measure).flatMap(({ name, run, table }) => {
    const source = run === 'solution' ? solution : run === 'otherwise' ? facts.otherwise : facts;
    // Sizes and names are facts too, and no grade may depend on the language.
    const select = source && inLanguage('en', () => factSelect(table, source));
    return select ? [`${name} AS (${select})`] : [];
  });
  const prefix = tables.length > 0 ? `WITH ${tables.join(', ')} ` : '';
  return `${prefix}SELECT * FROM (${measure.replace(/;\s*$/, '')}\n) measure`;
}

function factSelect(name: string, facts: Facts): string | undefined {
  const table = Object.hasOwn(FACT_TABLES, name) ? FACT_TABLES[name] : undefined;
  if (table) return `SELECT * FROM json_to_recordset(${jsonLiteral(table.rows(facts))}) AS fact(${table.columns})`;
  const [isResult, number] = /^result(?:_(\d+))?$/.exec(name) ?? [];
  if (!isResult) return undefined;
  const statement = number ? facts.statements[Number(number) - 1] : facts.statements.findLast((ran) => ran.table);
  return statement?.table && resultSelect(statement.table);
}

function resultSelect({ columns, rows, rowCount }: ResultTable): string {
  // A measure over part of a result would give a wrong figure without a sign.
  if (rows.length < rowCount) return `SELECT 'the result is too long to measure: use statements.row_count'::int`;
  const list = columns.map(({ name, numeric }, at) => {
    return `(cells ->> ${at})${numeric ? '::numeric' : ''} AS ${quoteIdentifier(name.toLowerCase())}`;
  });
  return `SELECT ${list.join(', ')} FROM json_array_elements(${jsonLiteral(rows)}) AS cells`;
}

function jsonLiteral(value: unknown): string {
  // PostgreSQL's JSON has no place for NUL or half a surrogate pair.
  const clean = (_: string, part: unknown): unknown =>
    typeof part === 'string' ? part.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : part;
  return `${quoteLiteral(JSON.stringify(value, clean))}::json`;
}
