// What GPORCA does to a FROM clause before it searches: it simplifies outer joins, and adds the conditions that follow
// from the others.
import { sourcesOf, type FromTree, type Join, type Source } from '../binder/query';
import { BOOLEAN, call, columnsOf, conjuncts, contains, identity, unlabelled } from '../executor/expression';
import type { Call, Column, Constant, Expr } from '../executor/expression';
import { asRestriction, isHashable, joinedBy } from '../planning/conditions';
import { contradict } from '../planning/contradictions';
import { equality } from '../planning/equivalences';
import { nullTested, ownersOf, requiredSources } from '../planning/outer-joins';
import { EqualColumns, equatedColumns } from './equal-columns';

const FALSE: Constant = { kind: 'constant', sql: 'false', value: 'f', type: BOOLEAN };
/** The tests for NULL that an EXISTS adds. They come too late to simplify a FULL JOIN. */
const presenceTests = new WeakSet<Expr>();

export function normalized(tree: FromTree): FromTree {
  return simplified(inferred(simplified(tree, []), []), []);
}

function readsOnly(tree: FromTree): (condition: Expr) => boolean {
  const owners = ownersOf(tree);
  return (condition) => columnsOf(condition).every((column) => owners.has(column));
}

function rejectsNullsOf(tree: FromTree, conditions: Expr[]): boolean {
  const owners = ownersOf(tree);
  return conditions.some((condition) => requiredSources(condition, owners).length > 0);
}

/**
 * A LEFT JOIN is an inner one if a condition directly above it rejects its NULL rows. GPORCA looks less far than the
 * Postgres planner: not through a second outer join, and at a FULL JOIN only to the left.
 */
function simplified(tree: FromTree, above: Expr[], beside: Expr[] = []): FromTree {
  if (tree.kind === 'source') return tree;
  if (tree.kind === 'product' || tree.type === 'inner') {
    const all = [
      ...above,
      ...(tree.kind === 'product' && tree.items.length === 1 ? beside : []),
      ...(tree.kind === 'product' ? tree.where : tree.on),
    ];
    const part = (item: FromTree): FromTree => simplified(item, all.filter(readsOnly(item)), all);
    return tree.kind === 'product'
      ? { ...tree, items: tree.items.map(part) }
      : { ...tree, left: part(tree.left), right: part(tree.right) };
  }
  const { type, left, right, on } = tree;
  // A filter that has to wait for its result stands between it and the join above.
  const adjacent = above.every(readsOnly(left)) ? beside : [];
  if (type === 'left' && rejectsNullsOf(right, [...above, ...adjacent]))
    return simplified({ ...tree, type: 'inner' }, above, beside);
  const written = above.filter((condition) => !presenceTests.has(condition));
  if (type === 'full' && rejectsNullsOf(left, written)) return simplified({ ...tree, type: 'left' }, above, beside);
  if (type === 'full') return { ...tree, left: simplified(left, []), right: simplified(right, []) };
  // Until GPORCA makes a join of it, a subquery is a filter on what it reads.
  const filter = tree.subquery ? [call('', columnsOf(...on).filter(readsOnly(left)), BOOLEAN)] : [];
  return {
    ...tree,
    left: simplified(left, [...above.filter(readsOnly(left)), ...filter], tree.subquery ? [...above, ...beside] : []),
    right: simplified(right, type === 'not-in' ? [] : on.filter(readsOnly(right))),
  };
}

/** The conditions that every row of a tree meets. */
function factsOf(tree: FromTree): Expr[] {
  if (tree.kind === 'source') return [];
  if (tree.kind === 'product') return [...tree.items.flatMap(factsOf), ...tree.where];
  if (tree.type === 'inner') return [...factsOf(tree.left), ...factsOf(tree.right), ...tree.on];
  return tree.type === 'full' ? [] : factsOf(tree.left);
}

/** `above` are conditions that a row must meet to matter. Adding what follows from them changes no result. */
function inferred(tree: FromTree, above: Expr[], joinedAbove = false): FromTree {
  if (tree.kind === 'source') return tree;
  if (tree.kind === 'join' && tree.type !== 'inner') return inferredAcross(tree, above);
  const own = factsOf(tree);
  const facts = [...own, ...above];
  // Inner joins are one join of all their inputs, so only the topmost adds anything.
  const added = joinedAbove ? [] : consequences(tree, own, facts);
  const part = (item: FromTree): FromTree => inferred(item, [...facts, ...added], true);
  if (tree.kind === 'product') return { ...tree, items: tree.items.map(part), where: [...tree.where, ...added] };
  return { ...tree, left: part(tree.left), right: part(tree.right), on: [...tree.on, ...added] };
}

function consequences(tree: FromTree, own: Expr[], facts: Expr[]): Expr[] {
  const owners = ownersOf(tree);
  const equal = new EqualColumns(own.filter(readsOnly(tree)));
  const pairs = equal.classes.flatMap((members) =>
    members.flatMap((one, at) =>
      members.slice(at + 1).flatMap((other) => (owners.get(one) === owners.get(other) ? [] : equality(one, other))),
    ),
  );
  const implied = [...pairs, ...carried(facts, equal), ...own.flatMap((fact) => ofEachArm(fact, owners))];
  return contradict([...own, ...implied]) ? [FALSE] : withoutKnown(implied, facts);
}

function withoutKnown(conditions: Expr[], known: Expr[]): Expr[] {
  const key = (condition: Expr): string =>
    equatedColumns(condition)?.map(identity).sort().join() ?? identity(condition);
  const seen = new Set(known.map(key));
  return conditions.filter((condition) => !seen.has(key(condition)) && seen.add(key(condition)));
}

/** Conditions cross a LEFT JOIN from left to right, and an EXISTS both ways. They do not cross an IN. */
function inferredAcross(join: Join, above: Expr[]): FromTree {
  const { type, left, right, on, subquery } = join;
  if (type === 'full') return { ...join, left: inferred(left, []), right: inferred(right, []) };
  const [ofLeft, ofRight] = [[...factsOf(left), ...above], factsOf(right)];
  const equal = new EqualColumns([...factsOf(left), ...on]);
  const crosses = type === 'left' || subquery === 'exists';
  const toRight = crosses
    ? withoutKnown(carried(ofLeft.filter(readsOnly(left)), equal).filter(readsOnly(right)), [...on, ...ofRight])
    : [];
  const toLeft =
    type === 'semi' && crosses ? withoutKnown(carried(ofRight, equal).filter(readsOnly(left)), ofLeft) : [];

  const constrained = [...ofLeft, ...toLeft].flatMap((fact) => equatedColumns(fact) ?? restrictedColumn(fact) ?? []);
  const keys = type === 'semi' && crosses ? on.flatMap((condition) => equatedColumns(condition) ?? []) : [];
  const present = [...new Set(keys)].filter((key) => readsOnly(left)(key) && !constrained.includes(key)).map(isPresent);
  const filtered = (item: FromTree, where: Expr[]): FromTree =>
    where.length > 0 ? { kind: 'product', items: [item], where } : item;
  return {
    ...join,
    left: inferred(
      filtered(left, type === 'semi' && crosses && contradict([...ofRight, ...on]) ? [FALSE] : [...toLeft, ...present]),
      above,
    ),
    right: inferred(
      filtered(right, crosses && contradict([...ofLeft.filter(readsOnly(left)), ...on]) ? [FALSE] : toRight),
      on.filter(readsOnly(right)),
    ),
  };
}

function isPresent(column: Column): Call {
  const test = call('(NOT $1)', [call('($1 IS NULL)', [column], BOOLEAN, { form: 'is-null' })], BOOLEAN, {
    form: 'not',
  });
  presenceTests.add(test);
  return test;
}

/** The column that a condition compares with constants. */
function restrictedColumn(condition: Expr): Column | undefined {
  if (condition.kind !== 'call') return undefined;
  if (condition.form === 'or') {
    const [first, ...others] = condition.args.flatMap(conjuncts).map(restrictedColumn);
    return others.every((other) => other === first) ? first : undefined;
  }
  const { subject, constant } = asRestriction(condition) ?? {};
  const column = subject && unlabelled(subject);
  const comparison = condition.operator?.comparison && condition.form !== 'distinct' && !constant?.stable;
  return comparison && column?.kind === 'column' && !nullTested(condition) ? column : undefined;
}

/** `a < 5` for each column that equals `a`. */
function carried(facts: Expr[], equal: EqualColumns): Expr[] {
  return facts.flatMap((fact) => {
    const column = restrictedColumn(fact);
    const moved = (part: Expr, to: Column): Expr =>
      unlabelled(part) === column
        ? to
        : part.kind === 'call'
          ? { ...part, args: part.args.map((arg) => moved(arg, to)) }
          : part;
    return column
      ? equal
          .of(column)
          .slice(1)
          .map((other) => moved(fact, other))
      : [];
  });
}

/** If each arm of an OR has a condition on one table, their OR can filter that table before the join. */
function ofEachArm(condition: Expr, owners: Map<Column, Source>): Expr[] {
  if (
    condition.kind !== 'call' ||
    condition.form !== 'or' ||
    contains(condition, 'volatile') ||
    contains(condition, 'subquery')
  )
    return [];
  const sources = [...new Set(columnsOf(condition).flatMap((column) => owners.get(column) ?? []))];
  return (sources.length > 1 ? sources : []).flatMap((source) => {
    const arms = condition.args.map((arm) =>
      conjuncts(arm).filter((part) => columnsOf(part).length > 0 && readsOnly(source)(part)),
    );
    return arms.some((arm) => arm.length === 0)
      ? []
      : joinedBy(
          'or',
          arms.map((arm) => joinedBy('and', arm)),
        );
  });
}

/** GPORCA can run a FULL JOIN only as a merge join, which needs equalities of plain columns of one type. */
export function hasUnmergeableJoin(tree: FromTree): boolean {
  if (tree.kind !== 'join') return tree.kind === 'product' && tree.items.some(hasUnmergeableJoin);
  const merges = (condition: Expr): boolean =>
    isHashable(condition) &&
    condition.args.every((arg) => arg.kind === 'column' && arg.type.oid === condition.args[0].type.oid) &&
    [tree.left, tree.right].every((side) => sourcesOf(side).length > 0 && condition.args.some(readsOnly(side)));
  return (
    (tree.type === 'full' && !(tree.on.length > 0 && tree.on.every(merges))) ||
    [tree.left, tree.right].some(hasUnmergeableJoin)
  );
}
