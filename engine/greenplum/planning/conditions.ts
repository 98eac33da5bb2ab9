// The shapes of condition that an optimizer looks for.
import { BOOLEAN, call, type Call, type Constant, type Expr } from '../executor/expression';

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export interface Restriction {
  subject: Expr;
  operator: string;
  constant: Constant;
}

/** `subject OP constant`, turned round if the constant was on the left. */
export function asRestriction(expr: Expr): Restriction | undefined {
  if (expr.kind !== 'call' || !expr.operator) return undefined;
  const [left, right] = expr.args as [Expr, Expr];
  const { name, comparison } = expr.operator;
  if (right.kind === 'constant') return { subject: left, operator: name, constant: right };
  if (left.kind !== 'constant' || expr.form !== 'operator' || !comparison) return undefined;
  return { subject: right, operator: MIRRORED[name] ?? name, constant: left };
}

/** Whether rows that an equality matches always hash alike. */
export function isHashable(expr: Expr): expr is Call & { args: [Expr, Expr] } {
  if (expr.kind !== 'call' || expr.form !== 'operator' || !expr.operator?.hashFamily) return false;
  return expr.args.every(({ type }) => type.hashFamily === expr.operator?.hashFamily);
}

export function isFalse(expr: Expr): boolean {
  return expr.kind === 'constant' && !expr.stable && (expr.value === 'f' || expr.value === null);
}

export function joinedBy(form: 'and' | 'or', args: Expr[]): Expr {
  const template = args.map((_, at) => `$${at + 1}`).join(` ${form.toUpperCase()} `);
  return args.length === 1 ? (args[0] as Expr) : call(`(${template})`, args, BOOLEAN, { form });
}
