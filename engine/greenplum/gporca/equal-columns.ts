// Classes of columns that are known to be equal. Unlike the Postgres planner's, they hold no expressions.
import { unlabelled, type Column, type Expr } from '../executor/expression';
import { isHashable } from '../planning/conditions';

export function equatedColumns(condition: Expr): [Column, Column] | undefined {
  if (!isHashable(condition) || condition.operator?.name !== '=') return undefined;
  const [a, b] = condition.args.map(unlabelled);
  return a?.kind === 'column' && b?.kind === 'column' && a !== b ? [a, b] : undefined;
}

export class EqualColumns {
  classes: Column[][];

  constructor(conditions: Expr[], inputs: EqualColumns[] = []) {
    this.classes = inputs.flatMap(({ classes }) => classes);
    for (const condition of conditions) this.add(condition);
  }

  /** A value, followed by its equals. */
  of<Value extends Expr>(value: Value): (Value | Column)[] {
    const column = unlabelled(value) as Column;
    return [
      value,
      ...(this.classes.find((members) => members.includes(column)) ?? []).filter((member) => member !== column),
    ];
  }

  /** False if the condition follows from what is known. */
  add(condition: Expr): boolean {
    const pair = equatedColumns(condition);
    if (!pair) return true;
    const [ours, theirs] = pair.map(
      (column) => this.classes.find((members) => members.includes(column)) ?? [column],
    ) as [Column[], Column[]];
    if (ours === theirs) return false;
    this.classes = [
      ...this.classes.filter((members) => members !== ours && members !== theirs),
      [...ours, ...theirs].sort((a, b) => a.id - b.id),
    ];
    return true;
  }
}
