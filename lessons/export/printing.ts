// The lab draws each plan and shows only the first rows. A terminal prints no plan and every row, unless it is told.
import type { StatementResult } from '../../engine/core/session';
import { withSeed } from '../grading/state';
import type { Trial } from '../grading/trial';
import type { Dialect, Parsed } from './dialect';
import { parse } from './names';
import { isUnfinished } from './script-writer';

/** About a screenful. */
const ROWS_PRINTED = 50;

export function isQuery({ opening, tokens }: Parsed): boolean {
  return /^(?:select|with|values|table|\() /.test(opening) || tokens.some(({ value }) => value === 'returning');
}

/** An INSERT of given values has no plan to speak of, and neither has a query of no table. */
export function isWorthAPlan({ opening, tokens, mentions }: Parsed): boolean {
  if (opening.startsWith('insert ')) return tokens.some(({ kind, value }) => kind === 'word' && value === 'select');
  return /^(?:select|with|table|\(|update|delete|merge) /.test(opening) && mentions.length > 0;
}

/** Rewrites scripts that run one after another from the step's start. */
export async function withPrinting(trial: Trial, dialect: Dialect, sources: string[]): Promise<string[]> {
  const scripts = sources.map((source) => {
    const text = withSeed(source, trial.variation);
    const read = dialect.split(text).map((each) => ({ ...each, ...parse(dialect.terminated(each), dialect.engine) }));
    return { text, statements: read };
  });
  const all = scripts.flatMap(({ statements }) => statements);
  const runs = (statement: Parsed): boolean => !isUnfinished(statement) && !dialect.objection(statement);
  const results = new Map<Parsed | undefined, StatementResult>();
  if (all.filter(runs).some(isQuery)) {
    await trial.converse(trial.start, 0, async (run) => {
      for (const { text, statements } of scripts)
        for (const [at, result] of (await run(text)).statements.entries()) results.set(statements[at], result);
    });
  }

  return scripts.map(({ text, statements }) => {
    const pieces = statements.map((statement, index) => {
      const at = all.indexOf(statement);
      const { table, error } = results.get(statement) ?? {};
      const rows = table?.rowCount ?? 0;
      const surroundings = {
        pictures: trial.step.optimizers === 'differ' ? ['plan' as const] : trial.step.show,
        earlier: all.slice(0, at),
        later: all.slice(at + 1),
        flood: isQuery(statement) && rows > ROWS_PRINTED ? rows : undefined,
      };
      const gap = text.slice(statements[index - 1]?.end ?? 0, statement.start);
      if (error || !runs(statement)) return gap + text.slice(statement.start, statement.end);
      return gap + dialect.printing(statement, surroundings).join('\n');
    });
    return pieces.join('') + text.slice(statements.at(-1)?.end ?? 0);
  });
}
