// CREATE TABLE with a list of partitions.
import { SqlError } from '../../../core/errors';
import { keySql } from '../../catalog/bounds';
import { saveDeclarations, type Level } from '../../catalog/declarations';
import { loadTables, savePolicy, type Policy, type Table } from '../../catalog/tables';
import { quoteLiteral } from '../../../core/quote';
import type { Source } from '../../sql/source';
import { runGenerated } from '../generated';
import { schemaOf } from '../object-names';
import { disarmForeignKeys } from '../policies';
import type { Request } from '../request';
import type { StorageRequest } from '../storage/declare';
import { Architect, columnsOf } from './blueprints';
import { Builder } from './builder';
import type { PartitionClause } from './syntax';

interface PartitionedTable {
  source: Source;
  clause: PartitionClause;
  /** The statement as PostgreSQL takes it for a table with no partitions, and the token after the table's name. */
  plain: Source;
  afterName: number;
  storage: StorageRequest;
  /** Runs `plain`, and gives the table its policy and storage. */
  createPlain: () => Promise<Table | undefined>;
}

/** The table is first made with no partitions, and undone: so its columns are known, and the errors are Greenplum's. */
export async function createPartitioned(request: Request, table: PartitionedTable): Promise<Table | undefined> {
  const { db } = request;
  const { source, clause, plain, afterName, storage } = table;
  if (plain.find(afterName, 'inherits') >= 0) throw new SqlError('42P16', 'cannot mix inheritance with partitioning');
  if (source.find(0, 'distributed', 'replicated') >= 0)
    throw new SqlError('42P16', 'PARTITION BY clause cannot be used with DISTRIBUTED REPLICATED clause');
  const levels: Level[] = [];
  const { model, blueprints = [] } = await db.undoing(async () => {
    const model = await table.createPlain();
    return { model, blueprints: model && (await new Architect(request, source, model, levels).readClause(clause)) };
  });
  const [top] = levels;
  if (!model || !top) return undefined;
  if (/^pg_temp_\d+$/.test(schemaOf(model)))
    throw new SqlError('42809', 'cannot create partition inherited from temporary relation');

  const clauses = plain.has(afterName, '(') ? plain.after(afterName) : plain.find(afterName, 'on|tablespace|without');
  const at = clauses < 0 ? plain.tokens.length : clauses;
  // PostgreSQL has no unlogged root, and a sandbox logs every table anyway.
  const unlogged = plain.has(1, 'unlogged');
  const partitioned = plain.edit(
    ...(unlogged ? [plain.replacing(1, 2, '')] : []),
    plain.replacing(at, at, ` ${keySql(top.kind, columnsOf(model, top))} `),
  );
  await runGenerated(request, [partitioned.body]);
  const [made] = (await loadTables(db, `c.oid = ${quoteLiteral(model.sql)}::regclass`)) as [Table];
  const root = { ...made, policy: model.policy, declared: { ...model.declared, key: top.key, levels } };
  await disarmForeignKeys(request, root, false);
  await savePolicy(db, root, root.policy as Policy);
  await saveDeclarations(db, [[root.oid, root.declared]]);

  const builder = await Builder.for(request, root, 0);
  builder.addAll({ ...root, storage, depth: 1 }, blueprints);
  await builder.build();
  return root;
}
