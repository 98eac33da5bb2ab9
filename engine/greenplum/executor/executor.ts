// Runs a plan as one statement: a materialized CTE for each step, and a subquery that measures each of them.
import type { Database, Notice, QueryOptions, QueryResult } from '../../core/database';
import { LabRefusal, SqlError } from '../../core/errors';
import { measureExchangeSql, readExchange, type Stream } from '../../core/exchange';
import { LIMITS } from '../../core/limits';
import type { Cell, ExchangeSample, Flow, RowSample, WorkerId } from '../../trace/trace';
import { bytes, counted } from '../../trace/wording/numbers';
import { columnName, contains, fill, type Column, type Expr } from './expression';
import type { Plan } from './plan';
import { list, stepSql } from './step-sql';

interface Share {
  worker: WorkerId;
  rows: number;
  /** Measured for exchanges, hash tables, sorts and aggregates. */
  bytes: number;
}

export interface Measurement {
  /** One for each of the step's workers. */
  shares: Share[];
  sample?: RowSample;
  exchange?: { flows: Flow[]; sample: ExchangeSample };
}

interface Execution extends QueryOptions {
  /** Where `executorFunctions` were created. */
  schema: string;
  /** CTEs that the plan's scans read. */
  prelude?: string[];
  /** The statement that consumes the plan's rows, given a FROM item with the alias `s`. */
  finish: (rows: string) => string;
  label: (column: Column) => string;
}

const REPORT = 'lab measurements';
const TOO_MANY_ROWS = 'LAB01';
const TEMP_FILE_LIMIT = '53400';
/** Steps are stored as temporary files, which a lesson keeps in memory. This stops a runaway that no estimate foresaw. */
const SCRATCH_MEGABYTES = 512;

/** Every join of a plan can be hashed, and PostgreSQL knows too little about CTEs to be trusted with another method. */
export const EXECUTOR_SETTINGS = `SET enable_nestloop = off; SET enable_mergejoin = off; SET work_mem = '64MB';
  SET temp_file_limit = '${SCRATCH_MEGABYTES}MB'`;

/** Measurements travel as a message, so that the statement's own result and command tag stay as they are. */
export function executorFunctions(schema: string): string {
  return `
    CREATE OR REPLACE FUNCTION ${schema}.report(measured json[]) RETURNS boolean LANGUAGE plpgsql AS $$
    BEGIN RAISE INFO '${REPORT}' USING DETAIL = to_json(measured); RETURN true; END $$;
    CREATE OR REPLACE FUNCTION ${schema}.within_limit(n numeric) RETURNS boolean LANGUAGE plpgsql AS $$
    BEGIN IF n > ${LIMITS.intermediateRows} THEN RAISE SQLSTATE '${TOO_MANY_ROWS}'; END IF; RETURN true; END $$`;
}

/** The lab's refusal, if that is what an error from PostgreSQL stands for. */
export function asRefusal(error: unknown): unknown {
  if (!(error instanceof SqlError) || ![TOO_MANY_ROWS, TEMP_FILE_LIMIT].includes(error.code)) return error;
  const limit =
    error.code === TOO_MANY_ROWS
      ? counted(LIMITS.intermediateRows, 'row')
      : `${bytes(SCRATCH_MEGABYTES * 1024 ** 2)} of rows`;
  return new LabRefusal(
    `a step of this plan produces more than ${limit}, which is the lab's limit; check the join conditions`,
  );
}

export async function executePlan(
  db: Database,
  plan: Plan,
  execution: Execution,
): Promise<{ result: QueryResult; measurements: Map<Plan, Measurement> }> {
  const compiler = new Compiler(execution);
  const { relation } = compiler.compile(plan, new Set());
  const report = `${execution.schema}.report(ARRAY[${list(compiler.probes.map(({ sql }) => sql))}]::json[])`;
  const rows = `(SELECT * FROM ${relation} s WHERE (SELECT ${report})) s`;

  let reported: unknown[] = [];
  const onNotice = (notice: Notice): void => {
    if (notice.message === REPORT) reported = JSON.parse(notice.detail ?? '[]') as unknown[];
    else execution.onNotice?.(notice);
  };
  const sql = `WITH ${[...(execution.prelude ?? []), ...compiler.steps].join(',\n')}\n${execution.finish(rows)}`;
  const result = await db.query(sql, { rowLimit: execution.rowLimit, onNotice, cancellable: true });
  for (const [at, value] of reported.entries()) compiler.probes[at]?.read(value);
  return { result, measurements: compiler.measurements };
}

interface Compiled {
  relation: string;
  /** The same rows without the cost of sorting them. */
  unsorted: string;
  /** It reads columns of an enclosing query, so it runs once for each outer row and cannot be stored or measured. */
  correlated: boolean;
}

/** A scalar subquery that measures something, and what to do with its value. */
interface Probe {
  sql: string;
  read: (value: unknown) => void;
}

class Compiler {
  readonly steps: string[] = [];
  probes: Probe[] = [];
  private readonly plainCounts = new Map<Share[] | undefined, Probe>();
  private readonly shared = new Map<number, string>();
  readonly measurements = new Map<Plan, Measurement>();

  constructor(private readonly execution: Execution) {}

  compile(plan: Plan, outer: Set<Column>): Compiled {
    const { operation } = plan;
    const inputs = plan.inputs.map((input) => this.compile(input, outer));
    let correlated = inputs.some((input) => input.correlated);
    const subqueries = new Map<number, string>();
    const render = (expr: Expr): string => {
      if (expr.kind === 'constant') return expr.sql;
      if (expr.kind === 'column') {
        correlated ||= outer.has(expr);
        return columnName(expr);
      }
      return fill(expr.template, (at) => {
        if (at > 0) return render(expr.args[at - 1] as Expr);
        const { id, outer: read } = expr.subquery ?? { id: 0, outer: [] };
        read.forEach(render);
        if (!subqueries.has(id))
          subqueries.set(id, this.subquery(plan.subplans.get(id) as Plan, new Set([...outer, ...read])));
        return subqueries.get(id) ?? '';
      });
    };
    const ignoresOrder = operation.kind === 'window' || operation.kind === 'aggregate' || operation.kind === 'unique';
    const sql = stepSql({
      plan,
      inputs: inputs.map((input) => (ignoresOrder ? input.unsorted : input.relation)),
      render,
      fillFrom: ({ from, args }) => fill(from, (at) => render(args[at - 1] as Expr)),
      shared: (id) => this.shared.get(id) ?? '',
      guard: (count) => `(SELECT ${this.execution.schema}.within_limit((${count})))`,
    });

    let relation = `(${sql})`;
    if (operation.kind === 'share') this.shared.set(operation.id, inputs[0]?.relation ?? '');
    if (correlated) return { relation, unsorted: relation, correlated };
    if (isStored(plan)) relation = this.store(sql);
    const unsorted = operation.kind === 'sort' ? (inputs[0]?.unsorted ?? relation) : relation;
    this.measure(plan, unsorted, render);
    if (operation.kind !== 'exchange') return { relation, unsorted, correlated };
    const own = plan.copied ? ` WHERE worker = ${plan.workers[0]}` : '';
    const delivered = `SELECT ${list('worker', plan.columns.map(columnName))} FROM ${relation} s${own}`;
    relation = plan.copied ? this.store(delivered) : `(${delivered})`;
    return { relation, unsorted: relation, correlated };
  }

  private store(sql: string): string {
    const name = `lab_step${this.steps.length}`;
    this.steps.push(`${name} AS MATERIALIZED (${sql})`);
    return name;
  }

  private subquery(plan: Plan, outer: Set<Column>): string {
    return `(SELECT ${list(plan.columns.map(columnName))} FROM ${this.compile(plan, outer).relation} s)`;
  }

  private measure(plan: Plan, relation: string, render: (expr: Expr) => string): void {
    const { operation, workers } = plan;
    const columns = plan.columns.map((column) => ({ name: columnName(column), label: this.execution.label(column) }));
    const stream = { relation, columns };
    const rowBytes = columns.map(({ name }) => `coalesce(pg_column_size(${name}), 0)`).join(' + ') || '0';
    const holdsRows = ['hash', 'sort', 'aggregate'].includes(operation.kind);

    const input = this.measurements.get(plan.inputs[0] as Plan);
    if (input && !holdsRows && keepsRowCount(plan)) return void this.measurements.set(plan, { shares: input.shares });

    const shares = workers.map((worker) => ({ worker, rows: 0, bytes: 0 }));
    const measurement: Measurement = { shares };
    this.measurements.set(plan, measurement);
    const add = (worker: WorkerId, rows: number, bytes: number): void => {
      for (const share of shares) {
        if (share.worker !== worker && (!plan.copied || operation.kind === 'exchange')) continue;
        share.rows += rows;
        share.bytes += bytes;
      }
    };

    if (operation.kind === 'exchange') {
      // What each sender sent is what it held, so those rows need no count of their own.
      const senders = this.plainCounts.has(input?.shares) && !plan.inputs[0]?.copied ? input?.shares : undefined;
      if (senders) this.probes = this.probes.filter((probe) => probe !== this.plainCounts.get(senders));
      return void this.probe(measureExchangeSql(stream, rowBytes), (value) => {
        measurement.exchange = readExchange(stream, JSON.stringify(value));
        for (const { sender, receiver, rows, bytes } of measurement.exchange.flows) {
          add(receiver, rows, bytes);
          const held = senders?.find(({ worker }) => worker === sender);
          if (held) held.rows = operation.to.kind === 'broadcast' ? rows : held.rows + rows;
        }
      });
    }
    const required =
      operation.kind === 'hash' ? operation.required.map((key) => ` AND ${render(key)} IS NOT NULL`) : [];
    const counts = `SELECT ARRAY[worker, count(*), ${holdsRows ? `sum(${rowBytes})` : 0}] FROM ${relation} s
      WHERE true${required.join('')} GROUP BY worker`;
    const count = this.probe(`to_json(ARRAY(${counts}))`, (value) => {
      for (const counted of value as [WorkerId, number, number][]) add(...counted);
    });
    if (!holdsRows) this.plainCounts.set(shares, count);
    if (operation.kind === 'scan' || operation.kind === 'join') this.sample(plan, stream, measurement);
  }

  private sample(plan: Plan, { relation, columns }: Stream, measurement: Measurement): void {
    const cells = columns.map(({ name }) => `left(${name}::text, ${LIMITS.sampleCharacters})`);
    const first = `SELECT worker, ARRAY[${list(cells)}]::text[] AS cells FROM ${relation} s LIMIT ${LIMITS.sampleRows}`;
    this.probe(`(SELECT json_agg(s) FROM (${first}) s)`, (value) => {
      const found = (value ?? []) as { worker: WorkerId; cells: Cell[] }[];
      const rows = plan.copied
        ? found.flatMap(({ cells }) => plan.workers.map((worker) => ({ worker, cells })))
        : found;
      measurement.sample = { columns: columns.map(({ label }) => label), rows: rows.slice(0, LIMITS.sampleRows) };
    });
  }

  private probe(sql: string, read: Probe['read']): Probe {
    const probe = { sql, read };
    this.probes.push(probe);
    return probe;
  }
}

function keepsRowCount({ operation, filter }: Plan): boolean {
  if (filter.length > 0) return false;
  if (operation.kind === 'project') return !operation.outputs.some(({ expr }) => contains(expr, 'returnsSet'));
  return ['pass', 'share', 'window'].includes(operation.kind);
}

/** A step that computes something is stored, so that measuring it does not compute it again. */
function isStored({ operation, filter }: Plan): boolean {
  if (filter.length > 0) return true;
  if (operation.kind === 'project') return operation.outputs.some(({ expr }) => expr.kind !== 'column');
  if (operation.kind === 'exchange') return operation.to.kind !== 'gather' || Boolean(operation.merge?.length);
  return !['pass', 'hash', 'sort', 'share', 'read-shared', 'sequence'].includes(operation.kind);
}
