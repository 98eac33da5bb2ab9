// What the segments' files would hold for a table, for the statement at hand.
import type { Database } from '../../core/database';
import type { Catalog } from '../catalog/catalog';
import type { Table } from '../catalog/tables';
import type { Request } from '../commands/request';
import { isStored } from './activity';
import type { StoredSize } from './sizer';
import { Kept, Surveyor } from './surveyor';

interface Memory {
  kept: Kept;
  lastRequest?: Request;
  /** What holds until a statement writes. A rollback or a new definition makes the catalog load its tables anew. */
  unchanged: WeakMap<Table, StoredSize[]>;
}

const memories = new WeakMap<Catalog, Memory>();

function memoryOf(catalog: Catalog): Memory {
  const memory = memories.get(catalog) ?? { kept: new Kept(), unchanged: new WeakMap() };
  memories.set(catalog, memory);
  return memory;
}

/** Scans, size functions and the list of tables share their work for as long as the session lasts. */
export function surveyorOf(db: Database, catalog: Catalog): Surveyor {
  return new Surveyor(db, memoryOf(catalog).kept);
}

/** Must see every statement that may write, before it runs. */
export function noteStatement(request: Request): void {
  const memory = memoryOf(request.catalog);
  if (memory.lastRequest?.effect !== 'none') memory.unchanged = new WeakMap();
  memory.lastRequest = request;
}

/**
 * By the table's OID, one size for each of its segments. A table with no files of its own has no entry. Stop can end
 * it, so a write must not have been committed before.
 */
export async function storedSizes(request: Request, tables: Table[]): Promise<Map<number, StoredSize[]>> {
  const memory = memoryOf(request.catalog);
  const unchanged = request.effect === 'none' ? memory.unchanged : new WeakMap<Table, StoredSize[]>();
  const stored = [...new Set(tables)].filter(isStored);
  const unknown = stored.filter((table) => !unchanged.has(table));
  const surveyor = surveyorOf(request.db, request.catalog);
  const found = new Map([
    ...(await surveyor.sample(unknown.filter(({ storage }) => storage.kind === 'heap'))),
    ...(await surveyor.survey(unknown.filter(({ storage }) => storage.kind !== 'heap'))),
  ]);
  for (const table of unknown) unchanged.set(table, found.get(table.oid)?.sizes ?? []);
  return new Map(stored.map((table) => [table.oid, unchanged.get(table) ?? []]));
}
