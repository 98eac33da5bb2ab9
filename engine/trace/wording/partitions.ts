import { partitionsRead } from '../details';
import type { Fold } from '../partition-folds';
import type { PlanNode } from '../trace';
import { t } from './report-messages';

/** "2 of 13 partitions": those that were read or, before a run, those that filters have left. */
export function partitionsText(node: PlanNode): string | undefined {
  const { read, total } = partitionsRead(node);
  return read === undefined || total === undefined
    ? undefined
    : t('{read, number} of {total, plural, one {# partition} other {# partitions}}', { read, total });
}

/** It follows "Show", so the Russian is in the accusative. */
export function foldText({ hidden: { size }, withRows }: Fold): string {
  const more = t('{size, plural, one {# more partition} other {# more partitions}}', { size });
  return withRows === undefined
    ? more
    : t('{more}, of which {withRows, plural, =0 {none} one {#} other {#}} gave rows', { more, withRows });
}
