// Whether a Greenplum statement can be run again without anyone being able to tell.
import type { Database } from '../core/database';
import { LabRefusal, SqlError } from '../core/errors';
import { analyzeStatement } from '../greenplum/binder/bind';
import { Catalog } from '../greenplum/catalog/catalog';
import { withLabNames } from '../greenplum/sql/dialect';
import { Source } from '../greenplum/sql/source';

/** A rollback is not enough: a function, a default or a trigger may draw from a sequence. */
export async function isHarmless(db: Database, statement: string): Promise<boolean> {
  try {
    // The number of segments plays no part in what a statement changes.
    const analyze = (): ReturnType<typeof analyzeStatement> =>
      analyzeStatement(db, new Catalog(db, 1), withLabNames(new Source(statement)));
    return db.transaction !== 'failed' && (await db.undoing(analyze)).effect === 'none';
  } catch (error) {
    if (error instanceof SqlError || error instanceof LabRefusal) return false;
    throw error;
  }
}
