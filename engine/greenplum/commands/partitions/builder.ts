// Makes the tables of new partitions, with Greenplum's names and notices, in a few round trips.
import { quoteIdentifier, quoteLiteral } from '../../../core/quote';
import { boundSql, keySql } from '../../catalog/bounds';
import {
  saveDeclarations,
  type Blueprint,
  type Declaration,
  type Directive,
  type Labels,
  type Level,
} from '../../catalog/declarations';
import { enforcePartWise } from '../../catalog/part-wise';
import { chooseStorage, type StorageChoice } from '../../catalog/storage-options';
import { savePolicies, type Policy, type Table, type TableColumn } from '../../catalog/tables';
import { runGenerated } from '../generated';
import { clipName, freeName, namesBeside, schemaOf } from '../object-names';
import type { Request } from '../request';
import {
  checkUniqueIndexes,
  declareStorage,
  defaultStorage,
  onlyByColumns,
  type StorageRequest,
} from '../storage/declare';
import { sharedOptionsSql } from '../storage/syntax';
import { accessTo, granting } from './access';
import { columnsOf } from './blueprints';
import { checkCount } from './scope';
import { checkSql, showBound } from './shown';

/** The table that partitions are made for. `storage` is what they get unless they say otherwise. */
interface Parent extends Pick<Table, 'name' | 'sql' | 'columns'> {
  /** That of its partitions: 1 for the root. */
  depth: number;
  storage: StorageRequest;
}

/** The columns of a new partition, which has no gaps where its parent dropped one. */
function renumbered(columns: TableColumn[]): TableColumn[] {
  return columns.map((column, at) => ({ ...column, number: at + 1 }));
}

export class Builder {
  private readonly statements: string[] = [];
  private readonly notices: string[] = [];
  private readonly declarations: Labels<Declaration> = [];
  private readonly policies: Labels<Policy> = [];

  private constructor(
    private readonly request: Request,
    private readonly root: Table,
    private readonly existing: number,
    private readonly taken: Set<string>,
    private readonly defaults: StorageChoice,
  ) {}

  /** `existing` is the number of partitions that the root has already. */
  static async for(request: Request, root: Table, existing: number): Promise<Builder> {
    const defaults = defaultStorage(await request.catalog.settings());
    return new Builder(request, root, existing, await namesBeside(request.db, root), defaults);
  }

  /** `label` ends the name of its table. Returns that table's name in SQL. */
  add(parent: Parent, blueprint: Blueprint, position: number, label = blueprint.name ?? String(position)): string {
    const { root } = this;
    checkCount(this.existing + this.statements.length + 1);
    const { bound, tableName, options = parent.storage.options } = blueprint;
    const [level, below] = (root.declared.levels ?? []).slice(parent.depth - 1) as [Level, Level?];
    const name = tableName
      ? clipName(tableName)
      : freeName(parent.name, String(parent.depth), `prt_${label}`, this.taken);
    const sql = `${schemaOf(parent)}.${quoteIdentifier(name)}`;
    const columns = renumbered(parent.columns);
    const own = (wanted: TableColumn[]): TableColumn[] =>
      wanted.flatMap((each) => columns.filter((column) => column.name === each.name));

    const key = columnsOf(root, level);
    const { byColumns } = chooseStorage(options, this.defaults);
    const directives = this.directivesOf(blueprint, columns, byColumns);
    const storage = { options, directives: [...directives, ...parent.storage.directives] };
    const declared = declareStorage(byColumns ? storage : { options, directives: [] }, columns, this.defaults);
    checkUniqueIndexes(root, declared);
    const tuples = bound.kind === 'list' && key.length > 1 ? bound.values : undefined;
    const condition = checkSql(bound, key);
    const check = condition && clipName(`${name}_check`);
    const place = { name: blueprint.name, position, shown: showBound(blueprint, key), tuples, check };
    const lowerKey = below && own(columnsOf(root, below));
    this.declarations.push([sql, { ...declared, place, key: lowerKey?.map(({ number }) => number) }]);
    if (root.policy) this.policies.push([sql, { ...root.policy, keys: own(root.policy.keys) }]);

    const rest = below ? keySql(below.kind, lowerKey ?? []) : sharedOptionsSql(options);
    const constraint = check ? `(CONSTRAINT ${quoteIdentifier(check)} CHECK (${condition}))` : '';
    this.statements.push(
      `CREATE TABLE ${sql} PARTITION OF ${parent.sql} ${constraint} ${boundSql(bound, key)} ${rest}`,
    );
    this.notices.push(`CREATE TABLE will create partition "${name}" for table "${parent.name}"`);
    if (below)
      this.addAll(
        { name, sql, columns, storage, depth: parent.depth + 1 },
        blueprint.partitions ?? below.template ?? [],
      );
    return sql;
  }

  addAll(parent: Parent, blueprints: Blueprint[]): void {
    for (const [at, blueprint] of blueprints.entries()) this.add(parent, blueprint, at + 1);
  }

  /** A stored template only suggests an encoding for each column, whatever the storage of a later partition is. */
  private directivesOf(blueprint: Blueprint, columns: TableColumn[], byColumns: boolean): Directive[] {
    const { directives } = blueprint;
    const stored =
      this.existing > 0 &&
      this.root.declared.levels?.some(({ template }) => template?.some((each) => each === blueprint));
    if (!stored && !byColumns && directives.length > 0) throw onlyByColumns('partitioned tables');
    if (!stored) return directives;
    const general = directives.filter(({ column }) => column === undefined);
    return [
      ...directives.filter(({ column }) => column !== undefined),
      ...general.flatMap(({ options }) => columns.map(({ name }) => ({ column: name, options }))),
    ];
  }

  async build(): Promise<void> {
    const { db, options } = this.request;
    const raises = this.notices.map((message) => `RAISE NOTICE USING MESSAGE = ${quoteLiteral(message)};`);
    await db.query(`DO ${quoteLiteral(`BEGIN ${raises.join('')} END`)}`, options);
    const access = await accessTo(db, this.root);
    const grants = this.declarations.flatMap(([sql]) => granting(String(sql), access));
    await runGenerated(this.request, [...this.statements, ...grants]);
    await saveDeclarations(db, this.declarations);
    await savePolicies(db, this.policies);
    await enforcePartWise(db);
  }
}
