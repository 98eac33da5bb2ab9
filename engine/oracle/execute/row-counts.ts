// PostgreSQL pulls rows through the CTEs only as they are needed, and its EXPLAIN ANALYZE tells how far each got.
import { END_OF_SCAN } from '../plan/compiler';

interface ExplainedNode {
  'Node Type': string;
  'Subplan Name'?: string;
  'Actual Rows': number;
  'Actual Loops': number;
  Alias?: string;
  Plans?: ExplainedNode[];
}

export interface RowCount {
  rows: number;
  executions: number;
  /** For a scan: how often it began, how often it reached the high-water mark, and the rows that it saw. */
  scan: { begun: number; finished: number; rows: number };
}

export const NEVER_RUN: RowCount = { rows: 0, executions: 0, scan: { begun: 0, finished: 0, rows: 0 } };

function find(node: ExplainedNode, test: (each: ExplainedNode) => boolean): ExplainedNode | undefined {
  if (test(node)) return node;
  return node.Plans?.filter((child) => !child['Subplan Name'])
    .map((child) => find(child, test))
    .find(Boolean);
}

function totalRows(node?: ExplainedNode): number {
  return node ? Math.round(node['Actual Rows'] * node['Actual Loops']) : 0;
}

/** The counts of each CTE, by its name. */
export function readRowCounts(explained: string): Map<string, RowCount> {
  const counts = new Map<string, RowCount>();
  const visit = (node: ExplainedNode): void => {
    const relation = /^CTE (\w+)/.exec(node['Subplan Name'] ?? '')?.[1];
    if (relation) {
      const table = find(node, (each) => /^(Sort|Index Scan|Index Only Scan|Seq Scan)$/.test(each['Node Type']));
      const end = find(node, ({ Alias }) => Alias?.startsWith(END_OF_SCAN) === true);
      const begun = table?.['Actual Loops'] ?? 0;
      const scan = { begun, finished: Math.min(begun, end?.['Actual Loops'] ?? 0), rows: totalRows(table) };
      counts.set(relation, { rows: totalRows(node), executions: node['Actual Loops'], scan });
    }
    node.Plans?.forEach(visit);
  };
  visit((JSON.parse(explained) as [{ Plan: ExplainedNode }])[0].Plan);
  return counts;
}
