// EXPLAIN (FORMAT JSON). Nodes get the labels that the text format gives them.
import { z } from 'zod';
import { checkSize, PlanError, type Detail, type Line, type PrintedNode, type PrintedPlan } from './printed';

const amount = z.number().nonnegative().optional();
const word = z.string().optional();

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
  Allstat: z.array(z.object({ 'Segment index': z.int(), Tuples: z.number().nonnegative() })).optional(),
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
  Settings: z.object({ Optimizer: word }).optional().catch(undefined),
  'Execution Time': amount,
});

const UNSHOWN = /^(?:Parent Relationship|Segments|Gang Type|Slice ID|(?:Startup|Total) Cost|Actual \w+ Time)$/;
const STRATEGIES: Record<string, string> = {
  'Aggregate Hashed': 'HashAggregate',
  'Aggregate Sorted': 'GroupAggregate',
  'Aggregate Mixed': 'MixedAggregate',
  'SetOp Hashed': 'HashSetOp',
};

export const isJsonPlan = (lines: Line[]): boolean => lines.some(({ text }) => /"Node Type"+\s*:/.test(text));

export function parseJsonPlan(lines: Line[]): PrintedPlan {
  const { value, line } = extractJson(lines);
  const plans: unknown[] = Array.isArray(value) ? value : [value];
  if (plans.length > 1) throw new PlanError(line, 'This JSON holds several plans. Give one plan at a time.');
  const read = <Schema extends z.ZodType>(schema: Schema, part: unknown): z.output<Schema> => {
    const { data, error } = schema.safeParse(part);
    if (!error) return data;
    const [issue] = error.issues;
    throw new PlanError(line, `This JSON is not what EXPLAIN prints. ${issue?.path.join('.')}: ${issue?.message}.`);
  };
  const plan = read(planSchema, plans[0]);
  let nodes = 0;
  let generation: 6 | 7 = 6;
  const visit = (part: unknown, depth: number): PrintedNode => {
    checkSize(++nodes, depth);
    const node = read(nodeSchema, part);
    if (node['Node Type'].endsWith(' Motion') && !(node.Senders && node.Receivers)) {
      throw new PlanError(line, 'A Motion in this JSON lacks its "Senders" or "Receivers".');
    }
    if (node['Parallel Aware'] !== undefined) generation = 7;
    return { ...toPrinted(node), children: node.Plans.map((child) => visit(child, depth + 1)) };
  };
  const root = visit(plan.Plan, 1);
  const optimizer = plan.Optimizer ?? plan.Settings?.Optimizer;
  return { format: 'json', root, generation, optimizer, executionMs: plan['Execution Time'], sliceMemory: [] };
}

/** The JSON among the prompts and row counts around it, and the line where it starts. */
function extractJson(lines: Line[]): { value: unknown; line: number | undefined } {
  let text = lines.map((line) => line.text).join('\n');
  // One CSV cell that spans all the lines.
  if (text.includes('""Node Type""')) text = text.replaceAll('""', '"');
  // Greenplum prints allstat with its braces and brackets swapped, which is not JSON.
  const swap = (bracket: string): string => ({ '{': '[', '[': '{', ']': '}', '}': ']' })[bracket] ?? bracket;
  text = text.replace(/"Allstat": *\{[^{}]*\}/g, (allstat) => allstat.replace(/[{[\]}]/g, swap));
  const lineAt = (offset: number): number | undefined => lines[text.slice(0, offset).split('\n').length - 1]?.number;

  const start = text.search(/(?:\[\s*)?\{\s*"[\w ]+"\s*:/);
  if (start < 0) throw new PlanError(lineAt(text.indexOf('"Node Type"')), 'The start of this JSON plan is missing.');
  const end = endOfValue(text, start);
  if (end === undefined) throw new PlanError(lines.at(-1)?.number, 'The JSON ends too early. The plan is cut off.');
  const another = text.indexOf('"Node Type"', end);
  if (another >= 0) throw new PlanError(lineAt(another), 'A second plan starts here. Give one plan at a time.');
  try {
    return { value: JSON.parse(text.slice(start, end)), line: lineAt(start) };
  } catch (error) {
    const [cause = '', position = 0] = (error as Error).message.split(/ in JSON at position (\d+)|, (?:\.\.\.)?"/);
    throw new PlanError(lineAt(start + Number(position)), `The JSON is broken here or below. ${cause}.`);
  }
}

function endOfValue(text: string, start: number): number | undefined {
  let [depth, inString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"' || character === '\n') inString = character === '"' && !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') checkSize(0, ++depth / 2 - 2);
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return undefined;
}

function toPrinted(node: JsonNode): Omit<PrintedNode, 'children'> {
  const { Senders: senders, Receivers: receivers, 'Plan Rows': estimated, 'Actual Rows': rows } = node;
  const name = node['Relation Name'] ?? node.Relation ?? node['Function Name'] ?? node['CTE Name'] ?? node.Alias;
  return {
    label: labelOf(node),
    relation: name && node.Schema ? `${node.Schema}.${name}` : name,
    alias: node.Alias === name ? undefined : node.Alias,
    motion: senders && receivers ? { senders, receivers } : undefined,
    slice: senders ? node.Slice : undefined,
    subplan: node['Subplan Name'],
    estimate: estimated === undefined ? undefined : { rows: estimated, width: node['Plan Width'] ?? 0 },
    actual: rows === undefined ? undefined : { rows, loops: node['Actual Loops'] ?? 1 },
    rowsBySegment: node.Allstat?.map((entry) => ({ worker: entry['Segment index'], rows: entry.Tuples })),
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
