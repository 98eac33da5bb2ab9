// EXPLAIN (FORMAT JSON). Nodes get the labels that the text format gives them.
import { z } from 'zod';
import { fallbackOf } from './gporca-fallback';
import { extractJson } from './json-text';
import { t } from './messages';
import { checkSize, PlanError, type Detail, type Line, type PrintedNode, type PrintedPlan } from './printed';
import { figureOf } from './text-node';

const amount = z.number().nonnegative().optional();
const word = z.string().optional();

const segmentSchema = z.object({
  'Segment index': z.int(),
  Tuples: z.number().nonnegative(),
  'Time To Total Result': z.union([z.string(), z.number()]).optional(),
});

/** The keys that are read. Every other key becomes a detail. */
const nodeSchema = z.looseObject({
  'Node Type': z.string().min(1),
  Plans: z.array(z.unknown()).default([]),
  Senders: z.int().positive().optional(),
  Receivers: z.int().positive().optional(),
  Slice: amount,
  'Plan Rows': amount,
  'Plan Width': amount,
  'Actual Rows': amount,
  'Actual Loops': amount,
  'Actual Startup Time': amount,
  'Actual Total Time': amount,
  Allstat: z.array(segmentSchema).optional(),
  'Parallel Aware': z.boolean().optional(),
  'Partial Mode': word,
  Strategy: word,
  'Join Type': word,
  Operation: word,
  Command: word,
  'Subplan Name': word,
  Schema: word,
  'Relation Name': word,
  Relation: word,
  'Function Name': word,
  'CTE Name': word,
  Alias: word,
});
type JsonNode = z.output<typeof nodeSchema>;

const planSchema = z.object({
  Plan: z.unknown(),
  Optimizer: word,
  Settings: z.looseObject({ Optimizer: word }).optional().catch(undefined),
  'Planning Time': amount,
  'Execution Time': amount,
});

const UNSHOWN = /^(?:Parent Relationship|Segments|Gang Type|Slice ID|(?:Startup|Total) Cost)$/;
const STRATEGIES: Record<string, string> = {
  'Aggregate Hashed': 'HashAggregate',
  'Aggregate Sorted': 'GroupAggregate',
  'Aggregate Mixed': 'MixedAggregate',
  'SetOp Hashed': 'HashSetOp',
};

export const isJsonPlan = (lines: Line[]): boolean => lines.some(({ text }) => /"(?:Node Type|Plan)"+\s*:/.test(text));

export function parseJsonPlan(lines: Line[]): PrintedPlan {
  const { value, line } = extractJson(lines);
  const plans: unknown[] = Array.isArray(value) ? value : [value];
  if (plans.length > 1) throw new PlanError(line, t('This JSON holds several plans. Give one plan at a time.'));
  const read = <Schema extends z.ZodType>(schema: Schema, part: unknown): z.output<Schema> => {
    const { data, error } = schema.safeParse(part);
    if (!error) return data;
    const [{ path = [], message = '' } = {}] = error.issues;
    throw new PlanError(
      line,
      t('This JSON is not what EXPLAIN prints. {field}: {message}.', { field: path.join('.'), message }),
    );
  };
  const plan = read(planSchema, plans[0]);
  let nodes = 0;
  let generation: 6 | 7 = 6;
  let verbose = false;
  const visit = (part: unknown, depth: number): PrintedNode => {
    checkSize(++nodes, depth);
    const node = read(nodeSchema, part);
    if (node['Node Type'].endsWith(' Motion') && !(node.Senders && node.Receivers)) {
      throw new PlanError(line, t('A Motion in this JSON lacks its "Senders" or "Receivers".'));
    }
    if (node['Parallel Aware'] !== undefined) generation = 7;
    if (node.Output) verbose = true;
    return { ...toPrinted(node), children: node.Plans.map((child) => visit(child, depth + 1)) };
  };
  const root = visit(plan.Plan, 1);
  const optimizer = plan.Optimizer ?? plan.Settings?.Optimizer;
  const listsChanges = verbose && generation === 6;
  const fallback = fallbackOf({ optimizer, settings: inWords(plan.Settings ?? ''), listsChanges, lines });
  const times = { planningMs: plan['Planning Time'], executionMs: plan['Execution Time'] };
  return {
    format: 'json',
    root,
    generation,
    optimizer,
    fallback,
    ...times,
    sliceMemory: [],
    slicesRun: [],
    closed: true,
  };
}

function toPrinted(node: JsonNode): Omit<PrintedNode, 'children'> {
  const { Senders: senders, Receivers: receivers, 'Plan Rows': estimated, 'Actual Rows': rows } = node;
  const { 'Actual Startup Time': firstRowMs, 'Actual Total Time': ms } = node;
  const name = node['Relation Name'] ?? node.Relation ?? node['Function Name'] ?? node['CTE Name'] ?? node.Alias;
  return {
    label: labelOf(node),
    relation: name && node.Schema ? `${node.Schema}.${name}` : name,
    alias: node.Alias === name ? undefined : node.Alias,
    motion: senders && receivers ? { senders, receivers } : undefined,
    slice: senders ? node.Slice : undefined,
    subplan: node['Subplan Name'],
    estimate: estimated === undefined ? undefined : { rows: estimated, width: node['Plan Width'] ?? 0 },
    actual: rows === undefined ? undefined : { rows, loops: node['Actual Loops'] ?? 1, firstRowMs, ms },
    bySegment: node.Allstat?.map((entry) => ({
      worker: entry['Segment index'],
      rows: entry.Tuples,
      ms: figureOf(entry['Time To Total Result']),
    })),
    details: Object.entries(node).flatMap(([key, value]): Detail[] =>
      key in nodeSchema.shape || UNSHOWN.test(key) || !value ? [] : [{ name: key, value: inWords(value) }],
    ),
  };
}

function labelOf(node: JsonNode): string {
  const { 'Node Type': type, 'Join Type': joinType, 'Partial Mode': mode } = node;
  if (node.Senders && node.Receivers) return `${type} ${node.Senders}:${node.Receivers}`;
  let name = STRATEGIES[`${type} ${node.Strategy}`] ?? type;
  if (joinType && joinType !== 'Inner') name = `${type.replace(/ Join$/, '')} ${joinType} Join`;
  if (type === 'ModifyTable' || type === 'DML') name = node.Operation ?? type;
  return [node['Parallel Aware'] && 'Parallel', mode !== 'Simple' && mode, name, node.Command]
    .filter(Boolean)
    .join(' ');
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .map(([key, part]) => (key === 'Extra Text' ? inWords(part) : `${key}: ${inWords(part)}`))
    .join('  ');
}
