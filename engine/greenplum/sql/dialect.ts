// Greenplum's names, rewritten so that PostgreSQL finds what stands in for them.
import { LabRefusal, notSupported, SqlError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { Edit, Source } from './source';
import { is, isName } from './tokens';

const CATALOGS = ['gp_distribution_policy', 'gp_segment_configuration'];
const TOOLKIT_VIEWS = ['gp_skew_coefficients', 'gp_skew_idle_fractions'];
const FUNCTIONS = /^(version|pg_get_table_distributedby|gp_debug_(set|get|reset)_create_table_default_numsegments)$/;
/** Two characters of one operator. */
const OPERATOR = /^[<>=!|&~@#]{2}$/;
const UNMODELLED_FUNCTIONS = ['gp_dist_random', 'gp_execution_segment'];
/** Greenplum has these and PostgreSQL has not. A learner may still create objects of these names. */
const UNMODELLED_OBJECTS = [
  /^relation "(?:pg_catalog\.)?(gp_(?:id|pgdatabase|configuration_history|fastsequence|version_at_initdb|distributed_\w+|stat_replication)|pg_(?:partitions?|partition_(?:rule|columns|templates)|appendonly|exttable|res(?:queue|group)\w*|stat_(?:last_)?operations?))" does not exist$/,
  /^function (?:pg_catalog\.)?(median(?=\([^,]+\))|decode(?=\(.*,.*,)|get_ao_\w+|pg_get_partition_\w+|gp_read_error_log)\(.* does not exist$/,
  /^column "?(?:\w+\.)?(relstorage|distclass)"? does not exist$/,
];
/** PostgreSQL's answers to a function call where only a column may stand, as in SET or an index. */
const MISPLACED_CALL = ['42601', '42P17'];

export function withLabNames(source: Source): Source {
  const edits: Edit[] = [];
  for (const [at, token] of source.tokens.entries()) {
    if (!isName(token) || !/^(gp_|pg_get_table_|version$)/.test(token.value)) continue;
    const schema = source.has(at - 1, '.') ? source.tokens[at - 2]?.value : undefined;
    const replace = (text: string): number => edits.push(source.replacing(schema ? at - 2 : at, at + 1, text));
    const [name, called] = [token.value, source.has(at + 1, '(')];
    if (schema === 'gp_toolkit') {
      if (!TOOLKIT_VIEWS.includes(name)) throw notSupported(`gp_toolkit.${name}`);
      replace(`gp_lab.${name}()`);
    } else if (schema !== undefined && schema !== 'pg_catalog') continue;
    else if (CATALOGS.includes(name) && !source.has(at + 1, '.')) replace(`gp_lab.${name}()`);
    else if (called && UNMODELLED_FUNCTIONS.includes(name)) throw notSupported(`${name}()`);
    else if (called && FUNCTIONS.test(name) && (name !== 'version' || callsVersion(source, at)))
      replace(`gp_lab.${name}`);
  }
  return source.edit(...edits);
}

/** "Does not exist" would be untrue of something that Greenplum has. The lab's own SQL functions refuse here too. */
export function refusingUnmodelled(error: unknown): unknown {
  if (!(error instanceof SqlError)) return error;
  if (error.code === '0A000' && error.message.endsWith(' in the lab')) return new LabRefusal(error.message);
  const name = UNMODELLED_OBJECTS.map((pattern) => pattern.exec(error.message)?.[1]).find(Boolean);
  return name ? notSupported(`Greenplum's ${name}`) : error;
}

function callsVersion(source: Source, at: number): boolean {
  return source.has(at + 2, ')') && !source.has(at - 1, 'function|procedure|table|exists');
}

/**
 * gp_segment_id is not stored, for it would show in `*`. Wherever PostgreSQL finds no column of that name, the reference
 * becomes a function of the row, and `attempt` is tried again. So PostgreSQL's own scoping rules decide.
 */
export async function resolvingSegmentId(
  typed: Source,
  attempt: (source: Source) => Promise<unknown>,
): Promise<Source> {
  let unknownColumn: SqlError | undefined;
  for (let source = typed; ;) {
    try {
      await attempt(source);
      return source;
    } catch (error) {
      const from = error instanceof SqlError ? source.tokenAt(error) : -1;
      const to = source.afterName(from);
      const name = source.tokens[to - 1]?.value;
      if (!(error instanceof SqlError) || from < 0) throw error;
      if (source.has(from, 'gp_lab')) {
        throw unknownColumn && MISPLACED_CALL.includes(error.code) ? unknownColumn : inGreenplumWords(error);
      }
      if (error.code !== '42703' || name !== 'gp_segment_id') throw error;
      unknownColumn = error;
      const qualifier = source.slice(from, to - 1);
      source = source.edit(source.replacing(from, to, `gp_lab.gp_segment_id(${qualifier}tableoid, ${qualifier}ctid)`));
    }
  }
}

function inGreenplumWords(error: SqlError): SqlError {
  const message = error.message.replace(/\b(tableoid|ctid)\b/, 'gp_segment_id');
  return new SqlError(error.code, message, { position: error.fields.position });
}

/** PostgreSQL in WebAssembly fails without a word on a tree that is too deep, so depth is checked first. */
export function checkNesting({ tokens }: Source): void {
  const enclosing: number[] = [];
  let [base, chain, relations] = [0, 0, 0];
  for (const [at, token] of tokens.entries()) {
    const operator =
      token.kind === 'symbol' &&
      token.value !== '.' &&
      !(
        tokens[at - 1]?.kind === 'symbol' &&
        tokens[at - 1]?.end === token.start &&
        OPERATOR.test(`${tokens[at - 1]?.value}${token.value}`)
      );
    if (is(token, '(', '[', 'case')) {
      enclosing.push(base, chain);
      [base, chain] = [base + chain + 1, 0];
    } else if (is(token, ')', ']', 'end') && enclosing.length > 0) {
      [base = 0, chain = 0] = enclosing.splice(-2);
    } else if (is(token, ',', 'and', 'or', 'when', ';')) chain = 0;
    else if (is(token, 'union', 'intersect', 'except', 'join')) [relations, chain] = [relations + 1, 0];
    else if (operator || is(token, 'not', 'is', 'collate', 'at')) chain++;
    if (base + chain + relations > LIMITS.nesting) {
      throw new LabRefusal(
        `the statement nests more than ${LIMITS.nesting} levels deep, which is the lab's limit`,
        token.start,
      );
    }
  }
}
