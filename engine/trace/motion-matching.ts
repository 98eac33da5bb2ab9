// Finds the same Motion in two plans of one statement. GPORCA prints a table's name where the planner prints its alias.
import { readsShare, sourceTables, storeOf } from './shares';
import type { ExchangeKind, PlanNode, Trace } from './trace';
import { inputs, planNodes } from './tree';

/** What a Motion does, in terms that do not depend on the optimizer. */
export interface MotionFacts {
  node: PlanNode;
  kind: ExchangeKind;
  tables: string[];
  /** The columns in a Redistribute's key, without their table. */
  columns: string[];
  /** It carries the output of an aggregate, and not the rows themselves. */
  aggregated: boolean;
}

const LITERAL_OR_CAST = /'(?:[^']|'')*'|::(?:"[^"]*"|[a-z_][\w ]*)/gi;
const NAME = /("(?:[^"]|"")+"|[\p{L}_][\p{L}\p{N}_$]*)([.(]?)/gu;

/** The names that neither qualify another nor are called. */
export function columnsIn(expression: string): string[] {
  const names = [...expression.replace(LITERAL_OR_CAST, ' ').matchAll(NAME)];
  return names.flatMap(([, name = '', next]) => (next ? [] : name));
}

function isAggregated(node: PlanNode, root: PlanNode): boolean {
  const [input, other] = readsShare(node) ? [storeOf(node, root)] : inputs(node);
  if (!input || other || input.exchange) return false;
  return input.kind === 'aggregate' || isAggregated(input, root);
}

function motionsOf({ root }: Trace): MotionFacts[] {
  return planNodes(root).flatMap((node) => {
    if (!node.exchange) return [];
    const { kind, keys } = node.exchange;
    const columns = kind === 'hash' ? [...new Set(keys.flatMap(columnsIn))] : [];
    // The top Motion carries the statement's result, whichever way that was computed.
    const aggregated = node !== root && isAggregated(node, root);
    return [{ node, kind, tables: sourceTables(node, root), columns, aggregated }];
  });
}

/** Above a join, either side of its equality names the same value. */
function keyOf({ node, columns }: MotionFacts): string[] {
  const equalities = planNodes(node).flatMap(({ join }) => (join?.type === 'inner' ? join.keys : []));
  const pairs = equalities.map((sides) => sides.flatMap(columnsIn)).filter((pair) => pair.length === 2);
  const firstName = (column: string): string => {
    const equal = new Set([column]);
    for (const name of equal) for (const pair of pairs) if (pair.includes(name)) pair.forEach((one) => equal.add(one));
    return [...equal].sort()[0] ?? column;
  };
  return [...new Set(columns.map(firstName))].sort();
}

function identityOf(motion: MotionFacts): string {
  return JSON.stringify([motion.kind, motion.tables, keyOf(motion), motion.aggregated]);
}

/** The Motions of `trace` that have no counterpart in `other`. */
export function motionsOnlyIn(trace: Trace, other: Trace): MotionFacts[] {
  const unmatched = motionsOf(other).map(identityOf);
  return motionsOf(trace).filter((motion) => {
    const at = unmatched.indexOf(identityOf(motion));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

export function motionsDiffer(first: Trace, second: Trace): boolean {
  return motionsOnlyIn(first, second).length + motionsOnlyIn(second, first).length > 0;
}
