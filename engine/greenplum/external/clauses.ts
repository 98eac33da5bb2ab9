// What follows the columns of CREATE EXTERNAL TABLE.
import { SqlError } from '../../core/errors';
import type { Cursor } from '../commands/cursor';
import { stringValue } from '../sql/tokens';
import type { External } from './definition';

const FORMATS: Record<string, External['fmttype']> = { text: 't', csv: 'c', custom: 'b' };
/** The last two come with Greenplum, and need only be installed. */
const PROTOCOLS = ['file', 'http', 'gpfdist', 'gpfdists', 'pxf', 's3'];

type Clauses = Omit<External, 'encoding'> & { encoding: string; header: boolean };

function invalid(message: string, hint?: string): SqlError {
  return new SqlError('42601', message, { hint });
}

export function readClauses(cursor: Cursor, writable: boolean, web: boolean): Clauses {
  const urilocation = cursor.takes('location') ? cursor.list(() => text(cursor)) : null;
  if (!urilocation) cursor.expect('execute');
  const command = urilocation ? null : text(cursor);
  const place = cursor.takes('on') ? readPlace(cursor) : undefined;
  cursor.expect('format');
  const format = text(cursor).toLowerCase();
  const fmttype = Object.hasOwn(FORMATS, format) ? FORMATS[format] : undefined;
  if (!fmttype)
    throw invalid(
      `unsupported format '${format}'`,
      'Available formats for external tables are "text", "csv" and "custom".',
    );
  const fmtopts = fmttype === 'b' ? readFormatter(cursor) : readFormat(cursor, fmttype === 'c');
  const options =
    cursor.takes('options') && !cursor.takes('(', ')') ? cursor.list(() => `${cursor.name()}=${text(cursor)}`) : [];
  const encoding = cursor.takes('encoding') ? (cursor.takes('='), value(cursor)) : 'UTF8';
  const errors = readErrorHandling(cursor);

  if (command !== null && !web)
    throw invalid('EXECUTE may not be used with a regular external table', 'Use CREATE EXTERNAL WEB TABLE instead');
  if (command === '') throw invalid('invalid EXECUTE clause, command string is empty');
  if (command && place && writable) throw invalid('ON clause may not be used with a writable external table');
  if (errors.rejectlimit && writable)
    throw invalid('Single row error handling may not be used with a writable external table');
  return {
    urilocation: urilocation?.map((uri) => checkedUri(uri, writable, web)) ?? null,
    execlocation: [place ?? 'ALL_SEGMENTS'],
    header: / header\b/.test(fmtopts) && fmttype !== 'b',
    ...{ fmttype, fmtopts, options, command, encoding, writable, ...errors },
  };
}

function text(cursor: Cursor): string {
  const found = stringValue(cursor.source.tokens[cursor.at]) ?? cursor.fail();
  cursor.at++;
  return found;
}

function value(cursor: Cursor): string {
  const token = cursor.source.tokens[cursor.at];
  if (token?.kind !== 'number') return token?.kind === 'string' ? text(cursor) : cursor.name();
  cursor.at++;
  return token.value;
}

function integer(cursor: Cursor): number {
  return /^\d+$/.test(cursor.source.slice(cursor.at, cursor.at + 1)) ? Number(value(cursor)) : cursor.fail();
}

function readPlace(cursor: Cursor): string {
  if (cursor.takes('all')) return 'ALL_SEGMENTS';
  if (cursor.takes('master')) return 'MASTER_ONLY';
  if (cursor.takes('host')) return cursor.sees('format') ? 'PER_HOST' : `HOST:${text(cursor)}`;
  return `${cursor.takes('segment') ? 'SEGMENT_ID' : 'TOTAL_SEGS'}:${integer(cursor)}`;
}

function readFormatter(cursor: Cursor): string {
  const option = (): string => {
    const name = cursor.name();
    cursor.expect('=');
    return `${name} '${cursor.sees('(') ? cursor.list(() => cursor.name()).join() : value(cursor)}' `;
  };
  const options = cursor.sees('(') && !cursor.takes('(', ')') ? cursor.list(option) : [];
  if (!options.some((each) => each.startsWith('formatter '))) throw invalid('no formatter function specified');
  return options.join('');
}

/** As the catalog spells them: with the defaults, in a fixed order. */
function readFormat(cursor: Cursor, csv: boolean): string {
  const given = new Map<string, string>();
  const columns = (): string => {
    const names = [cursor.takes('*') ? '*' : cursor.name()];
    while (cursor.takes(',')) names.push(cursor.name());
    return names.join();
  };
  // Either `name = value` with commas, or COPY's words with none.
  if (cursor.sees('(') && cursor.source.has(cursor.at + 2, '=')) {
    cursor.list(() => given.set(cursor.name(), (cursor.expect('='), `'${value(cursor)}'`)));
  }
  for (let open = cursor.takes('('); open && !cursor.takes(')');) {
    const name = cursor.source.tokens[cursor.at]?.value ?? '';
    if (cursor.takes('delimiter|null|quote|escape|newline')) given.set(name, `'${(cursor.takes('as'), text(cursor))}'`);
    else if (cursor.takes('force', 'not', 'null')) given.set('force not null', columns());
    else if (cursor.takes('force', 'quote')) given.set('force quote', columns());
    else if (cursor.takes('fill', 'missing', 'fields')) given.set('fill missing fields', '');
    else if (cursor.takes('header|csv')) given.set(name, '');
    else cursor.fail();
  }
  const quote = given.get('quote') ?? `'"'`;
  const defaults = csv
    ? { delimiter: "','", null: "''", escape: quote, quote }
    : { delimiter: "'\t'", null: "'\\N'", escape: "'\\'" };
  const options = new Map([...Object.entries(defaults), ...given]);
  return [
    'delimiter',
    'null',
    'escape',
    'quote',
    'header',
    'fill missing fields',
    'force not null',
    'force quote',
    'newline',
  ]
    .flatMap((name) => (options.has(name) ? `${name} ${options.get(name)}`.trimEnd() : []))
    .join(' ');
}

function readErrorHandling(cursor: Cursor): Pick<External, 'logerrors' | 'rejectlimit' | 'rejectlimittype'> {
  const logerrors = cursor.takes('log', 'errors');
  if (logerrors && cursor.sees('into')) throw cursor.source.errorAt(cursor.at, '42601', 'error table is not supported');
  if (logerrors) cursor.takes('persistently');
  else if (!cursor.sees('segment')) return { logerrors, rejectlimit: null, rejectlimittype: null };
  cursor.expect('segment', 'reject', 'limit');
  const rejectlimit = integer(cursor);
  const percent = !cursor.takes('rows') && cursor.takes('percent');
  if (percent && (rejectlimit < 1 || rejectlimit > 100)) throw invalid('invalid PERCENT value. Should be (1 - 100)');
  if (!percent && rejectlimit < 2) throw invalid('invalid (ROWS) reject limit. Should be 2 or larger');
  return { logerrors, rejectlimit, rejectlimittype: percent ? 'p' : 'r' };
}

function checkedUri(typed: string, writable: boolean, web: boolean): string {
  const protocol = /^(.*?):\/\//.exec(typed)?.[1]?.toLowerCase();
  if (protocol === undefined) throw invalid(`invalid URI '${typed}' : undefined structure`);
  if (!PROTOCOLS.includes(protocol)) throw new SqlError('42704', `protocol "${protocol}" does not exist`);
  const uri = typed.replace(/^gpfdists?:\/\/[^/:]*(?=\/|$)/i, '$&:8080');
  if (web && protocol !== 'http')
    throw invalid(
      `an EXTERNAL WEB TABLE may only use http URI's, problem in: '${uri}'`,
      'Use CREATE EXTERNAL TABLE instead.',
    );
  if (!web && protocol === 'http')
    throw invalid("http URI's can only be used in an external web table", 'Use CREATE EXTERNAL WEB TABLE instead.');
  if (writable && (protocol === 'http' || protocol === 'file'))
    throw new SqlError('0A000', `unsupported URI protocol '${protocol}' for writable external table`);
  return uri;
}
