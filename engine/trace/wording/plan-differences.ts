// Where GPORCA's plan, the first, and the Postgres planner's part, in words.
import type { MotionFacts } from '../motion-matching';
import type { JoinFacts, PlanDifferences } from '../plan-differences';
import { exchangeName } from './exchanges';
import { listed } from './lists';
import { tablesText } from './mentions';
import { OPTIMIZER_PHRASES } from './optimizers';
import { t } from './plan-differences-messages';

const TABLES_NAMED = 4;

/** The Russian is in the genitive, and so are the inputs and meetings that are made of it. */
function sourcesText(names: string[]): string {
  if (names.length === 0) return t('computed rows');
  const shown = names.length > TABLES_NAMED ? names.slice(0, TABLES_NAMED - 1) : names;
  return tablesText({ names: shown, more: names.length - shown.length });
}

/** An input of several tables is bracketed, or "a and b to c and d" could be read in many ways. */
function inputText(tables: string[]): string {
  return tables.length > 1 ? t('({tables})', { tables: sourcesText(tables) }) : sourcesText(tables);
}

function meetingText({ inputs: [first, second] }: JoinFacts): string {
  return t('{first} to {second}', { first: inputText(first), second: inputText(second) });
}

function wayText({ method, inputs }: JoinFacts): string {
  if (method === 'hash') return t('builds its hash table from {input}', { input: inputText(inputs[1]) });
  return method === 'merge' ? t('merges them') : t('uses a nested loop');
}

export function motionText({ kind, tables, columns, aggregated }: MotionFacts): string {
  const motion = exchangeName('greenplum', kind);
  const rows = aggregated ? t('aggregates of {tables}', { tables: sourcesText(tables) }) : sourcesText(tables);
  return columns.length > 0
    ? t('{motion} of {rows} by {columns}', { motion, rows, columns: listed(columns) })
    : t('{motion} of {rows}', { motion, rows });
}

export function verdictText({ motions, joinOrder, joinWays }: PlanDifferences): string {
  if (motions.flat().length > 0) return t('The two plans have different Motions.');
  return joinOrder.flat().length + joinWays.length > 0
    ? t('The two plans have the same Motions, but join differently.')
    : t('The two plans agree in their Motions and joins.');
}

export function shareTexts({ shares }: PlanDifferences): string[] {
  return shares.flatMap((stored, at) =>
    stored.map((tables) =>
      t('only one stores', {
        optimizer: OPTIMIZER_PHRASES[at === 0 ? 'gporca' : 'postgres'],
        tables: sourcesText(tables),
      }),
    ),
  );
}

/** Of the join order it gives only the first parting, from which the later ones follow. */
export function joinTexts({ joinOrder: [[first], [second]], joinWays }: PlanDifferences): string[] {
  const ways = joinWays.map(([one, other]) =>
    t('To join {meeting}, GPORCA {first}, and the Postgres planner {second}.', {
      meeting: meetingText(one),
      first: wayText(one),
      second: wayText(other),
    }),
  );
  if (first && second) {
    return [t('join order', { first: meetingText(first), second: meetingText(second) }), ...ways];
  }
  const only = first ?? second;
  if (!only) return ways;
  const optimizer = OPTIMIZER_PHRASES[first ? 'gporca' : 'postgres'];
  return [t('Only {optimizer} joins {meeting}.', { optimizer, meeting: meetingText(only) }), ...ways];
}
