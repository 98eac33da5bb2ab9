// Oracle's rules for numbers, strings and dates where PostgreSQL's differ, as functions in the schema `ora`.
// `at` is the offset in the learner's statement that an error points to.

/** The SQLSTATE of an error whose message is JSON: Oracle's error number, `at`, and the message's values. */
export const ORACLE_ERROR = 'OR001';
export const TOO_MANY_ROWS = 'OR002';

const inline = (signature: string, body: string): string =>
  `CREATE FUNCTION ora.${signature} LANGUAGE sql IMMUTABLE AS $$ SELECT ${body} $$`;

/** STABLE keeps PostgreSQL from evaluating a failing constant for a row that never comes. */
const routine = (signature: string, body: string, volatility = 'IMMUTABLE STRICT'): string =>
  `CREATE FUNCTION ora.${signature} LANGUAGE plpgsql ${volatility} COST 1 AS $$ ${body} $$`;

const PLUMBING = [
  routine(
    `fail(code int, at int, VARIADIC vals text[] DEFAULT '{}') RETURNS text`,
    `BEGIN RAISE USING ERRCODE = '${ORACLE_ERROR}', MESSAGE = json_build_array(code, at, vals); END`,
    'STABLE',
  ),
  routine('emit(result json) RETURNS void', `BEGIN RAISE NOTICE USING MESSAGE = result; END`, 'VOLATILE'),
  routine(
    'within_limit(n numeric, most int) RETURNS numeric',
    `BEGIN IF n > most THEN RAISE USING ERRCODE = '${TOO_MANY_ROWS}'; END IF; RETURN n; END`,
    'STABLE',
  ),
  routine(
    'currval(sequence regclass, name text, at int) RETURNS numeric',
    `BEGIN RETURN currval(sequence);
     EXCEPTION WHEN object_not_in_prerequisite_state THEN RETURN ora.fail(8002, at, name); END`,
    'VOLATILE',
  ),
];

const NUMBERS = [
  // A NUMBER has twenty base-100 digits.
  routine(
    'fit(x numeric) RETURNS numeric',
    `BEGIN
       IF scale(x) <= 18 AND abs(x) < 1e20 THEN RETURN x; END IF;
       IF abs(x) >= 1e126 THEN PERFORM ora.fail(1426, 0); END IF;
       IF abs(x) < 1e-130 THEN RETURN 0; END IF;
       RETURN trim_scale(round(x, 170 - (length(trunc(abs(x) * 1e130)::text) + 1) / 2 * 2));
     END`,
  ),
  routine(
    'divide(a numeric, b numeric, at int) RETURNS numeric',
    `BEGIN
       IF b = 0 THEN PERFORM ora.fail(1476, at); END IF;
       RETURN ora.fit(trim_scale(round(a, scale(a) + 44 + length(trunc(b)::text)) / b));
     END`,
    'STABLE STRICT',
  ),
  inline('modulo(a numeric, b numeric) RETURNS numeric', 'CASE WHEN b = 0 THEN a ELSE mod(a, b) END'),
  routine(
    'math(name text, x numeric, y numeric, at int) RETURNS numeric',
    `BEGIN
       IF (name = 'sqrt' AND x < 0) OR (name IN ('ln', 'log') AND x <= 0) OR (name = 'log' AND x = 1)
         OR (name = 'power' AND x < 0 AND y <> trunc(y)) THEN PERFORM ora.fail(1428, at, ora.number_text(x)); END IF;
       IF name = 'log' AND y <= 0 THEN PERFORM ora.fail(1428, at, ora.number_text(y)); END IF;
       IF name = 'power' AND y = trunc(y) AND y BETWEEN 0 AND 500 AND scale(x) = 0 THEN RETURN ora.fit(trim_scale(power(x, y))); END IF;
       IF name = 'power' AND x = 0 AND y < 0 THEN PERFORM ora.fail(1476, at); END IF;
       x := round(x, CASE WHEN name IN ('power', 'exp') THEN 175 ELSE scale(x) + 45 END);
       RETURN ora.fit(trim_scale(CASE name WHEN 'sqrt' THEN sqrt(x) WHEN 'ln' THEN ln(x) WHEN 'exp' THEN exp(x)
         WHEN 'log' THEN log(x, y) ELSE power(x, y) END));
     END`,
    'STABLE STRICT',
  ),
  routine(
    'to_number(t text, at int) RETURNS numeric',
    `BEGIN
       IF t !~ '^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,3})? *$' THEN PERFORM ora.fail(1722, at); END IF;
       RETURN ora.fit(t::numeric);
     END`,
  ),
  routine(
    'number_text(x numeric) RETURNS text',
    `DECLARE t text := trim_scale(x)::text;
     BEGIN
       IF abs(x) < 1 AND x <> 0 THEN t := replace(t, '0.', '.'); END IF;
       IF length(t) <= 40 THEN RETURN t; END IF;
       IF abs(x) BETWEEN 1e-6 AND 1e38 THEN RETURN ora.number_text(round(x, scale(trim_scale(x)) + 40 - length(t))); END IF;
       RETURN upper(ltrim(to_char(x, '9.' || repeat('9', 34 - (x < 0)::int) || 'EEEE')));
     END`,
  ),
  routine(
    'format_number(x numeric, mask text, dollar boolean, width int) RETURNS text',
    `DECLARE t text := to_char(x, mask);
     BEGIN
       IF t LIKE '%#%' THEN RETURN repeat('#', width); END IF;
       RETURN CASE WHEN dollar THEN regexp_replace(t, '^[ -]*', '\\&$') ELSE t END;
     END`,
  ),
  routine(
    'store_number(x numeric, digits int, places int, at int) RETURNS numeric',
    `BEGIN
       x := round(x, places);
       IF abs(x) >= ('1e' || (digits - places))::numeric THEN PERFORM ora.fail(1438, at); END IF;
       RETURN trim_scale(x);
     END`,
    'STABLE STRICT',
  ),
  // An exponent byte, the base-100 digits without trailing zeros, and an end byte if negative.
  inline('digit_pairs(t text) RETURNS int', `(length(t) + 1) / 2 - (length(t) - length(rtrim(t, '0'))) / 2`),
  inline(
    'number_bytes(x numeric) RETURNS int',
    `CASE WHEN x = 0 THEN 1 WHEN scale(x) = 0 THEN 1 + (x < 0)::int + ora.digit_pairs(abs(x)::text)
     ELSE least(21, 1 + (x < 0)::int + ora.digit_pairs(trunc(abs(x) * ('1e' || (scale(x) + 1) / 2 * 2)::numeric)::text)) END`,
  ),
];

const STRINGS = [
  routine(
    'store_text(t text, most int, in_characters boolean, padded boolean, name text, at int) RETURNS text',
    `DECLARE size int := CASE WHEN in_characters THEN length(t) ELSE octet_length(t) END;
     BEGIN
       IF size > most THEN PERFORM ora.fail(12899, at, name, size::text, most::text); END IF;
       RETURN CASE WHEN padded THEN t || repeat(' ', most - size) ELSE t END;
     END`,
    'STABLE STRICT',
  ),
  routine(
    'joined(t text, most int, at int) RETURNS text',
    `BEGIN IF octet_length(t) > most THEN PERFORM ora.fail(1489, at); END IF; RETURN t; END`,
  ),
  routine(
    'substring(t text, start int, size int) RETURNS text',
    `BEGIN
       start := CASE WHEN start < 0 THEN length(t) + start + 1 ELSE greatest(start, 1) END;
       RETURN CASE WHEN start > 0 AND size > 0 THEN nullif(substr(t, start, size), '') END;
     END`,
  ),
  routine(
    'instr(t text, part text, start int, nth int, at int) RETURNS numeric',
    `DECLARE i int := CASE WHEN start < 0 THEN length(t) + start + 1 ELSE start END;
     BEGIN
       IF nth < 1 THEN PERFORM ora.fail(1428, at, nth::text); END IF;
       IF start = 1 AND nth = 1 THEN RETURN strpos(t, part); END IF;
       WHILE i BETWEEN 1 AND length(t) LOOP
         IF substr(t, i, length(part)) = part THEN nth := nth - 1; IF nth = 0 THEN RETURN i; END IF; END IF;
         i := i + sign(start)::int;
       END LOOP;
       RETURN 0;
     END`,
  ),
  routine(
    'random_string(kind text, size int) RETURNS text',
    `DECLARE letters text := 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
     DECLARE pool bytea := convert_to(CASE upper(kind) WHEN 'L' THEN lower(letters) WHEN 'A' THEN letters || lower(letters)
       WHEN 'X' THEN letters || '0123456789' WHEN 'P' THEN (SELECT string_agg(chr(c), '') FROM generate_series(32, 126) c)
       ELSE letters END, 'UTF8');
     BEGIN RETURN (SELECT string_agg(chr(get_byte(pool, random(0, length(pool) - 1))), '') FROM generate_series(1, least(size, 4000))); END`,
    'VOLATILE',
  ),
  // Base 64: six characters of data object, three of file, six of block and three of slot.
  routine(
    'rowid_text(r bigint, file int) RETURNS text',
    `BEGIN RETURN substr(encode('\\x00'::bytea || int8send((r >> 36) << 18 | file), 'base64'), 4)
       || substr(encode('\\x00'::bytea || int8send((r >> 12 & 16777215) << 18 | (r & 4095)), 'base64'), 4); END`,
  ),
  routine(
    'to_rowid(t text, at int) RETURNS bigint',
    `DECLARE head bigint; tail bigint;
     BEGIN
       IF t !~ '^AA[A-Za-z0-9+/]{16}$' THEN PERFORM ora.fail(1410, at); END IF;
       head := substr(decode('AAA' || left(t, 9), 'base64'), 2)::bigint;
       tail := substr(decode('AAA' || right(t, 9), 'base64'), 2)::bigint;
       RETURN (head >> 18 << 36) | (tail >> 18 << 12) | (tail & 4095);
     END`,
  ),
];

const DATES = [
  inline('last_day(d timestamp) RETURNS timestamp', `date_trunc('month', d) + interval '1 month - 1 day' + d::time`),
  routine(
    'add_days(d timestamp, days numeric, at int) RETURNS timestamp',
    `BEGIN
       IF abs(days) < 1e7 THEN d := d + make_interval(secs => round(days * 86400)); END IF;
       IF abs(days) >= 1e7 OR d >= '10000-01-01' OR d < '0001-01-01' THEN PERFORM ora.fail(1841, at); END IF;
       RETURN d;
     END`,
  ),
  routine(
    'add_months(d timestamp, months int, at int) RETURNS timestamp',
    `DECLARE moved timestamp := ora.add_days(d + make_interval(months => months), 0, at);
     BEGIN RETURN CASE WHEN d = ora.last_day(d) THEN ora.last_day(moved) ELSE moved END; END`,
  ),
  routine(
    'months_between(a timestamp, b timestamp) RETURNS numeric',
    `DECLARE whole numeric := (extract(year FROM a) - extract(year FROM b)) * 12 + extract(month FROM a) - extract(month FROM b);
     BEGIN
       IF extract(day FROM a) = extract(day FROM b) OR (a = ora.last_day(a) AND b = ora.last_day(b)) THEN RETURN whole; END IF;
       RETURN ora.fit(whole + ora.divide(extract(epoch FROM (a - date_trunc('month', a)) - (b - date_trunc('month', b))), 31 * 86400, 0));
     END`,
  ),
  routine(
    'to_date(t text, elements text[], today timestamp, at int) RETURNS timestamp',
    `DECLARE
       e text; found text; n int; pm boolean; spaced boolean; twelve boolean := false; yearday int;
       y int := extract(year FROM today); mo int := extract(month FROM today); d int := 1; h int := 0; mi int := 0; s int := 0;
     BEGIN
       FOREACH e IN ARRAY elements LOOP
         spaced := t LIKE ' %'; t := ltrim(t);
         IF t = '' THEN
           IF e ~ '^(Y|R|M[MO]|DD)' THEN PERFORM ora.fail(1840, at); END IF;
         ELSIF e = '-' THEN
           IF t ~ '^[0-9]+[-/.]' AND NOT spaced THEN PERFORM ora.fail(1861, at); END IF;
           t := regexp_replace(t, '^[^0-9A-Za-z]', '');
         ELSIF e LIKE '"%' THEN
           IF upper(left(t, length(e) - 1)) <> upper(substr(e, 2)) THEN PERFORM ora.fail(1861, at); END IF;
           t := substr(t, length(e));
         ELSIF e IN ('MON', 'MONTH') OR (e = 'MM' AND t ~ '^[A-Za-z]') THEN
           SELECT m, name INTO mo, found FROM generate_series(1, 12) m, unnest(ARRAY['FMMONTH', 'MON']) style,
             to_char(make_date(2000, m, 1)::timestamp, style) name WHERE starts_with(upper(t), name) ORDER BY length(name) DESC LIMIT 1;
           IF mo IS NULL THEN PERFORM ora.fail(1843, at); END IF;
           t := substr(t, length(found) + 1);
         ELSIF e IN ('AM', 'PM') THEN
           IF t !~* '^[AP]M' THEN PERFORM ora.fail(1855, at); END IF;
           pm := t ~* '^P'; t := substr(t, 3);
         ELSE
           found := substring(t FROM CASE WHEN e IN ('YYYY', 'RRRR') THEN '^[0-9]{1,4}' WHEN e = 'DDD' THEN '^[0-9]{1,3}'
             WHEN e IN ('YY', 'RR') AND t ~ '^[0-9]{4}($|[^0-9])' AND e <> elements[1] THEN '^[0-9]{4}' ELSE '^[0-9]{1,2}' END);
           IF found IS NULL THEN PERFORM ora.fail(1858, at); END IF;
           n := found::int; t := substr(t, length(found) + 1);
           IF e = 'YYYY' OR (e ~ '^[YR]' AND length(found) > 2) THEN y := n;
           ELSIF e = 'YY' THEN y := y / 100 * 100 + n;
           ELSIF e ~ '^R' THEN y := (y + 50) / 100 * 100 + n - CASE WHEN n >= 50 THEN 100 ELSE 0 END;
           ELSIF e = 'MM' THEN mo := n; ELSIF e = 'DD' THEN d := n; ELSIF e = 'DDD' THEN yearday := n;
           ELSIF e = 'MI' THEN mi := n; ELSIF e = 'SS' THEN s := n; ELSE h := n; twelve := e <> 'HH24';
           END IF;
         END IF;
       END LOOP;
       n := CASE WHEN y = 0 THEN 1841 WHEN mo NOT BETWEEN 1 AND 12 THEN 1843 WHEN d NOT BETWEEN 1 AND 31 THEN 1847
         WHEN twelve AND h NOT BETWEEN 1 AND 12 THEN 1849 WHEN h > 23 THEN 1850 WHEN mi > 59 THEN 1851 WHEN s > 59 THEN 1852
         WHEN trim(t) <> '' THEN 1830 WHEN d > extract(day FROM ora.last_day(make_date(y, mo, 1))) THEN 1839
         WHEN yearday NOT BETWEEN 1 AND extract(doy FROM make_date(y, 12, 31)) THEN 1839 END;
       IF n IS NOT NULL THEN PERFORM ora.fail(n, at); END IF;
       IF twelve THEN h := h % 12 + CASE WHEN coalesce(pm, h = 12) THEN 12 ELSE 0 END; END IF;
       RETURN coalesce(make_date(y, 1, 1) + yearday - 1, make_date(y, mo, d)) + make_time(h, mi, s);
     END`,
  ),
];

const SETTINGS = {
  check_function_bodies: 'off',
  default_toast_compression: 'lz4',
  // The CTEs have no statistics, and a nested loop over them on a wrong guess would never end.
  enable_nestloop: 'off',
  enable_mergejoin: 'off',
  work_mem: '16MB',
  // Temporary files are held in memory too.
  temp_file_limit: '1GB',
};

export const RUNTIME = [
  ...Object.entries(SETTINGS).map(([name, value]) => `SET ${name} = '${value}'`),
  'CREATE SCHEMA ora',
  ...[PLUMBING, NUMBERS, STRINGS, DATES].flat(),
].join(';\n');
