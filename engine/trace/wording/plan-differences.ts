// Where GPORCA's plan, the first, and the Postgres planner's part, in words.
import type { MotionFacts } from '../motion-matching';
import type { JoinFacts, PlanDifferences } from '../plan-differences';
import { exchangeName } from './exchanges';
import { listed } from './lists';
import { OPTIMIZER_PHRASES } from './optimizers';

const TABLES_NAMED = 4;
const { gporca: GPORCA, postgres: PLANNER } = OPTIMIZER_PHRASES;

function tablesText(names: string[]): string {
  if (names.length === 0) return 'computed rows';
  const rest = names.length - TABLES_NAMED + 1;
  return listed(rest > 1 ? [...names.slice(0, TABLES_NAMED - 1), `${rest} more tables`] : names);
}

/** An input of several tables is bracketed, or "a and b to c and d" could be read in many ways. */
function inputText(tables: string[]): string {
  return tables.length > 1 ? `(${tablesText(tables)})` : tablesText(tables);
}

const meetingText = ({ inputs }: JoinFacts): string => inputs.map(inputText).join(' to ');

function wayText({ method, inputs }: JoinFacts): string {
  if (method === 'hash') return `builds its hash table from ${inputText(inputs[1])}`;
  return method === 'merge' ? 'merges them' : 'uses a nested loop';
}

export function motionText({ kind, tables, columns, aggregated }: MotionFacts): string {
  const rows = `${aggregated ? 'aggregates of ' : ''}${tablesText(tables)}`;
  return `${exchangeName('greenplum', kind)} of ${rows}${columns.length > 0 ? ` by ${listed(columns)}` : ''}`;
}

export function verdictText({ motions, joinOrder, joinWays }: PlanDifferences): string {
  if (motions.flat().length > 0) return 'The two plans have different Motions.';
  return joinOrder.flat().length + joinWays.length > 0
    ? 'The two plans have the same Motions, but join differently.'
    : 'The two plans agree in their Motions and joins.';
}

export function shareTexts({ shares }: PlanDifferences): string[] {
  return shares.flatMap((stored, at) =>
    stored.map(
      (tables) =>
        `Only ${at === 0 ? GPORCA : PLANNER} stores a result from ${tablesText(tables)}, and reads it back in several places.`,
    ),
  );
}

/** Of the join order it gives only the first parting, from which the later ones follow. */
export function joinTexts({ joinOrder: [[first], [second]], joinWays }: PlanDifferences): string[] {
  const ways = joinWays.map(
    ([one, other]) => `To join ${meetingText(one)}, ${GPORCA} ${wayText(one)}, and ${PLANNER} ${wayText(other)}.`,
  );
  if (first && second) {
    const order = `${GPORCA} joins ${meetingText(first)}, where ${PLANNER} joins ${meetingText(second)}`;
    return [`The join order differs: ${order}.`, ...ways];
  }
  const only = first ?? second;
  return only ? [`Only ${first ? GPORCA : PLANNER} joins ${meetingText(only)}.`, ...ways] : ways;
}
