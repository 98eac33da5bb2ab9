// An outer join becomes an inner one if a condition above it throws its NULL rows away, an anti join if it keeps only
// those, and nothing at all if it can change no row.
import { conditionsOf, sourcesOf, type FromTree, type Join, type Source } from '../binder/query';
import { columnsOf, strictColumns, unlabelled, type Column, type Expr } from '../executor/expression';
import { isHashable } from './conditions';

/** What the conditions above a subtree demand of its rows. */
interface Demands {
  present: Source[];
  absent: Column[];
}

const NONE: Demands = { present: [], absent: [] };

export function ownersOf(tree: FromTree): Map<Column, Source> {
  return new Map(sourcesOf(tree).flatMap((source) => [...source.columns.values()].map((column) => [column, source])));
}

/** The columns whose being NULL keeps a condition from being true. An OR has none. */
export function rejectedNulls(condition: Expr): Column[] {
  if (condition.kind !== 'call') return strictColumns(condition);
  const [first, second] = condition.args as [Expr, Expr?];
  if (condition.form === 'and') return condition.args.flatMap(rejectedNulls);
  if (condition.form === 'not' && first.kind === 'call' && first.form === 'is-null')
    return first.args.flatMap(strictColumns);
  const hasElements = second?.kind === 'constant' && second.value !== '{}';
  const tests =
    condition.operator?.comparison && (condition.form === 'any' || (condition.form === 'all' && hasElements));
  return strictColumns(tests || condition.form === 'is-not-null' ? first : condition);
}

/** The sources whose row of NULLs fails a condition. */
export function requiredSources(condition: Expr, owners: Map<Column, Source>): Source[] {
  if (condition.kind !== 'call' || (condition.form !== 'or' && condition.form !== 'and')) {
    return rejectedNulls(condition).flatMap((column) => owners.get(column) ?? []);
  }
  const branches = condition.args.map((arg) => requiredSources(arg, owners));
  return condition.form === 'and'
    ? branches.flat()
    : branches.reduce((all, each) => all.filter((source) => each.includes(source)));
}

export function nullTested(condition: Expr): Column | undefined {
  const [subject] = condition.kind === 'call' && condition.form === 'is-null' ? condition.args : [];
  return subject?.kind === 'column' ? subject : undefined;
}

export function reduceOuterJoins(root: FromTree): FromTree {
  const owners = ownersOf(root);
  const adding = (conditions: Expr[], { present, absent }: Demands): Demands => ({
    present: [...present, ...conditions.flatMap((condition) => requiredSources(condition, owners))],
    absent: [...absent, ...conditions.flatMap((condition) => nullTested(condition) ?? [])],
  });

  const reduce = (tree: FromTree, upper: Demands): FromTree => {
    if (tree.kind === 'source') return tree;
    if (tree.kind === 'product')
      return { ...tree, items: tree.items.map((item) => reduce(item, adding(tree.where, upper))) };
    let { type, left, right } = tree;
    const required = (side: FromTree): boolean => sourcesOf(side).some((source) => upper.present.includes(source));
    if (type === 'full' && required(right) && !required(left)) [left, right] = [right, left];
    if (type === 'full' && required(left)) type = 'left';
    if (type === 'left' && required(right)) type = 'inner';
    // Among equally cheap orders, the one in which the tables were written wins.
    if (type === 'inner' && tree.flipped) [left, right] = [right, left];
    const nullable = ownersOf(right);
    const unmatchedOnly = tree.on
      .flatMap(rejectedNulls)
      .some((column) => nullable.has(column) && upper.absent.includes(column));
    if (type === 'left' && unmatchedOnly) type = 'anti';

    const filters = type === 'inner' || type === 'semi';
    const own = adding(tree.on, filters ? upper : NONE);
    const forLeft = filters ? own : type === 'full' ? NONE : upper;
    const forRight = type === 'full' || type === 'not-in' ? NONE : own;
    return { ...tree, type, left: reduce(left, forLeft), right: reduce(right, forRight) };
  };
  return reduce(root, NONE);
}

/** Drops each LEFT JOIN that finds at most one row of a table which nothing else reads. */
export function removeUselessJoins(root: FromTree, used: Column[]): FromTree {
  const conditions = conditionsOf(root);
  const useless = ({ type, right, on }: Join): boolean => {
    if (type !== 'left' || right.kind !== 'source' || right.origin.kind !== 'table') return false;
    const { uniqueIndexes, hasChildren } = right.origin.table;
    if (uniqueIndexes.length === 0 || hasChildren) return false;
    const own = ownersOf(right);
    const reads = (...exprs: Expr[]): boolean => columnsOf(...exprs).some((column) => own.has(column));
    const fixed = on.filter(isHashable).flatMap(({ args: [a, b] }) => (reads(a) ? (reads(b) ? [] : [a]) : [b]));
    const isFixed = (number: number): boolean => fixed.some((expr) => unlabelled(expr) === right.columns.get(number));
    const unique = uniqueIndexes.some(
      ({ columns, partial }) => !partial && columns.every((number) => number > 0 && isFixed(number)),
    );
    return unique && !reads(...used, ...conditions.filter((condition) => !on.includes(condition)));
  };
  const prune = (tree: FromTree): FromTree => {
    if (tree.kind === 'source') return tree;
    if (tree.kind === 'product') return { ...tree, items: tree.items.map(prune) };
    return useless(tree) ? prune(tree.left) : { ...tree, left: prune(tree.left), right: prune(tree.right) };
  };
  const pruned = prune(root);
  return sourcesOf(pruned).length < sourcesOf(root).length ? removeUselessJoins(pruned, used) : root;
}
