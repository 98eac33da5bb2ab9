// Oracle's single-row functions.
import { notSupported } from '../../core/errors';
import { USER } from '../catalog';
import { DATE, isText, LONGEST_STRING, NUMBER, ROWID, varchar2, type DataType } from '../datatypes';
import { ora } from '../errors';
import { now } from '../instance';
import { literal } from '../plan/operations';
import type { Call, Expression } from '../sql/query-syntax';
import { valueBytes } from '../storage/row-sql';
import { FILE_NUMBER } from '../storage/tablespace';
import { alike, comparable, convert, NULL, toDate, toNumber, toText, type Operand } from './conversions';
import { numberFormat } from './formats';
import type { Translation, Value } from './translation';

/** A call's arguments, each converted when it is asked for. */
export class Arguments {
  constructor(
    readonly translation: Translation,
    readonly call: Call,
    readonly all: Operand[],
  ) {}

  get(index: number): Operand {
    return this.all[index] ?? { ...NULL, at: this.call.at };
  }

  as(index: number, type: DataType): Value {
    return convert(this.translation, this.get(index), type, this.get(index).at);
  }

  number(index: number, absent?: string): string {
    return this.all[index] || !absent ? this.as(index, NUMBER).sql : absent;
  }

  integer(index: number, absent?: string): string {
    return this.all[index] || !absent ? `trunc(${this.number(index)})::int` : absent;
  }

  text(index: number, absent?: string): string {
    return this.all[index] || !absent ? this.as(index, varchar2()).sql : absent;
  }

  date(index: number): string {
    return this.as(index, DATE).sql;
  }

  /** An argument that the lab must know while it translates, such as a format. */
  fixedText(index: number): string {
    const node: Expression | undefined = this.call.args[index];
    if (node?.kind !== 'string')
      throw notSupported(`${this.call.name} with a format or option that is not a literal`, node?.at);
    return node.text;
  }

  fixedNumber(index: number): number | undefined {
    const node = this.call.args[index];
    return node?.kind === 'number' ? Math.trunc(Number(node.text)) : undefined;
  }

  length(index: number): number {
    return this.as(index, varchar2()).type.length ?? LONGEST_STRING;
  }

  located(name: string, ...args: string[]): string {
    return this.translation.located(name, args, this.call.at);
  }
}

type Definition = [fewest: number, most: number, translate: (args: Arguments) => Value];

const number = (sql: string, short = false): Value => ({ sql: `(${sql})::numeric`, type: NUMBER, short });
const date = (sql: string): Value => ({ sql, type: DATE });
/** The empty string is NULL. */
const text = (sql: string, length?: number): Value => ({ sql: `nullif(${sql}, '')`, type: varchar2(length) });

const numeric = (name: string): Definition => [1, 1, (a) => number(`${name}(${a.number(0)})`)];
const math = (name: string, count: number): Definition => [
  count,
  count,
  (a) => number(a.located('math', `'${name}'`, a.number(0), a.number(1, '0'))),
];
const recased = (name: string): Definition => [
  1,
  1,
  (a) => ({ sql: `${name}(${a.text(0)})`, type: a.as(0, varchar2()).type }),
];
const trimmed = (name: string): Definition => [
  1,
  2,
  (a) => text(`${name}(${a.text(0)}, ${a.text(1, "' '")})`, a.length(0)),
];
const padded = (name: string): Definition => [
  2,
  3,
  (a) =>
    text(
      `${name}(${a.text(0)}, int4smaller(${a.integer(1)}, ${LONGEST_STRING}), ${a.text(2, "' '")})`,
      a.fixedNumber(1),
    ),
];
const rowidPart = (part: (rowid: string) => string): Definition => [
  1,
  1,
  (a) => number(part(a.as(0, ROWID).sql), true),
];

const DATE_UNITS: [RegExp, unit: string, half: string][] = [
  [/^(S?YYYY|YEAR|Y{1,3})$/, 'year', '6 months'],
  [/^Q$/, 'quarter', ''],
  [/^(MM|MON|MONTH)$/, 'month', ''],
  [/^(DDD?|J)$/, 'day', '12 hours'],
  [/^HH(12|24)?$/, 'hour', '30 minutes'],
  [/^MI$/, 'minute', '30 seconds'],
  [/^IW$/, 'week', '84 hours'],
];

function rounded(name: 'round' | 'trunc'): Definition {
  const translate = (a: Arguments): Value => {
    if (a.get(0).type.kind !== 'date') return number(`${name}(${a.number(0)}, ${a.integer(1, '0')})`);
    const format = a.all[1] ? a.fixedText(1).toUpperCase() : 'DD';
    // The American week starts on Sunday, a day before the ISO week.
    if (name === 'trunc' && /^(DAY|DY|D)$/.test(format))
      return date(`(date_trunc('week', ${a.date(0)} + interval '1 day') - interval '1 day')`);
    const [, unit, half] = DATE_UNITS.find(([pattern]) => pattern.test(format)) ?? [];
    if (name === 'round' && unit === 'month')
      return date(`(date_trunc('month', ${a.date(0)} - interval '15 days') + interval '1 month')`);
    if (!unit || (name === 'round' && !half))
      throw notSupported(`${a.call.name} of a date to '${format}'`, a.get(1).at);
    return date(`date_trunc('${unit}', ${a.date(0)}${name === 'round' ? ` + interval '${half}'` : ''})`);
  };
  return [1, 2, translate];
}

/** NULL if any argument is, which PostgreSQL's own are not. */
function extreme(name: 'min' | 'max'): Definition {
  const translate = (a: Arguments): Value => {
    const { values, type } = alike(a.translation, a.all, false);
    return {
      sql: `(SELECT CASE WHEN count(v) = count(*) THEN ${name}(v) END FROM unnest(ARRAY[${values.join(', ')}]) v)`,
      type,
    };
  };
  return [1, Infinity, translate];
}

export function concatenate(translation: Translation, operands: Operand[]): Value {
  const parts = operands.map((operand) => toText(translation, operand, operand.at));
  const sql = `nullif(${parts.map((part) => `coalesce(${part.sql}, '')`).join(' || ')}, '')`;
  if (parts.some(({ type }) => type.kind === 'clob')) return { sql, type: { kind: 'clob' } };
  const length = parts.reduce((sum, { type }) => sum + (type.length ?? 0), 0);
  if (length <= LONGEST_STRING)
    return { sql, type: { kind: parts.every(({ type }) => type.kind === 'char') ? 'char' : 'varchar2', length } };
  return {
    sql: translation.located('joined', [sql, translation.inBlock ? 32767 : LONGEST_STRING], operands[0]?.at ?? 0),
    type: varchar2(),
  };
}

function decode(a: Arguments): Value {
  const rest = a.all.slice(1);
  const searches = rest.filter((_, index) => index % 2 === 0 && index < rest.length - 1);
  const results = rest.filter((operand) => !searches.includes(operand));
  const { values: compared } = alike(a.translation, [...searches, a.get(0)], false);
  // A first result of NULL makes them all text.
  const lead = results[0]?.type.kind === 'null' ? [{ ...a.get(0), sql: 'NULL', type: varchar2(0) }] : [];
  const { values, type } = alike(a.translation, [...lead, ...results], false);
  const outcomes = values.slice(lead.length);
  // Arrays compare NULLs as equal, as DECODE does.
  const branches = searches.map((_, index) => `WHEN ARRAY[${compared[index]}] THEN ${outcomes[index]}`);
  return {
    sql: `CASE ARRAY[${compared.at(-1)}] ${branches.join(' ')} ELSE ${outcomes[searches.length] ?? 'NULL'} END`,
    type,
  };
}

function toChar(a: Arguments): Value {
  const value = a.get(0);
  if (!a.all[1] || value.type.kind === 'null') return { sql: a.text(0), type: varchar2(a.length(0)) };
  if (a.all[2]) throw notSupported('An NLS argument', a.get(2).at);
  if (value.type.kind === 'date') return toText(a.translation, value, a.get(1).at, a.fixedText(1));
  const { digits, dollar, filled, width } = numberFormat(a.fixedText(1), a.get(1).at);
  return {
    sql: `ora.format_number(${a.number(0)}, '${filled ? '' : 'FM'}${digits}', ${dollar}, ${width})`,
    type: varchar2(width),
  };
}

function coalesce(strict: boolean): (a: Arguments) => Value {
  return (a) => {
    const { values, type } = alike(a.translation, a.all, strict);
    return { sql: `coalesce(${values.join(', ')})`, type };
  };
}

export function regexpFlags(a: Arguments, index: number): string {
  const flags = a.all[index] ? a.fixedText(index) : '';
  if (/[^ic]/.test(flags)) throw notSupported(`The match parameter '${flags}'`, a.get(index).at);
  return `'p${flags}'`;
}

const USER_ENVIRONMENT: Record<string, string> = {
  SESSION_USER: USER,
  CURRENT_USER: USER,
  CURRENT_SCHEMA: USER,
  SID: '1',
};

export const FUNCTIONS: Record<string, Definition> = {
  ABS: numeric('abs'),
  CEIL: numeric('ceil'),
  FLOOR: numeric('floor'),
  SIGN: numeric('sign'),
  SQRT: math('sqrt', 1),
  LN: math('ln', 1),
  EXP: math('exp', 1),
  LOG: math('log', 2),
  POWER: math('power', 2),
  MOD: [
    2,
    2,
    (a) =>
      number(
        a.fixedNumber(1) ? `mod(${a.number(0)}, ${a.number(1)})` : `ora.modulo(${a.number(0)}, ${a.number(1)})`,
        a.get(0).short && a.get(1).short,
      ),
  ],
  BITAND: [2, 2, (a) => number(`trunc(${a.number(0)})::bigint & trunc(${a.number(1)})::bigint`)],
  ROUND: rounded('round'),
  TRUNC: rounded('trunc'),

  UPPER: recased('upper'),
  LOWER: recased('lower'),
  INITCAP: recased('initcap'),
  REVERSE: recased('reverse'),
  LTRIM: trimmed('ltrim'),
  RTRIM: trimmed('rtrim'),
  TRIM: trimmed('btrim'),
  LPAD: padded('lpad'),
  RPAD: padded('rpad'),
  LENGTH: [1, 1, (a) => number(`length(${a.text(0)})`, true)],
  LENGTHB: [1, 1, (a) => number(`octet_length(${a.text(0)})`, true)],
  VSIZE: [1, 1, (a) => number(valueBytes(a.get(0)), true)],
  ASCII: [1, 1, (a) => number(`('\\x00'::bytea || convert_to(left(${a.text(0)}, 1), 'UTF8'))::bigint`, true)],
  CHR: [1, 1, (a) => text(`convert_from(ltrim(int4send(${a.integer(0)}), '\\x00'), 'UTF8')`, 1)],
  CONCAT: [2, 2, (a) => concatenate(a.translation, a.all)],
  SUBSTR: [
    2,
    3,
    (a) =>
      text(
        `ora.substring(${a.text(0)}, ${a.integer(1)}, ${a.integer(2, '32767')})`,
        Math.min(a.length(0), a.fixedNumber(2) ?? Infinity),
      ),
  ],
  INSTR: [2, 4, (a) => number(a.located('instr', a.text(0), a.text(1), a.integer(2, '1'), a.integer(3, '1')), true)],
  REPLACE: [
    2,
    3,
    (a) =>
      text(
        `replace(${a.text(0)}, coalesce(${a.text(1)}, ''), coalesce(${a.text(2)}, ''))`,
        a.length(0) * Math.max(1, a.length(2)),
      ),
  ],
  TRANSLATE: [3, 3, (a) => text(`translate(${a.text(0)}, ${a.text(1)}, ${a.text(2)})`, a.length(0))],
  REGEXP_SUBSTR: [
    2,
    6,
    (a) =>
      text(
        `regexp_substr(${a.text(0)}, ${a.text(1)}, ${a.integer(2, '1')}, ${a.integer(3, '1')}, ${regexpFlags(a, 4)}, ${a.integer(5, '0')})`,
        a.length(0),
      ),
  ],
  REGEXP_REPLACE: [
    2,
    6,
    (a) =>
      text(
        `regexp_replace(${a.text(0)}, ${a.text(1)}, coalesce(${a.text(2)}, ''), ${a.integer(3, '1')}, ${a.integer(4, '0')}, ${regexpFlags(a, 5)})`,
      ),
  ],
  REGEXP_COUNT: [
    2,
    4,
    (a) => number(`regexp_count(${a.text(0)}, ${a.text(1)}, ${a.integer(2, '1')}, ${regexpFlags(a, 3)})`, true),
  ],

  SYSDATE: [0, 0, () => date(`'${now()}'::timestamp`)],
  CURRENT_DATE: [0, 0, () => date(`'${now()}'::timestamp`)],
  ADD_MONTHS: [2, 2, (a) => date(a.located('add_months', a.date(0), a.integer(1)))],
  LAST_DAY: [1, 1, (a) => date(`ora.last_day(${a.date(0)})`)],
  MONTHS_BETWEEN: [2, 2, (a) => number(`ora.months_between(${a.date(0)}, ${a.date(1)})`)],
  EXTRACT: [2, 2, (a) => number(`extract(${a.fixedText(0)} FROM ${a.date(1)})`, true)],
  NEXT_DAY: [
    2,
    2,
    (a) => {
      const day = ['SUN', 'MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT'].indexOf(a.fixedText(1).slice(0, 3).toUpperCase());
      if (day < 0) throw ora(1846, a.get(1).at);
      return date(
        `(SELECT d + ((${day + 6} - extract(dow FROM d)) % 7 + 1) * interval '1 day' FROM unnest(ARRAY[${a.date(0)}]) d)`,
      );
    },
  ],

  TO_CHAR: [1, 3, toChar],
  TO_CLOB: [1, 1, (a) => ({ sql: a.text(0), type: { kind: 'clob' } })],
  TO_NUMBER: [
    1,
    2,
    (a) => {
      if (!a.all[1] || !isText(a.get(0).type)) return toNumber(a.translation, a.get(0), a.get(0).at);
      const { digits, dollar } = numberFormat(a.fixedText(1), a.get(1).at);
      const marks = `${dollar ? '$' : ''}${digits.includes(',') ? ',' : ''}`;
      return toNumber(a.translation, text(`translate(${a.text(0)}, '${marks}', '')`), a.get(0).at);
    },
  ],
  TO_DATE: [1, 2, (a) => toDate(a.translation, a.as(0, varchar2()), a.get(0).at, a.all[1] && a.fixedText(1))],
  ROWIDTOCHAR: [1, 1, (a) => a.as(0, varchar2())],
  CHARTOROWID: [1, 1, (a) => a.as(0, ROWID)],

  NVL: [2, 2, coalesce(false)],
  COALESCE: [2, Infinity, coalesce(true)],
  NVL2: [
    3,
    3,
    (a) => {
      const { values, type } = alike(a.translation, a.all.slice(1), false);
      return { sql: `CASE WHEN ${a.get(0).sql} IS NOT NULL THEN ${values.join(' ELSE ')} END`, type };
    },
  ],
  NULLIF: [
    2,
    2,
    (a) => {
      const { values } = alike(a.translation, a.all, true);
      if (!a.all.every(({ type }) => type.kind === 'char'))
        return {
          sql: `nullif(${values.join(', ')})`,
          type: a.as(0, a.get(1).type.kind === 'null' ? a.get(0).type : a.get(1).type).type,
        };
      return {
        sql: `CASE WHEN ${comparable(a.translation, a.all).join(' = ')} THEN NULL ELSE ${a.text(0)} END`,
        type: a.get(0).type,
      };
    },
  ],
  DECODE: [3, 255, decode],
  GREATEST: extreme('max'),
  LEAST: extreme('min'),

  USER: [0, 0, () => text(literal(USER), 30)],
  SYS_CONTEXT: [
    2,
    2,
    (a) => {
      const value = USER_ENVIRONMENT[a.fixedText(1).toUpperCase()];
      if (!value || a.fixedText(0).toUpperCase() !== 'USERENV')
        throw notSupported(`SYS_CONTEXT of ${a.fixedText(1)}`, a.call.at);
      return text(literal(value), 256);
    },
  ],
  'DBMS_ROWID.ROWID_OBJECT': rowidPart((rowid) => `${rowid} >> 36`),
  'DBMS_ROWID.ROWID_RELATIVE_FNO': rowidPart((rowid) => `${rowid} * 0 + ${FILE_NUMBER}`),
  'DBMS_ROWID.ROWID_BLOCK_NUMBER': rowidPart((rowid) => `${rowid} >> 12 & 16777215`),
  'DBMS_ROWID.ROWID_ROW_NUMBER': rowidPart((rowid) => `${rowid} & 4095`),
  'DBMS_RANDOM.VALUE': [
    0,
    2,
    (a) => {
      const fraction = `random(0, 0.${'9'.repeat(38)})`;
      if (a.all.length === 1) throw ora(909, a.call.at);
      return number(
        a.all.length ? `ora.fit(${a.number(0)} + ${fraction} * (${a.number(1)} - ${a.number(0)}))` : fraction,
      );
    },
  ],
  'DBMS_RANDOM.NORMAL': [0, 0, () => number('random_normal()')],
  'DBMS_RANDOM.RANDOM': [0, 0, () => number('random(-2147483647, 2147483647)', true)],
  'DBMS_RANDOM.STRING': [2, 2, (a) => text(`ora.random_string(${a.text(0)}, ${a.integer(1)})`)],
};

/** Functions, packages and pseudocolumns that Oracle 11.2 has and the lab has not. */
export const OTHER_FUNCTIONS = new RegExp(
  `^(${String.raw`A?(SIN|COS|TAN)H? ATAN2 REMAINDER WIDTH_BUCKET NANVL LNNVL BIN_TO_NUM SOUNDEX SUBSTR[BC24] INSTR[BC24] LENGTH[C24]
    N?CHR UNISTR ASCIISTR CONVERT (DE)?COMPOSE DUMP ORA_\w+ NLS\w+ REGEXP_INSTR SYSTIMESTAMP (CURRENT_|LOCAL)TIMESTAMP
    (DB|SESSION)TIMEZONE FROM_TZ NEW_TIME TZ_OFFSET NUMTO(DS|YM)INTERVAL TO_(TIMESTAMP(_TZ)?|[DSYM]+INTERVAL|BINARY_\w+|N?C?B?LOB|NCHAR|\w+_BYTE)
    HEXTORAW RAWTOHEX EMPTY_[BC]LOB SYS_\w+ USERENV XML\w+ EXTRACTVALUE CORR COVAR_\w+ REGR_\w+ STATS_\w+ PERCENTILE_\w+ COLLECT WM_CONCAT
    NTH_VALUE GROUP(ING)?_ID CONNECT_BY_\w+ SCN_TO_TIMESTAMP TIMESTAMP_TO_SCN CURSOR SQLERRM SQLCODE (DBMS|UTL)_\w+\.\w+`
    .split(/\s+/)
    .join('|')})$`,
);
