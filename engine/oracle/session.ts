import type { Database } from '../core/database';
import { LabRefusal } from '../core/errors';
import type { OracleOptions } from '../core/options';
import type { ColumnInfo, Session, TableInfo } from '../core/session';
import { typeName } from './datatypes';
import { OracleError } from './errors';
import { Instance } from './instance';
import { Client } from './sqlplus/client';
import { columnsOf } from './sqlplus/reports';
import { split } from './sqlplus/split';
import { segmentMap } from './storage/segment-map';
import { RUNTIME } from './runtime/runtime';

/** SQL*Plus, connected to a fresh model of Oracle 11.2.0.1 in an empty database. */
export async function openOracle(db: Database, options: OracleOptions): Promise<Session> {
  await db.query(RUNTIME);
  const instance = new Instance(db, options);
  const client = new Client(instance);
  return {
    split,
    execute: async (statement, { rowLimit }) => {
      const result = await client.execute(statement, rowLimit);
      return instance.secretBugs ? result : { ...result, bugs: [...instance.bugs].sort() };
    },
    inspect: () => Promise.resolve(inspect(instance)),
  };
}

function inspect(instance: Instance): TableInfo[] {
  const { catalog } = instance;
  const columns = (text: string): ColumnInfo[] => {
    try {
      return columnsOf(instance, { text, at: 0 }).map(({ name, type }) => ({ name, type: typeName(type) }));
    } catch (error) {
      // A view whose table was dropped has no columns to show.
      if (error instanceof OracleError || error instanceof LabRefusal) return [];
      throw error;
    }
  };
  return [
    ...catalog.all('TABLE').map(({ name, heap }): TableInfo => ({
      name,
      kind: 'table',
      columns: columns(name),
      rows: heap?.rowCount ?? 0,
      segment: heap ? segmentMap(heap) : null,
    })),
    ...catalog.all('VIEW').map(({ name }): TableInfo => ({ name, kind: 'view', columns: columns(name) })),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
}
