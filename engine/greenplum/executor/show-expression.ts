// Expressions as EXPLAIN prints them.
import { fill, type Column, type Constant, type Expr } from './expression';

export function showName(name: string): string {
  return /^[a-z_][a-z\d_$]*$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** `qualified`: the plan reads several tables, so a column needs its table's alias. */
export function showExpression(expr: Expr, qualified: boolean): string {
  if (expr.kind === 'constant') return showConstant(expr);
  if (expr.kind === 'column') return showColumn(expr, qualified);
  const { subquery, template, args } = expr;
  if (subquery)
    return subquery.outer.length > 0 || args.length > 0 ? `(SubPlan ${subquery.id})` : `$${subquery.id - 1}`;
  // PostgreSQL writes a CASE on several lines.
  const line = template.replace(/('[^']*'|"[^"]*")|\s*\n\s*/g, (_, quoted?: string) => quoted ?? ' ').trim();
  return fill(line, (at) => showExpression(args[at - 1] as Expr, qualified));
}

function showColumn({ name, qualifier, definition }: Column, qualified: boolean): string {
  if (definition) return showExpression(definition, qualified);
  const own = name === '*' ? name : showName(name);
  return qualifier && (qualified || name === '*') ? `${showName(qualifier)}.${own}` : own;
}

/** The planner shows a constant expression by its value. */
function showConstant({ sql, value, type, stable }: Constant): string {
  if (typeof value !== 'string' || stable || /^([\d.]+|true|false)$/.test(sql)) return sql;
  if (type.name === 'boolean') return String(value === 't');
  return type.name === 'integer' && /^\d+$/.test(value) ? value : `'${value.replaceAll("'", "''")}'::${type.name}`;
}

/** What a learner calls a column in a sample of rows. */
export function labelOf(column: Column): string {
  const { name, definition } = column;
  if (definition?.kind === 'column' && definition.name === name) return labelOf(definition);
  return definition && name === '?column?' ? showExpression(column, false) : name;
}
