import { inputsOf, type Distribution, type Operation } from '../plan/operations';
import type { Hint } from '../sql/query-syntax';
import type { Degree } from '../sql/statement-syntax';

function degreeOf({ name }: Hint, word?: string): Degree {
  if (name !== 'PARALLEL') return 1;
  return /^\d+$/.test(word ?? '') ? Math.max(1, Number(word)) : 'default';
}

function parallelHints(hints: Hint[]): Hint[] {
  return hints.filter(({ name }) => /^(NO_?)?PARALLEL$/.test(name));
}

/** A hint must name a table as the statement does: by its alias, if it has one. */
export function hintedDegree(hints: Hint[], alias: string): Degree | undefined {
  const hint = parallelHints(hints).find(({ words }) => words[0] === alias.toUpperCase());
  return hint && degreeOf(hint, hint.words[1]);
}

/** PARALLEL or PARALLEL(n) without a table, which holds for the whole statement. */
export function statementDegree(hints: Hint[]): Degree | undefined {
  const hint = parallelHints(hints).find(
    ({ words }) => words.length <= 1 && /^(\d+|DEFAULT|AUTO|)$/.test(words[0] ?? ''),
  );
  return hint && degreeOf(hint, hint.words[0]);
}

export function hasHint(hints: Hint[], name: string): boolean {
  return hints.some((hint) => hint.name === name);
}

function isDistribution(word?: string): word is Distribution {
  return word === 'HASH' || word === 'BROADCAST' || word === 'NONE';
}

/** PQ_DISTRIBUTE(inner outer_distribution inner_distribution) makes its table the probe side of the join that takes it in. */
export function applyDistributionHints(plan: Operation, hints: Hint[]): void {
  const scans = (side: Operation, alias?: string): boolean =>
    side.kind === 'scan'
      ? side.alias.toUpperCase() === alias
      : side.kind !== 'join' && inputsOf(side).some((input) => scans(input, alias));
  if (plan.kind === 'filter') applyDistributionHints(plan.input, hints);
  if (plan.kind !== 'join') return;
  for (const {
    name,
    words: [alias, build, probing],
  } of hints) {
    const probe = scans(plan.right, alias) ? 'right' : scans(plan.left, alias) ? 'left' : undefined;
    const applies = name === 'PQ_DISTRIBUTE' && plan.keys.length > 0 && plan.type !== 'not-in';
    if (applies && probe && isDistribution(build) && isDistribution(probing)) plan.hinted = { probe, build, probing };
  }
  for (const input of inputsOf(plan)) applyDistributionHints(input, hints);
}
