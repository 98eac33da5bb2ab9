// EXPLAIN (FORMAT JSON), with Greenplum 6's keys.
import { COORDINATOR, type PlanNode } from '../../trace/trace';
import { kilobytes, OPTIMIZER, type ExplainOptions } from './text';
import type { Report } from './trace';

const STRATEGIES: Record<string, string> = { Aggregate: 'Plain', HashAggregate: 'Hashed', GroupAggregate: 'Sorted' };
const LISTS = ['Sort Key', 'Group Key', 'Merge Key'];

export function explainJson(report: Report, options: ExplainOptions): string {
  const { trace, statementBytes } = report;
  const statement = {
    Plan: toJson(trace.root, report, options),
    'Statement statistics': options.analyze ? { 'Memory used': kilobytes(statementBytes) } : undefined,
    Fallback: trace.fallback,
    Unsafe: trace.unsafe,
    Settings: { Optimizer: OPTIMIZER },
  };
  return JSON.stringify([statement], null, 2);
}

function typeOf({ kind, label }: PlanNode): Record<string, string | undefined> {
  const [, method, type] = /^(Hash|Merge|Nested Loop) ?(.*?)(?: ?Join)?$/.exec(label) ?? [];
  if (kind === 'join')
    return { 'Node Type': method === 'Nested Loop' ? method : `${method} Join`, 'Join Type': type || 'Inner' };
  if (kind === 'write') return { 'Node Type': 'ModifyTable', Operation: label };
  return { 'Node Type': STRATEGIES[label] ? 'Aggregate' : label.replace(/ \d+:\d+$/, ''), Strategy: STRATEGIES[label] };
}

function toJson(node: PlanNode, report: Report, options: ExplainOptions, relationship?: string): object {
  const { step, memory } = report.extras.get(node) ?? {};
  const heading = node.subplan;
  const { estimate, actual, exchange } = node;
  const gang = step?.slice.workers.filter((worker) => worker !== COORDINATOR) ?? [];
  const inputs = node.children.filter((child) => !child.subplan);
  const role = (child: PlanNode): string | undefined =>
    node.kind === 'append' || node.kind === 'write' ? 'Member' : ['Outer', 'Inner'][inputs.indexOf(child)];
  const spilling = memory?.wanted.filter(({ bytes }) => bytes > memory.quota).length;
  return {
    ...typeOf(node),
    Senders: exchange?.senders,
    Receivers: exchange?.receivers,
    'Parent Relationship': heading?.split(' ')[0] ?? relationship,
    'Subplan Name': heading,
    Slice: node.slice,
    Segments: gang.length,
    'Gang Type': gang.length === 0 ? 'unallocated' : node.slice === 0 ? 'primary writer' : 'primary reader',
    'Relation Name': node.relation,
    Alias: node.alias,
    ...(options.costs && {
      'Startup Cost': Number(step?.path.startup.toFixed(2)),
      'Total Cost': Number(step?.path.cost.toFixed(2)),
      // Unlike the text form, this counts the rows of all segments.
      'Plan Rows': Math.round(step?.path.rows ?? 0),
      'Plan Width': estimate?.width,
    }),
    ...(options.analyze && { 'Actual Rows': actual?.busiestRows, 'Actual Loops': actual?.executions }),
    ...Object.fromEntries(
      node.details.map(({ name, value }) => [name, LISTS.includes(name) ? value.split(/, (?![^(]*\))/) : value]),
    ),
    ...(options.analyze &&
      memory && {
        'Peak Memory Usage': kilobytes(Math.min(actual?.memoryBytes ?? 0, memory.quota)),
        'Workfile Spilling': spilling,
      }),
    Alternatives: options.alternatives ? node.alternatives : undefined,
    Plans:
      node.children.length > 0 ? node.children.map((child) => toJson(child, report, options, role(child))) : undefined,
  };
}
