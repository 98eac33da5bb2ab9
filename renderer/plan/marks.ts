import type { Finding } from '../../engine/trace/findings';

/** The nodes that the plan picture flags. */
export function findingMarks(findings: Finding[]): Record<number, 'finding'> {
  return Object.fromEntries(findings.flatMap(({ nodes }) => nodes.map((node) => [node, 'finding'] as const)));
}
