// A FROM clause taken apart, as in PostgreSQL's initsplan.c: which tables each condition needs, and which join orders
// keep the meaning of the outer, semi and anti joins.
import { sourcesOf, type FromTree, type Join, type Source } from '../binder/query';
import { columnsOf, contains, identity, type Column, type Expr } from '../executor/expression';
import { isHashable } from './conditions';
import { equality, Equivalences } from './equivalences';
import { nullTested, ownersOf, requiredSources } from './outer-joins';
import { isOneTable, overlap, within, type Tables } from './tables';

interface Clause {
  expr: Expr;
  /** It applies at the first scan or join that has all of these. */
  needs: Tables;
  /** Part of an outer join's ON, so it decides on partners rather than on rows. */
  matches: boolean;
}

/** Any join but an inner one. */
export interface SpecialJoin {
  type: Exclude<Join['type'], 'inner'>;
  /** The two sides as written. */
  left: Tables;
  right: Tables;
  /** What each side must have at least before the join can be made. */
  leastLeft: Tables;
  leastRight: Tables;
  /** Its condition fails on a left row of NULLs. */
  strict: boolean;
  /** A filter waits on it, so joins above may not slip below it. */
  pinned: boolean;
  on: Expr[];
}

export class JoinGraph {
  readonly sources: Source[];
  readonly clauses: Clause[] = [];
  readonly specials: SpecialJoin[] = [];
  readonly equivalences = new Equivalences();
  /** For each column, the tables that must be joined before it can be dropped. */
  private readonly neededBy = new Map<Column, Tables>();
  private readonly reads = new Map<Expr, Tables>();
  private readonly owners: Map<Column, Source>;
  private readonly bits: Map<Source, Tables>;

  /** `infers` is what follows from equalities: nothing, other equalities, or also comparisons with constants. */
  constructor(
    tree: FromTree,
    used: Column[],
    private readonly infers: 'none' | 'equalities' | 'comparisons',
  ) {
    this.sources = sourcesOf(tree);
    tellApart(this.sources);
    this.owners = ownersOf(tree);
    this.bits = new Map(this.sources.map((source, at) => [source, 1n << BigInt(at)]));
    this.need(used, -1n);
    this.takeApart(tree);
    this.fixOuterJoinKeys();
    for (const { members, tables } of this.equivalences.classes)
      this.need(
        members.map(({ expr }) => expr),
        tables,
      );
    for (const { expr, needs } of infers === 'comparisons' ? [...this.clauses] : []) {
      if (!isOneTable(needs)) continue;
      for (const { table, filter } of this.equivalences.implied(expr)) {
        const known = this.clauses.some((clause) => identity(clause.expr) === identity(filter));
        if (!known) this.clauses.push({ expr: filter, needs: table, matches: false });
      }
    }
  }

  bitOf(source: Source | undefined): Tables {
    return (source && this.bits.get(source)) ?? 0n;
  }

  /** Columns of an enclosing query belong to no table here. */
  tablesOf(...exprs: Expr[]): Tables {
    return exprs.reduce((all, expr) => {
      const known =
        this.reads.get(expr) ??
        columnsOf(expr).reduce((tables, column) => tables | this.bitOf(this.owners.get(column)), 0n);
      this.reads.set(expr, known);
      return all | known;
    }, 0n);
  }

  filtersFor(table: Tables): Expr[] {
    const own = this.clauses.filter(({ needs }) => needs === table).map(({ expr }) => expr);
    return [...own, ...this.equivalences.filtersFor(table)];
  }

  isNeededBeyond(column: Column, tables: Tables): boolean {
    return !within(this.neededBy.get(column) ?? 0n, tables);
  }

  /** The tables that the joins made within a set have filled with NULLs. */
  nulledIn(tables: Tables): Tables {
    return this.specials.reduce((nulled, { type, leastLeft, leastRight, right }) => {
      if (type === 'semi' || !within(leastLeft | leastRight, tables)) return nulled;
      return nulled | right | (type === 'full' ? leastLeft : 0n);
    }, 0n);
  }

  /** The tables that semi joins within a set have used up. Their columns are gone. */
  consumedIn(tables: Tables): Tables {
    return this.specials.reduce(
      (gone, { type, leastLeft, right }) =>
        type === 'semi' && within(leastLeft | right, tables) ? gone | right : gone,
      0n,
    );
  }

  private need(exprs: Expr[], tables: Tables): void {
    for (const column of columnsOf(...exprs)) this.neededBy.set(column, (this.neededBy.get(column) ?? 0n) | tables);
  }

  /** `inner` are the tables that take part in an inner join. */
  private takeApart(tree: FromTree): { all: Tables; inner: Tables } {
    if (tree.kind === 'source') return { all: this.bitOf(tree), inner: 0n };
    const parts = (tree.kind === 'join' ? [tree.left, tree.right] : tree.items).map((part) => this.takeApart(part));
    const all = parts.reduce((tables, part) => tables | part.all, 0n);
    const inner = parts.reduce((tables, part) => tables | part.inner, 0n);
    if (tree.kind === 'product' || tree.type === 'inner') {
      for (const condition of tree.kind === 'join' ? tree.on : tree.where) this.addFilter(condition, all);
      return { all, inner: parts.length > 1 ? all : inner };
    }

    const [left = 0n, right = 0n] = parts.map((part) => part.all);
    const special = this.constrain(tree.type, tree.on, left, right, inner);
    const needs = special.leastLeft | special.leastRight;
    for (const expr of tree.on) {
      const reads = this.tablesOf(expr);
      // A condition on the nullable side alone may as well filter that side.
      if (tree.type === 'semi' || (tree.type !== 'full' && reads !== 0n && !overlap(reads, left)))
        this.addFilter(expr, all);
      else {
        this.clauses.push({ expr, needs, matches: true });
        this.need([expr], needs);
      }
    }
    this.specials.push(special);
    return { all, inner };
  }

  private constrain(type: SpecialJoin['type'], on: Expr[], left: Tables, right: Tables, inner: Tables): SpecialJoin {
    const special = { type, on, left, right, leastLeft: left, leastRight: right, strict: false, pinned: false };
    if (type === 'full') return special;
    const reads = this.tablesOf(...on);
    const required = on
      .flatMap((expr) => requiredSources(expr, this.owners))
      .reduce((tables, source) => tables | this.bitOf(source), 0n);
    let [leastLeft, leastRight] = [reads & left, type === 'left' ? (reads | inner) & right : right];
    for (const lower of this.specials) {
      const whole = lower.left | lower.right;
      const readsNullable = overlap(reads, lower.right);
      if (within(whole, left)) {
        const commutes =
          lower.type !== 'full' &&
          (!readsNullable || (type === 'left' && lower.type === 'left' && overlap(required, lower.leastRight)));
        if (!commutes) leastLeft |= whole;
      } else if (within(whole, right)) {
        const commutes =
          lower.type === 'left' && !readsNullable && overlap(reads, lower.leastLeft) && lower.strict && !lower.pinned;
        if (!commutes) leastRight |= whole;
      }
    }
    return {
      ...special,
      leastLeft: leastLeft || left,
      leastRight: leastRight || right,
      strict: overlap(required, left),
    };
  }

  /** A filter goes as low as it can, but not below an outer join that may put NULLs in its columns. */
  private addFilter(expr: Expr, scope: Tables): void {
    if (expr.kind === 'constant' && expr.value === 't') return;
    const [reads, tested] = [this.tablesOf(expr), nullTested(expr)];
    if (tested && this.specials.some(({ type, right }) => type === 'anti' && overlap(reads, right))) return;

    let needs = reads || scope;
    let delayed = false;
    for (let before = 0n; before !== needs;) {
      before = needs;
      for (const lower of this.specials) {
        if (!overlap(needs, lower.leastRight | (lower.type === 'full' ? lower.leastLeft : 0n))) continue;
        needs |= lower.leastLeft | lower.leastRight;
        lower.pinned = delayed = true;
      }
    }
    this.need([expr], needs);
    if (delayed || this.infers === 'none' || !this.addEquality(expr))
      this.clauses.push({ expr, needs, matches: false });
  }

  private addEquality(expr: Expr): boolean {
    if (!isHashable(expr) || contains(expr, 'volatile') || contains(expr, 'subquery')) return false;
    const [left, right] = expr.args[0].kind === 'constant' ? [expr.args[1], expr.args[0]] : expr.args;
    const isMember = (side: Expr): boolean =>
      isOneTable(this.tablesOf(side)) && columnsOf(side).every((column) => this.owners.has(column));
    // Members of a class are compared with each other in new pairs, which must not change the collation or the operator.
    const interchangeable =
      expr.operator?.name === '=' && !/COLLATE/.test(identity(expr)) && identity(left) !== identity(right);
    if (!interchangeable || !isMember(left)) return false;
    const member = { expr: left, table: this.tablesOf(left) };
    if (right.kind === 'constant' && right.value !== null) this.equivalences.add(member, right);
    else if (isMember(right)) this.equivalences.add(member, { expr: right, table: this.tablesOf(right) });
    else return false;
    return true;
  }

  /** If a LEFT JOIN's key is a constant on the left, only rows with that constant can match on the right. */
  private fixOuterJoinKeys(): void {
    for (const special of this.specials.filter(({ type }) => type === 'left' || type === 'anti')) {
      for (const { args } of special.on.filter(isHashable)) {
        const [outer, inner] = within(this.tablesOf(args[0]), special.left) ? args : [args[1], args[0]];
        const [constant] = this.equivalences.of(outer)?.constants ?? [];
        const [from, to] = [this.tablesOf(outer), this.tablesOf(inner)];
        const plain = !overlap(from, this.nulledIn(special.left)) && !overlap(to, this.nulledIn(special.right));
        if (constant && plain && within(from, special.left) && within(to, special.right))
          this.addEquality(equality(inner, constant));
      }
    }
  }
}

/** The lab names subqueries that became joins all alike, and a hint must be able to say which it means. */
function tellApart(sources: Source[]): void {
  const copies = new Map<string, number>();
  for (const source of sources) {
    const earlier = copies.get(source.alias) ?? 0;
    copies.set(source.alias, earlier + 1);
    if (earlier > 0 && source.alias) source.alias += `_${earlier}`;
  }
}
