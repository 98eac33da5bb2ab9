// Cuts a run down to what a page can show without freezing.
import type { TransactionStatus } from '../../engine/core/database';
import { LIMITS } from '../../engine/core/limits';
import type { OracleBug } from '../../engine/trace/oracle-bugs';
import type { Output, StatementError, TableInfo } from '../../engine/core/session';
import type { Trace } from '../../engine/trace/trace';
import { findingsOf } from '../../engine/plans/findings';
import type { Finding } from '../../engine/trace/findings';
import type { RanStatement, Run } from '../../engine/runtime/run';

interface ShownOutput extends Output {
  /** Set when the text is only the beginning: the last line, which holds the row count. */
  ending?: string;
}

interface StatementView {
  /** Whole if the statement has a trace, so that it can be run again under a hint; otherwise its beginning. */
  text: string;
  /** Its offset in the script, or -1 if the lesson ran it after the script. */
  start: number;
  output: ShownOutput[];
  error?: StatementError;
  trace?: Trace;
  findings?: Finding[];
  /** The Oracle bugs that a traced statement ran under, unless they are secret. */
  bugs?: OracleBug[];
  /** Set when the output shows only the first rows. */
  cut?: { shown: number; rowCount: number };
}

export interface RunView {
  statements: StatementView[];
  /** Statements from the start of a long script that ran but are not listed. */
  omitted: number;
  /** The rest of a script that ended early: how many statements, and the first few. */
  skipped?: { count: number; first: string[] };
  interrupted?: Run['interrupted'];
  note?: Run['note'];
  transaction?: TransactionStatus;
  optimizer?: Run['optimizer'];
  tables?: TableInfo[];
  bugs?: OracleBug[];
}

const STATEMENTS_SHOWN = 300;
const SKIPPED_SHOWN = 20;
export const TRACES_SHOWN = 30;
const TEXT_CHARACTERS = 2000;
const OUTPUT_CHARACTERS = 400_000;
const OUTPUT_LINES = 1.5 * LIMITS.rowsShown;
const RUN_CHARACTERS = 5 * OUTPUT_CHARACTERS;

function shorten(chunk: ShownOutput, characters: number): ShownOutput {
  const { stream, text, ending = text.slice(-200).trimEnd().split('\n').at(-1) } = chunk;
  const lines = text.slice(0, characters).split('\n', OUTPUT_LINES + 1);
  if (text.length <= characters && lines.length <= OUTPUT_LINES) return chunk;
  const head = lines.length > 1 ? lines.slice(0, -1) : lines;
  return { stream, text: head.join('\n'), ending };
}

/** For `RunOptions.keep`: lets go of what `toRunView` would drop, so that a long script needs little memory. */
export function keepShown(): (statement: RanStatement) => RanStatement {
  const recent: RanStatement[] = [];
  return (statement) => {
    const { table, output } = statement;
    const kept = { ...statement, output: output.map((chunk) => shorten(chunk, OUTPUT_CHARACTERS)) };
    if (table) kept.table = { ...table, rows: table.rows.map(() => []) };
    const old = recent.push(kept) > STATEMENTS_SHOWN ? recent.shift() : undefined;
    if (old) Object.assign(old, { trace: undefined, table: undefined, output: old.error ? old.output : [] });
    return kept;
  };
}

export function toRunView({ statements, skipped, interrupted, note, transaction, optimizer, tables }: Run): RunView {
  const early = statements.slice(0, -STATEMENTS_SHOWN);
  const shown = [
    ...early.filter(({ error }) => error).slice(0, STATEMENTS_SHOWN),
    ...statements.slice(-STATEMENTS_SHOWN),
  ];
  const traced = new Set(shown.filter(({ trace }) => trace).slice(-TRACES_SHOWN));
  const long = shown.filter(({ output }) => output.some(({ text }) => text.length > TEXT_CHARACTERS)).length;
  const share = long * OUTPUT_CHARACTERS > RUN_CHARACTERS ? Math.floor(RUN_CHARACTERS / long) : Infinity;
  const views = shown.map((statement): StatementView => {
    const { text, start, output, error, trace, table, bugs } = statement;
    const whole = !table || table.rows.length === table.rowCount;
    return {
      text: traced.has(statement) ? text : text.slice(0, TEXT_CHARACTERS),
      start,
      output: output.map((chunk) => shorten(chunk, Math.min(share, OUTPUT_CHARACTERS))),
      error,
      ...(trace && traced.has(statement) && { trace, findings: findingsOf(trace), bugs }),
      cut: whole ? undefined : { shown: Math.min(table.rows.length, OUTPUT_LINES), rowCount: table.rowCount },
    };
  });
  const bugs = statements.findLast((statement) => statement.bugs)?.bugs;
  const first = skipped?.slice(0, SKIPPED_SHOWN).map(({ text }) => text.slice(0, TEXT_CHARACTERS)) ?? [];
  return {
    statements: views,
    omitted: statements.length - shown.length,
    skipped: skipped && { count: skipped.length, first },
    ...{ interrupted, note, transaction, optimizer, tables, bugs },
  };
}
