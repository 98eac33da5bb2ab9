// The server half of a session: it decides who runs each statement, the planner or PostgreSQL itself.
import type { Database } from '../core/database';
import { EngineFailure, LabRefusal, notSupported, SqlError } from '../core/errors';
import { asRefusal } from '../core/executor';
import { LIMITS } from '../core/limits';
import { Catalog } from './catalog/catalog';
import { ENGINE_SETTINGS, setupSql } from './catalog/setup';
import { alterTable, createUniqueIndex } from './commands/alter-table';
import { analyzeTables } from './commands/analyze';
import { copy, separateData } from './commands/copy';
import { createTable, createTableAs, queryAt, selectIntoAsCreate, tableNameAt } from './commands/create-table';
import { explain, PLANNED } from './commands/explain';
import { insertValues } from './commands/insert-values';
import { adoptTables } from './commands/policies';
import { done, Request, type Outcome } from './commands/request';
import { runStatement, type Run } from './commands/run';
import { changeSetting } from './commands/settings';
import { checkNesting, refusingUnmodelled, withLabNames } from './sql/dialect';
import { Source } from './sql/source';

const TRANSACTION_CONTROL = 'begin|start|commit|end|rollback|abort|savepoint|release';

export class Coordinator {
  /** Whether the last statement, failed or not, may have changed anything. */
  changed = false;

  private constructor(
    private readonly db: Database,
    private readonly catalog: Catalog,
  ) {}

  static async open(db: Database, segments: number): Promise<Coordinator> {
    if (!Number.isInteger(segments) || segments < 1 || segments > LIMITS.segments) {
      throw new LabRefusal(`the lab models 1 to ${LIMITS.segments} segments`);
    }
    await db.query(setupSql(segments));
    return new Coordinator(db, new Catalog(db, segments));
  }

  async execute(text: string, options: Request['options']): Promise<Outcome> {
    const { db, catalog } = this;
    const request = new Request(db, catalog, { ...options });
    try {
      return await this.dispatch(request, text);
    } catch (error) {
      if (db.transaction !== 'idle' && !(error instanceof EngineFailure)) {
        // Any error aborts a transaction, also one that PostgreSQL never saw.
        if (db.transaction === 'open') await db.query('SELECT 1 / 0').catch(() => undefined);
        request.effect = 'any';
      }
      throw asRefusal(refusingUnmodelled(error));
    } finally {
      this.changed = request.effect !== 'none';
      if (request.effect === 'any') catalog.forget();
    }
  }

  private async dispatch(request: Request, text: string): Promise<Outcome> {
    if (text.includes('\0')) throw new SqlError('22021', 'invalid byte sequence for encoding "UTF8": 0x00');
    const [statement, data] = separateData(text);
    const typed = new Source(statement);
    if (typed.tokens.length === 0) return done('');
    checkNesting(typed);
    if (typed.has(0, TRANSACTION_CONTROL)) {
      request.effect = 'any';
      return request.native(typed);
    }
    if (this.db.transaction === 'failed') {
      throw new SqlError('25P02', 'current transaction is aborted, commands ignored until end of transaction block');
    }
    if (!typed.has(0, 'create') && typed.find(0, ';') >= 0) throw notSupported('sending several statements as one');

    const source = withLabNames(typed);
    const outcome = await this.run(request, source.has(0, PLANNED) ? selectIntoAsCreate(source) : source, data);
    if (request.effect === 'any' && (source.has(0, 'do|call|execute|select') || source.has(0, 'create', 'schema')))
      await adoptTables(request);
    return outcome;
  }

  private async run(request: Request, source: Source, data: string): Promise<Outcome> {
    const traced = ({ result = done(''), report }: Run): Outcome => ({ ...result, trace: report.trace });
    if (source.has(0, PLANNED))
      return (await insertValues(request, source)) ?? traced(await runStatement(request, source, true));
    if (source.has(0, 'explain')) return explain(request, source);
    if (source.has(0, 'show')) return changeSetting(request, source);

    request.effect = 'any';
    if (source.has(0, 'set|reset')) return changeSetting(request, source);
    const name = tableNameAt(source);
    const skipped = name >= 0 && source.has(name - 1, 'exists') && (await request.tableAt(source, name));
    if (queryAt(source) >= 0 && !skipped) return traced(await createTableAs(request, source, true));
    if (name >= 0) return createTable(request, source);
    if (source.has(0, 'alter', 'table')) return alterTable(request, source);
    if (source.has(0, 'create', 'unique', 'index')) return createUniqueIndex(request, source);
    if (source.has(0, 'analyze|analyse|vacuum')) return analyzeTables(request, source);
    if (source.has(0, 'copy')) return copy(request, source, data);

    const object = source.skip(1, 'readable|writable');
    if (source.has(object, 'external')) throw notSupported('an external table');
    if (source.has(1, 'resource', 'queue|group')) throw notSupported('a resource queue or group');
    // The lab has this extension built in.
    const extension = source.skip(source.skip(2, 'if', 'not', 'exists'), 'if', 'exists');
    if (source.has(0, 'create|drop', 'extension') && source.has(extension, 'gp_debug_numsegments')) {
      return done(`${source.slice(0, 1).toUpperCase()} EXTENSION`);
    }
    if (source.has(0, 'drop|alter') && source.tokens.some(({ value }) => value === 'gp_lab'))
      throw new LabRefusal('the schema gp_lab belongs to the lab');

    const result = await request.nativeWithSegmentId(source);
    if (source.has(0, 'discard', 'all')) await this.db.query(ENGINE_SETTINGS);
    return result;
  }
}
