import { routine } from './define';

export const DUMP = [
  routine(
    'bytes(x numeric) RETURNS int[]',
    `DECLARE t text := trunc(abs(x) * 1e130)::text; pairs int := (length(t) + 1) / 2;
     BEGIN
       IF x = 0 THEN RETURN '{128}'; END IF;
       t := lpad(t, 2 * pairs, '0');
       RETURN CASE WHEN x > 0 THEN 127 + pairs ELSE 128 - pairs END || ARRAY(
         SELECT CASE WHEN x > 0 THEN 1 + pair ELSE 101 - pair END
         FROM generate_series(1, length(rtrim(t, '0')), 2) i, LATERAL (SELECT substr(t, i, 2)::int) p(pair) ORDER BY i
       ) || CASE WHEN x < 0 AND ora.digit_pairs(t) < 20 THEN '{102}' ELSE '{}'::int[] END;
     END`,
  ),
  routine(
    'bytes(t text) RETURNS int[]',
    `BEGIN RETURN ARRAY(SELECT get_byte(convert_to(t, 'UTF8'), i - 1) FROM generate_series(1, octet_length(t)) i); END`,
  ),
  routine(
    'bytes(d timestamp) RETURNS int[]',
    `BEGIN RETURN ARRAY[extract(year FROM d)::int / 100 + 100, extract(year FROM d) % 100 + 100, extract(month FROM d),
       extract(day FROM d), extract(hour FROM d) + 1, extract(minute FROM d) + 1, extract(second FROM d) + 1]::int[]; END`,
  ),
  routine(
    'dump(code int, bytes int[], hex boolean) RETURNS text',
    `BEGIN RETURN format('Typ=%s Len=%s: %s', code, cardinality(bytes),
       (SELECT string_agg(CASE WHEN hex THEN to_hex(b) ELSE b::text END, ',') FROM unnest(bytes) b)); END`,
  ),
];
