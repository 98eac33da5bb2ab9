import { splitScript } from '../../engine/greenplum/psql/split';
import { hasMotionHint } from '../../engine/greenplum/sql/hints';
import { is } from '../../engine/greenplum/sql/tokens';
import { comment } from './comments';
import { nameList, outOfBounds, takenNote, type Dialect } from './dialect';
import { t } from './messages';
import { isQuery, isWorthAPlan } from './printing';

const QUERIES = /^(?:select|with|values|table|\(|explain|insert|update|delete|truncate|analy[sz]e|vacuum|show)(?: |$)/;
const TRANSACTIONS = /^(?:begin|start|commit|end|rollback|abort|savepoint|release)\b/;
const DEFINITIONS =
  /^(?:create|alter|drop) (?:(?:or|replace|temp|temporary|unlogged|unique) )*(?:table|view|index|sequence) /;
const SETTING = /^(?:set|reset) (?:session |local )?(?!search_path|schema|role|authorization|session|all\b)(\w+)/;
const HARMLESS_COMMANDS = /^\\(?:d\w*\+?|x|t|a|timing|echo)(?:\s[^`\\]*)?$/;

export const psql: Dialect = {
  engine: 'greenplum',

  howToRun: (file) => t('how to run in psql', { command: `psql -X -e -f ${file}` }),

  opening: (names) => `\\set ON_ERROR_STOP on
\\set AUTOCOMMIT on
${takenNote('division by zero')}
SELECT 1 / (count(*) = 0)::int AS names_are_free
FROM pg_class WHERE pg_table_is_visible(oid) AND relname IN (
  ${nameList(names)});
\\set ON_ERROR_STOP off`,

  split: splitScript,
  announce: (text) => `\\echo ${text}`,

  objection({ text, tokens, opening }) {
    if (hasMotionHint(text)) return t('only the lab obeys a motion hint; a real cluster would ignore it');
    if (tokens.some(({ kind }) => kind === 'backslash'))
      return HARMLESS_COMMANDS.test(text.trim()) ? undefined : outOfBounds();
    if (tokens.some(({ value }) => /^gp_debug_\w*numsegments$/.test(value)) || / expand table/.test(opening)) {
      return t(
        'a table on only some of the segments takes a cluster in mid-expansion, or the gp_debug_numsegments extension',
      );
    }
    const known = [QUERIES, TRANSACTIONS, DEFINITIONS, SETTING].some((kind) => kind.test(opening));
    return known && !tokens.some((token) => is(token, 'set_config', 'dblink', 'dblink_exec'))
      ? undefined
      : outOfBounds();
  },

  /** Without a table, ANALYZE and VACUUM would go through the user's whole database. */
  replacement({ tokens, text }, live) {
    const words = tokens.filter((token) => !is(token, ';'));
    const bare = words.every((token) =>
      is(token, 'analyze', 'analyse', 'vacuum', 'verbose', 'full', 'freeze', 'rootpartition', 'all', '(', ')', ','),
    );
    if (!bare || !is(words[0], 'analyze', 'analyse', 'vacuum')) return undefined;
    const command = text.slice(words[0]?.start, words.findLast((token) => !is(token, 'all'))?.end);
    return live.flatMap(({ kind, name }) => (kind === 'table' ? `${command} ${name};` : [])).join('\n');
  },

  printing(statement, { pictures, flood }) {
    const { text, tokens, mentions } = statement;
    const drawn = pictures.some((picture) => ['plan', 'cluster', 'compare'].includes(picture));
    if (!isWorthAPlan(statement) || !(drawn || flood)) return [text];
    const analyzed = `EXPLAIN ANALYZE\n${text}`;
    if (flood)
      return [
        comment(t('In the lab this returns {rows, number} rows, so only its plan will be printed.', { rows: flood })),
        analyzed,
      ];
    if (!isQuery(statement)) return [analyzed];
    // EXPLAIN ANALYZE runs the query too, and what it changes must not be changed twice.
    const changes = mentions.some(({ target }) => target) || tokens.some((token) => is(token, 'nextval', 'setval'));
    return changes ? [`EXPLAIN\n${text}`, text] : [text, analyzed];
  },

  undo({ opening }) {
    const name = SETTING.exec(opening)?.[1];
    return name && `RESET ${name};`;
  },

  inTransaction: ({ opening }, before) =>
    /^(?:begin|start)\b/.test(opening) || (before && !/^(?:commit|end|abort|rollback(?!.* to ))/.test(opening)),
  transactionalDdl: true,
  terminated: ({ text, complete }) => (complete ? text : `${text};`),
  drop: ({ kind, name }) => `DROP ${kind.toUpperCase()} IF EXISTS ${name};`,
  rollback: 'ROLLBACK;',
};
