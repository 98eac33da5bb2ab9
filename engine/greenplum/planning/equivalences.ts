// Equality is transitive: a = b and b = c put a, b and c in one class, and any two of a class may be joined.
import { BOOLEAN, call, identity, unlabelled, type Call, type Constant, type Expr } from '../executor/expression';
import { asRestriction } from './conditions';
import type { Tables } from './tables';

interface Member {
  expr: Expr;
  /** The one table that it reads. */
  table: Tables;
}

interface EquivalenceClass {
  members: Member[];
  constants: Constant[];
  tables: Tables;
}

export function equality(left: Expr, right: Expr): Call {
  const operator = { name: '=', comparison: true, hashFamily: left.type.hashFamily };
  return call('($1 = $2)', [left, right], BOOLEAN, { form: 'operator', operator, strict: true, cost: 1 });
}

export class Equivalences {
  private readonly byMember = new Map<string, EquivalenceClass>();
  classes: EquivalenceClass[] = [];

  of(expr: Expr): EquivalenceClass | undefined {
    return this.byMember.get(identity(expr));
  }

  /** An expression, followed by everything that is known to equal it. */
  equals(expr: Expr): Expr[] {
    const { members = [], constants = [] } = this.of(expr) ?? {};
    return [expr, ...members.map((member) => member.expr), ...constants.slice(0, 1)];
  }

  add(left: Member, right: Member | Constant): void {
    // A newcomer joins at the end, for earlier members are preferred in joins.
    if ('expr' in right && this.of(right.expr) && !this.of(left.expr)) return this.add(right, left);
    const ours = this.classOf(left);
    if (!('expr' in right)) return void ours.constants.push(right);
    const theirs = this.classOf(right);
    if (ours === theirs) return;
    ours.members.push(...theirs.members);
    ours.constants.push(...theirs.constants);
    ours.tables |= theirs.tables;
    for (const { expr } of theirs.members) this.byMember.set(identity(expr), ours);
    this.classes = this.classes.filter((each) => each !== theirs);
  }

  /** What the classes demand of one table's rows alone. */
  filtersFor(table: Tables): Expr[] {
    return this.classes.flatMap(({ members, constants }) => {
      const own = members.filter((member) => member.table === table).map(({ expr }) => expr);
      const values = [...new Map(constants.map((constant) => [constant.sql, constant])).values()];
      if (values.length > 0) return own.flatMap((expr) => values.map((value) => equality(expr, value)));
      return own.slice(1).map((expr, at) => equality(own[at] as Expr, expr));
    });
  }

  /** Greenplum, unlike PostgreSQL, also carries `a < 5` over to the columns that equal `a`. */
  implied(filter: Expr): { table: Tables; filter: Expr }[] {
    const subject = asRestriction(filter)?.subject;
    if (!subject || filter.kind !== 'call' || !filter.operator?.comparison || filter.form === 'distinct') return [];
    const alike = (expr: Expr): boolean =>
      expr.type.oid === subject.type.oid && unlabelled(expr).type.oid === unlabelled(subject).type.oid;
    return (this.of(subject)?.members ?? [])
      .filter(({ expr }) => identity(expr) !== identity(subject) && alike(expr))
      .map(({ expr, table }) => ({
        table,
        filter: { ...filter, args: filter.args.map((arg) => (arg === subject ? expr : arg)) },
      }));
  }

  private classOf(member: Member): EquivalenceClass {
    const known = this.of(member.expr);
    if (known) return known;
    const created: EquivalenceClass = { members: [member], constants: [], tables: member.table };
    this.byMember.set(identity(member.expr), created);
    this.classes.push(created);
    return created;
  }
}
