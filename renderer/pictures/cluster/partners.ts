// Which two rows made each row of a join. The trace does not say, so this reads the join's keys,
// pairs the rows by their printed values, and gives up unless that yields exactly the rows the join produced.
import type { Cell } from '../../../engine/trace/trace';
import { columnIndex } from './keys';
import { makesPairs, type HeldRow, type Stream } from './streams';

interface Meeting {
  partners: [HeldRow, HeldRow];
  result: HeldRow;
}

export function meetingsOf(join: Stream): Meeting[] {
  const [left, right] = join.inputs;
  if (!makesPairs(join) || !join.rows || !left?.rows || !right?.rows) return [];
  const keys = (join.node.join?.keys ?? []).map(([a, b]): [number, number] => [
    columnIndex(left.columns, a),
    columnIndex(right.columns, b),
  ]);
  if (keys.length === 0 || keys.flat().includes(-1)) return [];

  const [leftRows, rightRows] = [left.rows, right.rows];
  const match = (a: HeldRow, b: HeldRow): boolean =>
    a.worker === b.worker && keys.every(([i, j]) => a.cells[i] !== null && a.cells[i] === b.cells[j]);
  const pairs = leftRows.flatMap((a) => rightRows.filter((b) => match(a, b)).map((b): Meeting['partners'] => [a, b]));
  if (pairs.length !== join.rows.length) return [];

  const valuesOf = ([a, b]: Meeting['partners'], column: string): Cell[] => [
    ...a.cells.filter((_, index) => left.columns[index] === column),
    ...b.cells.filter((_, index) => right.columns[index] === column),
  ];
  const explains = (pair: Meeting['partners'], result: HeldRow): boolean =>
    pair[0].worker === result.worker &&
    join.columns.every((column, index) => valuesOf(pair, column).includes(result.cells[index] ?? null));
  const meetings: Meeting[] = [];
  for (const result of join.rows) {
    const partners = pairs.find((pair) => explains(pair, result));
    if (!partners) return [];
    pairs.splice(pairs.indexOf(partners), 1);
    meetings.push({ partners, result });
  }
  return meetings;
}
