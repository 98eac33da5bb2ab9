// Constants in text form, compared well enough for estimates.
import type { Call, Constant, Expr, ValueType } from '../executor/expression';

const NUMBERS = [20, 21, 23, 26, 700, 701, 1700];
const TIMES = [1082, 1114, 1184];
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export function isNumber({ oid }: Pick<ValueType, 'oid'>): boolean {
  return NUMBERS.includes(oid);
}

/** A number where the type has a scale, or else the text, which sorts as the C locale does. */
export function scalar(value: string, type: Pick<ValueType, 'oid'>): number | string {
  if (isNumber(type)) return Number(value);
  if (!TIMES.includes(type.oid)) return value;
  return Date.parse(value.replace(/^(\S+) ([\d:.]+).*/, '$1T$2Z'));
}

/** The elements of a one-dimensional array. */
export function elementsOf(array: string): (string | null)[] {
  const items = array.match(/"(?:[^"\\]|\\.)*"|[^{},]+/gs) ?? [];
  return items.map((item) => (item === 'NULL' ? null : item.replace(/^"|"$/g, '').replace(/\\(.)/gs, '$1')));
}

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
