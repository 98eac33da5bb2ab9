import type { Column } from '../executor/expression';
import { includes, locus, type Locus } from './locus';
import type { Path } from './path';

/** Where the rows of several branches are together. Their columns line up with `columns` by position. */
export function commonLocus(branches: Path[], columns: Column[]): Locus {
  const loci = branches.map((branch) => branch.locus);
  const counts = loci.map(({ segments }) => segments);
  const whole = (['coordinator', 'single', 'replicated', 'general'] as const).find((kind) =>
    loci.some((each) => each.kind === kind),
  );
  if (whole) return locus(whole, Math.min(...counts));
  const [{ keys, segments }] = loci as [Locus];
  if (!loci.every((each) => each.kind === 'hashed' && each.segments === segments && each.keys.length === keys.length))
    return locus('strewn', Math.max(...counts));
  const isKey = (part: number, at: number): boolean =>
    branches.every((branch) => includes(branch.locus.keys[part] ?? [], branch.columns[at] as Column));
  return locus(
    'hashed',
    segments,
    keys.map((_, part) => columns.filter((_column, at) => isKey(part, at))),
  );
}
