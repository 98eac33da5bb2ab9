// Statements that control the transaction, the session and the instance.
import { notSupported } from '../../core/errors';
import { ora } from '../errors';
import type { Instance } from '../instance';
import type { Name } from '../sql/query-syntax';
import type { Control } from '../sql/statement-syntax';
import { datePattern } from '../translate/formats';

/** Parameters that DBAs set before a test, and that change nothing here: the lab always counts. */
const IDLE_PARAMETERS = ['STATISTICS_LEVEL', 'TIMED_STATISTICS', 'SCOPE', 'SID', 'TRACEFILE_IDENTIFIER'];
/** The families of Oracle's other parameters. Any other name is a mistake. */
const OTHER_PARAMETERS =
  /^(_|(NLS|OPTIMIZER|PARALLEL|DB|SQL|PLSQL|CURSOR|CURRENT|SORT|HASH|WORKAREA|RESULT|QUERY|STAR|TIME|DDL|SKIP|COMMIT|SESSION|MAX|OPEN|SGA|PGA|MEMORY|SHARED|UNDO|LOG|RESUMABLE|CPU)_|RECYCLEBIN|CONSTRAINTS?$|PROCESSES|COMPATIBLE)/;

export async function runControl(statement: Control, instance: Instance): Promise<string> {
  const { transaction, cache, statistics } = instance;
  switch (statement.kind) {
    case 'commit':
      if (transaction.isActive) statistics.add('user commits');
      await transaction.commit();
      return 'Commit complete.';
    case 'rollback':
      if (statement.savepoint) await transaction.rollbackToSavepoint(statement.savepoint);
      else {
        statistics.add('user rollbacks');
        await transaction.rollback();
      }
      return 'Rollback complete.';
    case 'savepoint':
      await transaction.setSavepoint(statement.name);
      return 'Savepoint created.';
    case 'set-transaction':
      if (transaction.isActive) throw ora(1453);
      transaction.mode = statement.mode;
      return 'Transaction set.';
    case 'set-parallel': {
      const { what, mode, degree } = statement;
      if (what === 'DML' && transaction.isActive) throw ora(12841);
      instance.parallel[what] = { mode, degree };
      return 'Session altered.';
    }
    case 'set-parameters':
      for (const { name, value } of statement.settings) setParameter(instance, name, value, statement.scope);
      return `${statement.scope} altered.`;
    case 'purge':
      return 'Recyclebin purged.';
    case 'flush-buffer-cache':
      cache.evict();
      return 'System altered.';
    case 'checkpoint':
      cache.checkpoint();
      return 'System altered.';
    case 'flush-shared-pool':
      instance.lastCursor = undefined;
      return 'System altered.';
  }
}

function setParameter(instance: Instance, name: Name, value: Name, scope: 'Session' | 'System'): void {
  const oneOf = (...words: string[]): string => {
    if (!words.includes(value.text.toUpperCase())) throw ora(922, value.at);
    return value.text.toUpperCase();
  };
  if (name.text === 'DEFERRED_SEGMENT_CREATION') {
    instance.deferSegments = oneOf('TRUE', 'FALSE') === 'TRUE';
    if (scope === 'System') instance.systemDefersSegments = instance.deferSegments;
  } else if (name.text === 'ISOLATION_LEVEL')
    instance.serializable = oneOf('SERIALIZABLE', 'READ COMMITTED') === 'SERIALIZABLE';
  else if (name.text === 'NLS_DATE_FORMAT') {
    datePattern(value.text, value.at);
    instance.dateFormat = value.text;
  } else if (name.text === 'SCOPE' && value.text === 'SPFILE') throw notSupported('SCOPE = SPFILE', name.at);
  else if (!IDLE_PARAMETERS.includes(name.text)) {
    throw OTHER_PARAMETERS.test(name.text.toUpperCase())
      ? notSupported(`The parameter ${name.text}`, name.at)
      : ora(scope === 'Session' ? 2248 : 2065, name.at);
  }
}
