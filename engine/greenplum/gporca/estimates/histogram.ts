// GPORCA keeps a histogram for each column of each intermediate result, where the Postgres planner has only the table's.
import type { ColumnStatistics } from '../../catalog/statistics';
import { scalar } from '../../catalog/values';
import type { ValueType } from '../../executor/expression';
import { between, compareEnds, flipped, intersection, precedes, single, span } from './bucket';
import type { Bound, Bucket, Value } from './bucket';

/** The share of rows that a condition keeps when nothing is known of it. */
export const DEFAULT_SELECTIVITY = 0.4;
const TINY = 0.00001;
const WHOLE_NUMBERS = [20, 21, 23, 26];

/** Values that no bucket describes. */
interface Rest {
  frequency: number;
  distinct: number;
}

const NO_REST: Rest = { frequency: 0, distinct: 0 };

function sum<Item extends Rest>(items: Item[], of: keyof Rest): number {
  return items.reduce((total, item) => total + item[of], 0);
}

export class Histogram {
  /** Less than 1 after a condition, until it is normalized. */
  readonly frequency: number;
  /** NULL counts as a value. */
  readonly distinct: number;

  constructor(
    readonly buckets: Bucket[],
    readonly nulls = 0,
    readonly rest = NO_REST,
  ) {
    this.frequency = sum(buckets, 'frequency') + nulls + rest.frequency;
    this.distinct = sum(buckets, 'distinct') + Number(nulls > TINY) + rest.distinct;
  }

  get isEmpty(): boolean {
    return this.buckets.length === 0 && this.nulls < TINY && this.rest.distinct < TINY;
  }

  scaled(factor: number): Histogram {
    return new Histogram(
      this.buckets.map((bucket) => ({ ...bucket, frequency: bucket.frequency * factor })),
      this.nulls * factor,
      { ...this.rest, frequency: this.rest.frequency * factor },
    );
  }

  normalized(): Histogram {
    return this.frequency > 0 ? this.scaled(1 / this.frequency) : this;
  }

  /** So many rows cannot hold more values than that. */
  cappedAt(rows: number): Histogram {
    if (rows >= this.distinct) return this;
    const share = rows / this.distinct;
    return new Histogram(
      this.buckets.map((bucket) => ({ ...bucket, distinct: Math.max(1, bucket.distinct * share) })),
      this.nulls,
      { ...this.rest, distinct: this.rest.distinct * share },
    );
  }

  /** Each value once. */
  grouped(): Histogram {
    const each = 1 / Math.max(1, this.distinct);
    return new Histogram(
      this.buckets.map((bucket) => ({ ...bucket, frequency: bucket.distinct * each })),
      this.nulls > TINY ? each : 0,
      { ...this.rest, frequency: this.rest.distinct * each },
    );
  }

  /** The rows for which `column OPERATOR value` holds. */
  where(operator: string, value: Value): Histogram {
    const bound: Bound = { value, closed: operator.endsWith('=') };
    const clipped = (from?: Bound, to?: Bound): Bucket[] =>
      this.buckets.flatMap((each) => between(each, from, to) ?? []);
    if (operator === '=') return this.among([value]);
    if (operator === '<>') return new Histogram([...clipped(undefined, bound), ...clipped(bound)], 0, this.rest);
    const { frequency, distinct } = this.rest;
    return new Histogram(operator.startsWith('<') ? clipped(undefined, bound) : clipped(bound), 0, {
      frequency: frequency * DEFAULT_SELECTIVITY,
      distinct: distinct * DEFAULT_SELECTIVITY,
    });
  }

  among(values: Value[]): Histogram {
    const wanted = [...new Set(values)].sort(ascending);
    const found = wanted.flatMap((value) => {
      const bound = { value, closed: true };
      const holder = this.buckets.find((bucket) => between(bucket, bound, bound));
      return (holder && between(holder, bound, bound)) ?? [];
    });
    const distinct = Math.min(wanted.length - found.length, Math.ceil(this.rest.distinct - TINY));
    const frequency = distinct > 0 ? this.rest.frequency * Math.min(1, distinct / this.rest.distinct) : 0;
    return new Histogram(found, 0, { frequency, distinct });
  }

  /** The values that two columns have in common, with their share of all pairs of rows. */
  matching(other: Histogram, byCountsAlone = false): Histogram {
    const [ours, theirs] = [this, other].map(({ distinct, frequency, nulls }) => ({
      distinct: distinct - Number(nulls > TINY),
      frequency: frequency - nulls,
    })) as [Rest, Rest];
    const distinct = Math.min(ours.distinct, theirs.distinct);
    const frequency = (ours.frequency * theirs.frequency) / Math.max(ours.distinct, theirs.distinct, 1);
    if (byCountsAlone || this.buckets.length === 0 || other.buckets.length === 0)
      return new Histogram([], 0, { distinct, frequency });

    const common: Bucket[] = [];
    for (let [i, j] = [0, 0]; i < this.buckets.length && j < other.buckets.length;) {
      const [a, b] = [this.buckets[i], other.buckets[j]] as [Bucket, Bucket];
      if (!precedes(a, b) && !precedes(b, a)) common.push(intersection(a, b));
      const order = compareEnds(a, b);
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    if (this.rest.distinct < TINY && other.rest.distinct < TINY) return new Histogram(common);
    const unlisted = Math.max(0, distinct - sum(common, 'distinct'));
    return new Histogram(common, 0, { distinct: unlisted, frequency: (frequency * unlisted) / distinct || 0 });
  }

  /**
   * The rows that find no partner in `other`. Like GPORCA's, this walk holds each bucket against only the next of the
   * other side, so it keeps too much when the two do not line up. That is why GPORCA overestimates LEFT JOINs.
   */
  unmatched(other: Histogram): Histogram {
    const kept: Bucket[] = [];
    let [next, tried] = [0, 0];
    let above: Bucket | undefined;
    for (; next < this.buckets.length && tried < other.buckets.length; tried++) {
      const [ours, theirs] = [above ?? this.buckets[next++], other.buckets[tried]] as [Bucket, Bucket];
      const below = between(ours, undefined, flipped(theirs.low));
      if (below) kept.push(below);
      above = between(ours, flipped(theirs.high));
    }
    if (tried === other.buckets.length) kept.push(...(above ? [above] : []), ...this.buckets.slice(next));
    return new Histogram(kept, this.nulls, this.rest);
  }

  /** The rows of both together. Where buckets overlap, they are taken to hold the same values. */
  plus(other: Histogram): Histogram {
    const all = [...this.buckets, ...other.buckets];
    const cuts = [...new Set(all.flatMap(({ low, high }) => [low.value, high.value]))].sort(ascending);
    const pieces = new Map<string, Bucket>();
    for (const piece of all.flatMap((bucket) => splitAt(bucket, cuts))) {
      const key = `${piece.low.value} ${piece.high.value}`;
      const known = pieces.get(key) ?? NO_REST;
      const distinct = Math.max(piece.distinct, known.distinct);
      pieces.set(key, { ...piece, distinct, frequency: piece.frequency + known.frequency });
    }
    return new Histogram([...pieces.values()].sort(inOrder), this.nulls + other.nulls, {
      frequency: this.rest.frequency + other.rest.frequency,
      distinct: Math.max(this.rest.distinct, other.rest.distinct),
    });
  }
}

function ascending(a: Value, b: Value): number {
  return a < b ? -1 : Number(a > b);
}

function inOrder(a: Bucket, b: Bucket): number {
  return ascending(a.low.value, b.low.value) || ascending(a.high.value, b.high.value);
}

function splitAt(bucket: Bucket, cuts: Value[]): Bucket[] {
  const inside = cuts.filter((value) => value > bucket.low.value && value < bucket.high.value);
  const starts = [bucket.low, ...inside.map((value) => ({ value, closed: true }))];
  return starts.flatMap(
    (from, at) => between(bucket, from, at < inside.length ? flipped(starts[at + 1] as Bound) : undefined) ?? [],
  );
}

/** NaN and infinity come after every other value. */
export function valueOf(text: string, type: ValueType): Value {
  const value = scalar(text, type);
  return typeof value === 'string' || Number.isFinite(value) ? value : Number.MAX_VALUE;
}

/** A bucket for each common value, and one for each range between two bounds, less the common values inside it. */
export function histogramOf(statistics: ColumnStatistics, type: ValueType, rows: number): Histogram {
  const { nullFraction: nulls, common, histogram } = statistics;
  const distinct = Math.ceil(
    statistics.distinct < 0 ? -statistics.distinct * rows * (1 - nulls) - 0.001 : statistics.distinct,
  );
  const singles = [...common].map(([value, frequency]) => single(valueOf(value, type), frequency));
  const others = {
    frequency: Math.max(0, 1 - nulls - sum(singles, 'frequency')),
    distinct: Math.max(0, distinct - singles.length),
  };
  const bounds = histogram.map((value) => scalar(value, type));
  const rising = bounds.every((value, at) => Number.isFinite(value) && (at === 0 || (bounds[at - 1] as Value) < value));
  if (bounds.length < 2 || !rising || others.frequency < TINY)
    return new Histogram(singles.sort(inOrder), nulls, others.frequency < TINY ? NO_REST : others);

  const count = bounds.length - 1;
  const ranges = bounds.slice(1).flatMap((high, at) => {
    const whole: Bucket = {
      low: { value: bounds[at] as Value, closed: true },
      high: { value: high, closed: at === count - 1 },
      frequency: others.frequency / count,
      distinct: others.distinct / count,
      discrete: WHOLE_NUMBERS.includes(type.oid),
    };
    return around(whole, singles);
  });
  return new Histogram([...singles, ...ranges].sort(inOrder), nulls);
}

/** The stretches of a range between the common values. They share all its rows. */
function around(range: Bucket, singles: Bucket[]): Bucket[] {
  const holes = singles.filter((each) => !precedes(each, range) && !precedes(range, each)).sort(inOrder);
  if (holes.length === 0) return [range];
  const gaps = [undefined, ...holes.map(({ low }) => flipped(low)), undefined];
  const parts = gaps
    .slice(1)
    .flatMap((to, at) => between(range, gaps[at], to) ?? [])
    .filter((part) => span(part) > 0);
  const scale = range.frequency / sum(parts, 'frequency');
  return parts.map((part) => ({ ...part, frequency: part.frequency * scale, distinct: part.distinct * scale }));
}
