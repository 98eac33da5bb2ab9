// A bucket of a histogram: a range of values, with its share of the rows and its number of distinct values.

/** Text has no distance, so it only ever fills buckets of one value. */
export type Value = number | string;

export interface Bound {
  value: Value;
  closed: boolean;
}

export interface Bucket {
  low: Bound;
  high: Bound;
  frequency: number;
  distinct: number;
  /** Of whole numbers, so that it matters whether a bound itself belongs to it. */
  discrete: boolean;
}

export function single(value: Value, frequency: number, distinct = 1): Bucket {
  const bound = { value, closed: true };
  return { low: bound, high: bound, frequency, distinct, discrete: false };
}

function isSingle({ low, high }: Bucket): boolean {
  return low.value === high.value;
}

/** Whether no value is both at most `high` and at least `low`. */
function apart(high: Bound, low: Bound): boolean {
  return high.value < low.value || (high.value === low.value && !(high.closed && low.closed));
}

export function precedes(first: Bucket, second: Bucket): boolean {
  return apart(first.high, second.low);
}

/** Negative if the first ends sooner. */
export function compareEnds({ high: a }: Bucket, { high: b }: Bucket): number {
  return a.value === b.value ? Number(a.closed) - Number(b.closed) : a.value < b.value ? -1 : 1;
}

/** The bound of whatever lies on the other side. */
export function flipped({ value, closed }: Bound): Bound {
  return { value, closed: !closed };
}

export function span({ low, high, discrete }: Pick<Bucket, 'low' | 'high' | 'discrete'>): number {
  return Number(high.value) - Number(low.value) + (discrete ? Number(low.closed) + Number(high.closed) - 1 : 0);
}

/** The part of a bucket between two bounds, if there is one. Values are taken to lie evenly. */
export function between(bucket: Bucket, from = bucket.low, to = bucket.high): Bucket | undefined {
  if (apart(bucket.high, from) || apart(to, bucket.low)) return undefined;
  if (isSingle(bucket)) return bucket;
  const low = from.value > bucket.low.value || (from.value === bucket.low.value && !from.closed) ? from : bucket.low;
  const high = to.value < bucket.high.value || (to.value === bucket.high.value && !to.closed) ? to : bucket.high;
  const { discrete, frequency, distinct } = bucket;
  const share =
    low.value === high.value ? 1 / Math.max(1, distinct) : span({ low, high, discrete }) / span(bucket) || 0;
  return { low, high, discrete, frequency: frequency * share, distinct: distinct * share };
}

/** The pairs that an equality makes of two buckets that overlap, as a share of all pairs. */
export function intersection(one: Bucket, other: Bucket): Bucket {
  const { low, high, discrete } = between(one, other.low, other.high) as Bucket;
  const length = low.value === high.value ? 1 : Number(high.value) - Number(low.value);
  const [a, b] = [one, other].map((bucket) => {
    const share = isSingle(bucket) ? 1 : length / (Number(bucket.high.value) - Number(bucket.low.value));
    return { frequency: bucket.frequency * share, distinct: bucket.distinct * share };
  }) as [Bucket, Bucket];
  const frequency = (a.frequency * b.frequency) / Math.max(a.distinct, b.distinct) || 0;
  return { low, high, discrete, frequency, distinct: Math.min(a.distinct, b.distinct) };
}
