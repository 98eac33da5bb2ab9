import { notSupported, SqlError } from '../../core/errors';
import { explainJson } from '../explain/json';
import { explainText, type ExplainOptions } from '../explain/text';
import { parseBoolean } from '../psql/client-state';
import type { Source } from '../sql/source';
import { createTableAs, queryAt, selectIntoAsCreate } from './create-table';
import type { Outcome, Request } from './request';
import { runStatement, type Run } from './run';

/** The lab has nothing to print for these. */
const IGNORED_OPTIONS = ['timing', 'buffers', 'summary', 'settings'];
const TEXT = 25;
export const PLANNED = 'select|with|values|table|(|insert|update|delete|merge';

export async function explain(request: Request, source: Source): Promise<Outcome> {
  const allSegments = (await request.catalog.settings()).isOn('gp_enable_explain_allstat');
  const options: ExplainOptions = { analyze: false, costs: true, verbose: false, alternatives: false, allSegments };
  let format = 'text';
  let at = 1;
  if (source.has(1, '(') && !source.has(2, PLANNED)) {
    for (const [first, next] of source.items(1)) {
      const [name = '', value] = source.tokens
        .slice(first, next)
        .map((token) => token.value.replaceAll("'", '').toLowerCase());
      const [option, on] = [name.replace('analyse', 'analyze'), parseBoolean(value ?? 'on')];
      if (first === next || next > first + 2) throw source.syntaxErrorAt(Math.min(next, first + 2));
      if (option === 'format') format = value ?? '';
      else if (!IGNORED_OPTIONS.includes(option) && !Object.hasOwn(options, option))
        throw source.errorAt(first, '42601', `unrecognized EXPLAIN option "${name}"`);
      else if (on === undefined) throw new SqlError('42601', `${name} requires a Boolean value`);
      else Object.assign(options, { [option]: on });
    }
    at = source.after(1);
  } else {
    options.analyze = source.has(at, 'analyze|analyse');
    options.verbose = source.has((at += Number(options.analyze)), 'verbose');
    at += Number(options.verbose);
  }
  if (format !== 'text' && format !== 'json') throw notSupported(`EXPLAIN (FORMAT ${format.toUpperCase()})`);

  const { rowLimit } = request.options;
  const { report } = await run(request, source, at, options.analyze);
  const lines = format === 'json' ? [explainJson(report, options)] : explainText(report, options);
  const columns = [{ name: 'QUERY PLAN', typeOid: TEXT, typeModifier: -1 }];
  return {
    tag: 'EXPLAIN',
    columns,
    rows: lines.slice(0, rowLimit).map((line) => [line]),
    rowCount: lines.length,
    trace: report.trace,
  };
}

function run(request: Request, source: Source, at: number, executing: boolean): Promise<Run> {
  // Token by token, so that a hint between them stays.
  const statement = selectIntoAsCreate(
    source.edit(...source.tokens.slice(0, at).map((_, index) => source.replacing(index, index + 1, ''))),
  );
  request.options.rowLimit = 0;
  if (statement.has(0, PLANNED)) return runStatement(request, statement, executing);
  if (queryAt(statement) < 0) {
    throw statement.has(0, 'execute|declare|create|refresh')
      ? notSupported(`EXPLAIN of this ${statement.slice(0, 1).toUpperCase()}`)
      : source.syntaxErrorAt(at);
  }
  request.effect = 'any';
  return executing
    ? createTableAs(request, statement, true)
    : request.db.undoing(() => createTableAs(request, statement, false));
}
