// Lays a run out as tables, so that a lesson can ask about it in SQL. docs/authoring.md lists them.
import { quoteIdentifier, quoteLiteral } from '../../engine/core/quote';
import type { ResultTable, TableInfo } from '../../engine/core/session';
import { planNodes } from '../../engine/trace/tree';
import type { Flow, PlanNode } from '../../engine/trace/trace';
import type { RanStatement } from '../../engine/runtime/run';

export interface Facts {
  statements: RanStatement[];
  tables?: TableInfo[];
  /** How many of the statements are the learner's own. The rest ran afterwards. */
  own?: number;
}

interface FactTable {
  columns: string;
  rows: (facts: Facts) => object[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const moved = (flows: Flow[]): Flow[] => flows.filter(({ sender, receiver }) => sender !== receiver);
const scansBelow = (node: PlanNode): string[] =>
  planNodes(node)
    .flatMap(({ kind, relation }) => (kind === 'scan' && relation ? [relation] : []))
    .sort();

/** A table with rows for each statement that has a trace; `last` marks those of the last one. */
function perTrace(columns: string, rows: (trace: NonNullable<RanStatement['trace']>) => object[]): FactTable {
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

function perNode(columns: string, rows: (node: PlanNode, all: PlanNode[]) => object[]): FactTable {
  return perTrace(`node int, ${columns}`, ({ root }) =>
    planNodes(root).flatMap((node, _, all) => rows(node, all).map((row) => ({ node: node.id, ...row }))),
  );
}

const FACT_TABLES: Record<string, FactTable> = {
  statements: {
    columns:
      'statement int, own boolean, sql text, tag text, error text, row_count bigint, output text, unsafe boolean, fallback boolean',
    rows: ({ statements, own = Infinity }) =>
      statements.map(({ text, tag, error, table, output, trace }, at) => ({
        statement: at + 1,
        own: at < own,
        sql: text,
        tag,
        error: error && (error.code ?? error.message),
        row_count: table?.rowCount,
        output: output.map((chunk) => chunk.text.slice(0, 20_000)).join(''),
        unsafe: Boolean(trace?.unsafe),
        fallback: Boolean(trace?.fallback),
      })),
  },
  nodes: perNode(
    `parent int, kind text, label text, relation text, alias text, tables text[], details text, slice int,
     estimated_rows numeric, estimated_rows_per_worker numeric, width numeric, rows bigint, busiest_rows bigint,
     executions int, memory_bytes bigint, spilled boolean, blocks bigint`,
    (node, all) => {
      const { kind, label, relation, alias, slice, estimate, actual } = node;
      return [
        {
          ...{ kind, label, relation, alias, slice },
          parent: all.find((other) => other.children.includes(node))?.id,
          tables: scansBelow(node),
          details: node.details.map(({ name, value }) => `${name}: ${value}`).join('\n'),
          estimated_rows: estimate?.rows,
          estimated_rows_per_worker: estimate?.rowsPerWorker,
          width: estimate?.width,
          rows: actual?.rowsByWorker && sum(actual.rowsByWorker.map(({ rows }) => rows)),
          busiest_rows: actual?.busiestRows,
          executions: actual?.executions,
          memory_bytes: actual?.memoryBytes && Math.round(actual.memoryBytes),
          spilled: actual?.spilled ?? false,
          blocks: actual?.blocksRead,
        },
      ];
    },
  ),
  node_rows: perNode('kind text, relation text, worker int, rows bigint', ({ kind, relation, actual }) =>
    (actual?.rowsByWorker ?? []).map((count) => ({ kind, relation, ...count })),
  ),
  exchanges: perNode(
    `kind text, keys text[], tables text[], senders int, receivers int, estimated_rows numeric,
     rows bigint, rows_moved bigint, bytes numeric, bytes_moved numeric`,
    (node) => {
      if (!node.exchange) return [];
      const { kind, keys, senders, receivers, flows } = node.exchange;
      const counts = flows && {
        rows: sum(flows.map(({ rows }) => rows)),
        rows_moved: sum(moved(flows).map(({ rows }) => rows)),
        bytes: sum(flows.map(({ bytes }) => bytes)),
        bytes_moved: sum(moved(flows).map(({ bytes }) => bytes)),
      };
      return [
        { kind, keys, senders, receivers, tables: scansBelow(node), estimated_rows: node.estimate?.rows, ...counts },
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
    columns: `name text, rows bigint, policy text, keys text[], bytes numeric,
      has_segment boolean, extents int, blocks bigint, data_blocks bigint, high_water_mark bigint`,
    rows: ({ tables = [] }) =>
      tables
        .filter(({ kind }) => kind === 'table')
        .map(({ name, rows, distribution, segment }) => {
          const runs = segment?.extents.flatMap((extent) => extent.runs) ?? [];
          return {
            ...{ name, rows, policy: distribution?.policy, keys: distribution?.keys, bytes: distribution?.bytes },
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

/** Puts the facts that a measure names in front of it. `solution_` before a name means the solution's run. */
export function measureSql(measure: string, facts: Facts, solution: Facts = facts): string {
  const names = new Set(measure.toLowerCase().match(/\w+/g));
  const tables = [...names].flatMap((name) => {
    const bare = name.replace(/^solution_/, '');
    const select = factSelect(bare, bare === name ? facts : solution);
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
