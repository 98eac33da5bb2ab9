import type { Database } from '../core/database';
import { Cancelled, LabRefusal } from '../core/errors';
import type { OracleOptions } from '../core/options';
import type { ColumnInfo, Session, SessionStatus, TableInfo } from '../core/session';
import { typeName } from './datatypes';
import { OracleError } from './errors';
import { Instance } from './instance';
import { takeInventory } from './inventory';
import { Client } from './sqlplus/client';
import { leave } from './sqlplus/commands';
import { columnsOf } from './sqlplus/reports';
import { split } from './sqlplus/split';
import { indexMap } from './storage/index-map';
import { segmentMap } from './storage/segment-map';
import { answer } from './builtins/questions';
import { RUNTIME } from './builtins/runtime';

interface CarriedSettings {
  client: Pick<Client, 'settings' | 'styles' | 'symbols' | 'binds' | 'onSqlError'>;
  session: Pick<Instance, 'deferSegments' | 'dateFormat' | 'serializable' | 'parallel'>;
}

/** SQL*Plus, connected to a model of Oracle 11.2.0.1: a fresh one, or the one that the database has stored. */
export async function openOracle(db: Database, options: OracleOptions, lost?: SessionStatus): Promise<Session> {
  await db.query(RUNTIME);
  db.answer = answer;
  db.allowMemoize();
  const instance = new Instance(db, { ...options, bugs: lost?.bugs ?? options.bugs });
  await instance.store?.load();
  const client = new Client(instance);
  const carried = lost?.settings as CarriedSettings | undefined;
  Object.assign(client, carried?.client);
  Object.assign(instance, carried?.session);
  const bugs = (): Pick<SessionStatus, 'bugs'> => (instance.secretBugs ? {} : { bugs: [...instance.bugs].sort() });
  return {
    split,
    async execute(statement, options) {
      try {
        const result = await client.execute(statement, options);
        await instance.store?.afterStatement();
        return { ...result, ...bugs() };
      } catch (error) {
        if (!(error instanceof Cancelled)) throw error;
        instance.serverOutput.length = 0;
        await instance.store?.afterStatement();
        throw error;
      }
    },
    status: () =>
      Promise.resolve({
        transaction: instance.transaction.isActive ? 'open' : 'idle',
        commitsOnQuit: client.settings.exitcommit,
        ...bugs(),
        settings: db.disk && settingsOf(client),
      }),
    inspect: () => Promise.resolve(inspect(instance)),
    inventory: () => takeInventory(instance),
    endScript() {
      const wasSet = client.onSqlError !== undefined;
      client.onSqlError = undefined;
      return wasSet ? { code: 'whenever-ended' } : undefined;
    },
    async quit() {
      await leave(client, []);
      await instance.store?.afterStatement();
      await instance.store?.reclaimSpace();
    },
  };
}

function settingsOf({ instance, settings, styles, symbols, binds, onSqlError }: Client): CarriedSettings {
  const { deferSegments, dateFormat, serializable, parallel } = instance;
  return {
    client: { settings, styles, symbols, binds, onSqlError },
    session: { deferSegments, dateFormat, serializable, parallel },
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
    ...catalog.all('TABLE').map(({ name, heap, indexes }): TableInfo => ({
      name,
      kind: 'table',
      columns: columns(name),
      rows: heap?.rowCount ?? 0,
      segment: heap ? segmentMap(heap) : null,
      indexes: indexes.map(indexMap),
    })),
    ...catalog.all('VIEW').map(({ name }): TableInfo => ({ name, kind: 'view', columns: columns(name) })),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
}
