// Which segment a row belongs to: Greenplum's cdbhash, written as SQL so that PostgreSQL's hash functions do the hashing.
import type { Placement } from './executor/plan';

const HASH_FUNCTIONS: Record<number, string> = {
  20: 'hashint8',
  21: 'hashint2',
  23: 'hashint4',
  25: 'hashtext',
  1043: 'hashtext',
  1700: 'hash_numeric',
};

/** Steps of the jump that are written out. They settle most rows; a loop in PL/pgSQL, which is slower, does the rest. */
const UNROLLED_STEPS = 3;
const MULTIPLIER = 2862933555777941757n;

interface HashKey {
  sql: string;
  type: number;
}

/** Rotate left by one bit, then XOR the column's own hash. A NULL only rotates. */
export function placeByKeys(keys: HashKey[], segments: number): Placement {
  const hashes = keys.map(({ sql, type }) => {
    const hash = HASH_FUNCTIONS[type] ? `coalesce(${HASH_FUNCTIONS[type]}(${sql}), 0)` : `hash_record(ROW(${sql}))`;
    return unsigned(hash);
  });
  // Doubling modulo 2^32 - 1 is a rotation, except for the value with every bit set.
  const rotate = (hash: string): string => `coalesce(nullif(${hash}, 4294967295) * 2 % 4294967295, 4294967295)`;
  return {
    hash: hashes.reduce((sum, hash) => `(${rotate(sum)} # ${hash})`),
    worker: jumpHash(segments),
    workers: segments,
  };
}

/** An oid is an unsigned integer of 32 bits. */
function unsigned(hash: string): string {
  return `${hash}::oid::int8`;
}

/** Even and arbitrary, but repeatable: by the hash of a row's address or number. */
export function placeRandomly(hash: string, segments: number): Placement {
  return { hash: unsigned(hash), worker: `(hash % ${segments})::int`, workers: segments };
}

/**
 * Lamping and Veach's jump consistent hash of the column `hash`. A pseudo-random sequence, seeded by the hash, makes
 * the row jump to ever higher segment numbers; it stays on the last one that exists.
 */
function jumpHash(segments: number): string {
  if (segments <= UNROLLED_STEPS + 1) return everyPath(0, 1, segments);
  const cases: string[] = [];
  for (let step = 1, segment: string | number = 0; step <= UNROLLED_STEPS; step++) {
    cases.push(`WHEN ${jump(segment, step)} >= ${segments} THEN ${segment}`);
    segment = jump(segment, step);
  }
  return `(CASE ${cases.join(' ')} ELSE gp_lab.jump_hash(hash, ${segments}) END)::int`;
}

/** With few segments, every sequence of jumps can be spelled out, and none is computed twice. */
function everyPath(segment: number, step: number, segments: number): string {
  if (segment === segments - 1) return `${segment}`;
  // With one segment left, it is enough to know whether the jump is short.
  const least = 2 * Math.floor(((segment + 1) * 2 ** 31) / segments);
  if (segment === segments - 2) return `(CASE WHEN ${draw(step)} < ${least} THEN ${segment} ELSE ${segment + 1} END)`;
  const cases: string[] = [];
  for (let next = segment + 1; next < segments; next++)
    cases.push(`WHEN ${next} THEN ${everyPath(next, step + 1, segments)}`);
  return `(CASE ${jump(segment, step)} ${cases.join(' ')} ELSE ${segment} END)`;
}

/** The segment that a row jumps to from `segment` at the given step of its sequence. */
function jump(segment: string | number, step: number): string {
  const reach = typeof segment === 'number' ? (segment + 1) * 2 ** 31 : `((${segment} + 1)::int8 << 31)`;
  return `${reach} / ((${draw(step)} >> 1) + 1)`;
}

/** The top 32 of the sequence's 64 bits at a step. They are computed in halves, so that bigint never overflows. */
function draw(step: number): string {
  let [multiplier, increment] = [1n, 0n];
  for (let taken = 0; taken < step; taken++)
    [multiplier, increment] = [multiplier * MULTIPLIER, increment * MULTIPLIER + 1n];
  const low = BigInt.asIntN(32, multiplier);
  const high = BigInt.asIntN(32, (multiplier - low) >> 32n);
  const plus = (value: bigint): string => (value === 0n ? '' : ` + ${BigInt.asUintN(32, value)}`);
  return `((hash * ${high} + ((hash * ${low}${plus(increment)}) >> 32)${plus(increment >> 32n)}) & 4294967295)`;
}

const LOW = BigInt.asIntN(32, MULTIPLIER);
const HIGH = (MULTIPLIER - LOW) >> 32n;

/** The same jump as a loop, with the 64-bit state in two halves. */
export const JUMP_HASH_FUNCTION = `
  CREATE OR REPLACE FUNCTION gp_lab.jump_hash(low int8, segments int) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS $$
  DECLARE high int8 := 0; segment int8; jump int8 := 0;
  BEGIN
    WHILE jump < segments LOOP
      segment := jump;
      high := ((high * ${LOW} & 4294967295) + low * ${HIGH} + ((low * ${LOW} + 1) >> 32)) & 4294967295;
      low := (low * ${LOW} + 1) & 4294967295;
      jump := ((segment + 1) << 31) / ((high >> 1) + 1);
    END LOOP;
    RETURN segment;
  END $$`;
