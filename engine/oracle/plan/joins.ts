// Join order, and where each predicate is applied.
import { ora } from '../errors';
import { columnNames, references, type Join, type Operation, type Predicate } from './operations';

/** A FROM item. `outer` holds the predicates that mark it with `(+)`. */
export interface JoinInput {
  plan: Operation;
  outer: Predicate[];
  at: number;
}

function mentions(sql: string, names: Set<string>): boolean {
  return references(sql).some((name) => names.has(name));
}

function addCondition(join: Join, predicate: Predicate): void {
  const [left, right] = [columnNames(join.left), columnNames(join.right)];
  const only = (sql: string, side: Set<string>, other: Set<string>): boolean =>
    mentions(sql, side) && !mentions(sql, other) && !sql.includes('«');
  const sides = [predicate.sides, predicate.sides?.toReversed() as Predicate['sides']].find(
    (pair) => pair && only(pair[0].sql, left, right) && only(pair[1].sql, right, left),
  );
  if (sides) join.keys.push({ ...predicate, sides });
  else join.filters.push(predicate);
}

export function filtered(input: Operation, filters: Predicate[]): Operation {
  if (filters.length === 0) return input;
  return input.kind === 'filter'
    ? { ...input, filters: [...input.filters, ...filters] }
    : { kind: 'filter', input, filters };
}

/** Applies a predicate as early as it can be. */
export function restrict(plan: Operation, predicate: Predicate): Operation {
  if (plan.kind === 'scan') return { ...plan, filters: [...plan.filters, predicate] };
  if (plan.kind === 'project' && !plan.view && !mentions(predicate.sql, new Set(plan.fields.map(({ name }) => name)))) {
    return { ...plan, input: restrict(plan.input, predicate) };
  }
  // A random condition must be tried on each joined row.
  if (plan.kind !== 'join' || plan.type === 'full' || predicate.sql.includes('random'))
    return filtered(plan, [predicate]);
  if (!mentions(predicate.sql, columnNames(plan.right))) return { ...plan, left: restrict(plan.left, predicate) };
  if (plan.type !== 'inner') return filtered(plan, [predicate]);
  if (!mentions(predicate.sql, columnNames(plan.left))) return { ...plan, right: restrict(plan.right, predicate) };
  const join = { ...plan, keys: [...plan.keys], filters: [...plan.filters] };
  addCondition(join, predicate);
  return join;
}

export function join(type: Join['type'], left: Operation, right: Operation, on: Predicate[]): Operation {
  const plan: Join = { kind: 'join', type, left, right, keys: [], filters: [] };
  if (type === 'inner') return on.reduce<Operation>(restrict, plan);
  const preserved = columnNames(left);
  for (const predicate of on) {
    if (type === 'full' || mentions(predicate.sql, preserved)) addCondition(plan, predicate);
    else plan.right = restrict(plan.right, predicate);
  }
  return plan;
}

/** Joins a FROM list in its order, but takes an input with a join condition before one without. */
export function joinAll(inputs: JoinInput[], where: Predicate[]): Operation {
  const waiting = inputs.map((input) => ({ ...input, names: columnNames(input.plan) }));
  for (const { outer, at, names } of waiting) {
    const partners = waiting.filter(
      (other) => other.names !== names && outer.some(({ sql }) => mentions(sql, other.names)),
    );
    if (partners.length > 1) throw ora(1417, at);
  }
  let plan: Operation | undefined;
  while (waiting.length > 0) {
    const joined = plan ? columnNames(plan) : new Set<string>();
    const ready = waiting.filter(({ outer, names }) =>
      waiting.every((other) => other.names === names || !outer.some(({ sql }) => mentions(sql, other.names))),
    );
    const isLinked = ({ names, outer }: (typeof waiting)[number]): boolean =>
      [...where, ...outer].some(({ sql }) => mentions(sql, names) && mentions(sql, joined));
    const next = ready.find(isLinked) ?? ready[0];
    if (!next) throw ora(1416, waiting[0]?.at);
    waiting.splice(waiting.indexOf(next), 1);
    // A `(+)` that joins to no other table is an ordinary condition.
    const isOuter = next.outer.some(({ sql }) => mentions(sql, joined));
    plan = plan
      ? join(isOuter ? 'left' : 'inner', plan, next.plan, next.outer)
      : next.outer.reduce(restrict, next.plan);
  }
  if (!plan) throw ora(903);
  return where.reduce(restrict, plan);
}
