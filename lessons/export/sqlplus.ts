import { PQ_STAT } from '../../engine/oracle/sqlplus/commands';
import { kindAt } from '../../engine/oracle/sqlplus/lines';
import { split } from '../../engine/oracle/sqlplus/split';
import { comment } from './comments';
import { nameList, outOfBounds, takenNote, type Dialect, type Parsed } from './dialect';
import { t } from './messages';
import { isWorthAPlan } from './printing';

const STATEMENTS =
  /^(?:select|with|\(|explain|insert|update|delete|merge|truncate|analyze|commit|rollback|savepoint|begin|declare)(?: |$)/;
const DEFINITIONS = /^(?:create|alter|drop) (?:(?:or|replace|unique) )*(?:table|view|index|sequence) /;
const SESSION = /^alter session (?!set (?:current_schema|container))/;
const COMMANDS = /^(?:set (?!role|def)|col|clear|desc|prompt|rem|show|var|print|exec(?:ute)? dbms_|@ pq_stat)/;
const HARMLESS_PACKAGES = /^dbms_(?:output|xplan|rowid|random|stats)$/;
const COUNTERS = `select n.name, s.value from v$mystat s, v$statname n
where n.statistic# = s.statistic# and n.name in ('consistent gets', 'physical reads');`;

const INSTRUMENT = /^(?:(?:user|all|dba)_|v\$|(?:dbms_xplan|tpack|pq_stat)$)/;

const has = (statements: Parsed[], word: RegExp): boolean =>
  statements.some(({ tokens }) => tokens.some(({ kind, value }) => kind === 'word' && word.test(value)));

export const sqlplus: Dialect = {
  engine: 'oracle',

  howToRun: (file) => t('how to run in SQL*Plus', { command: `@${file}` }),

  opening: (names) => `set define off
set sqlblanklines on
set serveroutput off
set linesize 150
set pagesize 100
whenever sqlerror exit failure rollback
${takenNote('divisor is equal to zero')}
select 1 / decode(count(*), 0, 1, 0) as names_are_free
from user_objects where object_name in (
  ${nameList(names.map((name) => name.toUpperCase()))});
whenever sqlerror continue`,

  split,
  announce: (text) => `prompt ${text}`,

  objection({ tokens, opening }) {
    const words = tokens.flatMap(({ kind, value }) => (kind === 'word' ? value : []));
    const text = tokens.map(({ value }) => value).join(' ');
    if (words.includes('tpack')) return t('tpack is not part of Oracle; subtract one V$MYSTAT reading from the next');
    if (/\blab \. |\blab_bugs\b/.test(text))
      return t('only the lab can switch a bug; on a real database the release and its patches decide');
    if (/^(?:alter user .* quota|(?:grant|revoke) unlimited tablespace) /.test(text))
      return t(
        'only a DBA can change a quota; to see this step as the lab does, run it by hand as a scratch user with this one',
      );
    const calls = words.filter((word) => /^(?:dbms|utl)_/.test(word));
    const reaches =
      /\bexecute immediate\b|\bdbms_stats \. (?!gather_table_stats)/.test(text) ||
      calls.some((name) => !HARMLESS_PACKAGES.test(name));
    return !reaches && [STATEMENTS, DEFINITIONS, SESSION, COMMANDS].some((kind) => kind.test(opening))
      ? undefined
      : outOfBounds();
  },

  standIn: ({ opening }) => (/tpack \. \w+_session_snapshot/.test(opening) ? COUNTERS : undefined),

  replacement({ opening, text }) {
    if (opening.startsWith('@ pq_stat')) return PQ_STAT.map((query) => `${query};`).join('\n');
    // Otherwise the table would stay behind, in the recycle bin.
    return /^drop table (?!.*purge)/.test(opening) ? text.replace(/\s*[;/]?$/, ' purge;') : undefined;
  },

  printing(statement, { pictures, earlier, later, flood }) {
    const { text, opening } = statement;
    if (opening.startsWith('explain'))
      return has(later.slice(0, 1), /^dbms_xplan$/) ? [text] : [text, 'select * from table(dbms_xplan.display);'];
    const autotrace = earlier.findLast((command) => command.opening.startsWith('set autot'))?.text;
    const traced = (how: string): string[] => [`set autotrace ${how}`, text, autotrace ?? 'set autotrace off'];
    if (flood && !has([statement], /^dbms_xplan$/))
      return [
        comment(
          t('In the lab this returns {rows, number} rows, so only its statistics will be printed.', { rows: flood }),
        ),
        ...traced('traceonly statistics'),
      ];
    // A query of the dictionary or of a counter is there to look at some other statement.
    if (!isWorthAPlan(statement) || has([statement], INSTRUMENT)) return [text];
    // A statement more would be counted by the script's own measuring, or be taken for the one that it measures.
    if (autotrace || has([...earlier, ...later], /^tpack$/)) return [text];
    if (!pictures.includes('plan') && !pictures.includes('cluster'))
      return pictures.includes('compare') ? traced('on statistics') : [text];
    const plan = has(later.slice(0, 1), /^dbms_xplan$/) ? [] : ['select * from table(dbms_xplan.display_cursor);'];
    // V$PQ_TQSTAT is filled when the transaction ends.
    const unread = pictures.includes('cluster') && later.length === 0 && !has(earlier, /pq_(?:tq)?stat$/);
    const queues = unread ? ['commit;', '@pq_stat'] : [];
    return [text, ...plan, ...queues];
  },

  undo({ opening }) {
    if (opening.startsWith('set autot')) return 'set autotrace off';
    if (opening.startsWith('col')) return 'clear columns';
    if (opening.startsWith('alter session set deferred_segment_creation'))
      return 'alter session set deferred_segment_creation = true;';
    const parallel = /^alter session \w+ parallel (dml|ddl|query)/.exec(opening)?.[1];
    return parallel && `alter session ${parallel === 'dml' ? 'disable' : 'enable'} parallel ${parallel};`;
  },

  inTransaction: ({ opening }, before) =>
    /^(?:insert|update|delete|merge|explain|begin|declare)\b/.test(opening) ||
    (before && !/^(?:commit|create|drop|truncate)\b/.test(opening)),
  transactionalDdl: false,

  terminated({ text, complete }) {
    const kind = kindAt(text, 0);
    return complete || kind === 'command' ? text : `${text}\n/`;
  },
  drop: ({ kind, name }) => `drop ${kind} ${name}${kind === 'table' ? ' purge' : ''};`,
  rollback: 'rollback;',
};
