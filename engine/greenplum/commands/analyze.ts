// ANALYZE, by request and by gp_autostats_mode.
import { QUERY_CANCELED } from '../../core/cancellation';
import { Cancelled, SqlError } from '../../core/errors';
import { analyze } from '../catalog/statistics';
import { loadTables, USER_TABLE, type Table } from '../catalog/tables';
import type { Source } from '../sql/source';
import { done, type Outcome, type Request } from './request';

/** By default Greenplum analyzes a table after the first load, and never again by itself. */
export async function collectStatistics(request: Request, table: Table, tag: string): Promise<void> {
  const settings = await request.catalog.settings();
  const changed = Number(/\d+$/.exec(tag)?.[0]);
  const due = {
    on_no_stats: table.tuples < 0 && /^(INSERT|COPY|SELECT)/.test(tag),
    on_change: changed > Number(settings.text('gp_autostats_on_change_threshold')),
  }[settings.text('gp_autostats_mode')];
  if (!due || !table.policy || settings.obstacle) return;
  request.effect = 'any';
  try {
    await request.trying(() => analyze(request.db, table));
  } catch (error) {
    if (!(error instanceof Cancelled || (error instanceof SqlError && error.code === QUERY_CANCELED))) throw error;
    // The rows may be committed by now, so the statement has to count as done.
    await request.notice(`the rows are stored, but the automatic ANALYZE of "${table.name}" was cancelled`);
  }
}

/** ANALYZE and VACUUM. With no table named, only the learner's are analyzed. */
export async function analyzeTables(request: Request, source: Source): Promise<Outcome> {
  const vacuum = source.has(0, 'vacuum');
  let at = source.has(1, '(') ? source.after(1) : 1;
  while (source.has(at, 'full|freeze|verbose|analyze|analyse|rootpartition')) at++;
  if (vacuum) await request.native(source);
  const analyzes = source.tokens.slice(0, at).some((_, index) => source.has(index, 'analyze|analyse'));
  if (!analyzes) return done('VACUUM');

  const targets: [Table, string][] = [];
  if (at === source.tokens.length)
    for (const table of await loadTables(request.db, USER_TABLE)) targets.push([table, '']);
  for (; at < source.tokens.length; at++) {
    const table = await request.tableAt(source, at);
    const columns = source.afterName(at);
    at = source.has(columns, '(') ? source.after(columns) : columns;
    if (!table?.policy || (at < source.tokens.length && !source.has(at, ','))) return request.native(source);
    targets.push([table, at > columns ? source.slice(columns, at) : '']);
  }
  for (const [table, columns] of targets) await analyze(request.db, table, columns);
  return done(vacuum ? 'VACUUM' : 'ANALYZE');
}
