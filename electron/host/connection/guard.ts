// What may be sent to a real server. Inside the lab's READ ONLY transaction the server refuses writes to tables, however
// they are dressed. This list keeps out the rest: what would end that transaction, and what it allows, such as VACUUM.
import { hasMotionHint } from '../../../engine/greenplum/sql/hints';
import { is, tokenize } from '../../../engine/greenplum/sql/tokens';
import { t } from './messages';

interface Verdict {
  refusal?: string;
  /** It changes only the session's settings, so in read-only mode it is committed rather than rolled back. */
  setting: boolean;
  explain: boolean;
}

const READS = ['select', 'with', 'values', 'table', '(', 'explain', 'show', 'prepare', 'execute', 'deallocate'];
const TRANSACTION = ['begin', 'start', 'commit', 'end', 'rollback', 'abort', 'savepoint', 'release'];

export function judge(statement: string, writable: boolean): Verdict {
  const tokens = tokenize(statement).filter(({ kind }) => kind !== 'comment');
  const [first, second] = tokens;
  const has = (...words: string[]): boolean => tokens.some((token) => is(token, ...words));
  const verdict = { setting: is(first, 'set', 'reset'), explain: is(first, 'explain') };
  const refuse = (refusal: string): Verdict => ({ ...verdict, refusal });

  if (tokens.some(({ kind }) => kind === 'backslash'))
    return refuse(t("psql's backslash commands are not available on a real server"));
  if (is(first, 'copy') && has('stdin', 'stdout'))
    return refuse(t('COPY from STDIN or to STDOUT is not available on a real server'));
  if (hasMotionHint(statement))
    return refuse(t('motion hints exist only in the model; a real server would ignore this one'));
  if (writable) return verdict;
  if (is(first, ...TRANSACTION) || (is(first, 'prepare', 'set') && is(second, 'transaction', 'local'))) {
    return refuse(t('no transaction while read-only'));
  }
  // The server's check misses these under EXPLAIN ANALYZE.
  const builds = verdict.explain && has('analyze', 'analyse') && has('create', 'refresh', 'into');
  if (builds || !(verdict.setting || is(first, ...READS))) {
    return refuse(
      t('the connection is read-only, and takes only queries, EXPLAIN, SHOW and SET; allow writes to run this'),
    );
  }
  return verdict;
}
