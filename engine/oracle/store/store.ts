// Keeps the dictionary, the extents and the blocks of a database on disk.
//
// They are rows of ora.store, written in the transaction that commits the values, so the two never disagree.
// Oracle allocates space in transactions of its own, which PostgreSQL's one session cannot do. So while a transaction
// is open, the space that it has taken is kept in a file beside the table.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EngineFailure, ignoreSqlError } from '../../core/errors';
import type { Disk } from '../../core/postgres';
import { quoteLiteral } from '../../core/quote';
import type { Instance } from '../instance';
import type { Heap } from '../storage/heap';
import {
  instanceRecord,
  objectRecord,
  restoreDictionary,
  type InstanceRecord,
  type ObjectRecord,
} from './dictionary-records';
import { HEADER, heapHeader, restoreHeap, touchedPages } from './heap-records';

const VERSION = 1;
const SPACE_FILE = 'oracle-space.json';
/** The owner of what belongs to no object. */
const DATABASE = 0;
const DEFINITION = 'definition';
const DEAD_ROWS_LEFT = 1000;
const COMMITS_BETWEEN_VACUUMS = 200;

interface Stamp {
  version: number;
  /** Counts the commits that changed the store. */
  generation: number;
}

/** Valid while the store is at the same generation. */
interface Space extends Stamp {
  instance: InstanceRecord;
  objects: ObjectRecord[];
  /** By table: how far conventional inserts have raised the high-water mark. */
  marks: Record<number, number>;
}

type Entry = [owner: number, part: string, content: string | undefined];

export class Store {
  private generation = 0;
  /** The small records as they are stored, by owner and part. Pages are not compared, since a heap lists its changed ones. */
  private stored = new Map<number, Map<string, string>>();
  private heaps = new Map<number, Heap>();
  private space = '';

  constructor(
    private readonly instance: Instance,
    private readonly disk: Disk,
  ) {}

  async load(): Promise<void> {
    const { db, catalog } = this.instance;
    await db.query(
      'CREATE TABLE IF NOT EXISTS ora.store (owner int, part text, content text, PRIMARY KEY (owner, part))',
    );
    const records = new Map<number, Map<string, unknown>>();
    for (const [owner, part, content] of (await db.query('SELECT * FROM ora.store ORDER BY owner')).rows) {
      const parts = records.get(Number(owner)) ?? new Map<string, unknown>();
      records.set(Number(owner), parts.set(part ?? '', JSON.parse(content ?? '')));
    }
    const stamp = records.get(DATABASE)?.get('stamp') as Stamp | undefined;
    if (!stamp) return this.afterStatement();
    if (stamp.version > VERSION) throw new EngineFailure('it was written by a newer version of Segment Lab');
    this.generation = stamp.generation;

    const space = this.readSpace();
    const [database, ...objects] = [...records.values()].map((parts) => parts.get(DEFINITION));
    restoreDictionary(
      this.instance,
      space?.instance ?? (database as InstanceRecord),
      space?.objects ?? (objects as ObjectRecord[]),
    );
    for (const table of catalog.all('TABLE')) {
      if (!table.heap) continue;
      restoreHeap(table, table.heap, records.get(table.id) ?? new Map<string, unknown>());
      table.heap.formatUpTo(space?.marks[table.id] ?? 0);
      this.heaps.set(table.id, table.heap);
    }
    // Nothing counts as stored yet, so this writes back whatever came from the file.
    await this.afterStatement();
  }

  /** Commits PostgreSQL's transaction, if one is open, together with what has changed here. */
  async commit(): Promise<void> {
    const { db, catalog } = this.instance;
    const stored = this.smallRecords();
    const heaps = new Map(catalog.all('TABLE').flatMap(({ id, heap }) => (heap ? [[id, heap] as const] : [])));
    const dropped = [...this.stored.keys()].filter(
      (id) => !stored.has(id) || (this.heaps.has(id) && this.heaps.get(id) !== heaps.get(id)),
    );
    const entries = [
      ...[...stored].flatMap(([id, parts]) =>
        [...parts].flatMap(([part, content]): Entry[] =>
          dropped.includes(id) || this.stored.get(id)?.get(part) !== content ? [[id, part, content]] : [],
        ),
      ),
      ...[...heaps].flatMap(([id, heap]) =>
        touchedPages(heap).map(([part, content]): Entry => [id, part, JSON.stringify(content)]),
      ),
    ];
    const changed = entries.length + dropped.length > 0;
    if (changed) entries.push([DATABASE, 'stamp', JSON.stringify({ version: VERSION, generation: ++this.generation })]);
    const statements = [...writingSql(dropped, entries), ...(db.transaction === 'idle' ? [] : ['COMMIT'])];
    if (statements.length > 0) await vital(() => db.query(statements.join(';')));

    for (const heap of heaps.values()) heap.forgetChanges();
    [this.stored, this.heaps] = [stored, heaps];
    if (!changed) return;
    this.space = '';
    if (this.generation % COMMITS_BETWEEN_VACUUMS === 0) await vital(() => db.query('VACUUM ora.store'));
  }

  /** Stores what a statement has changed that no rollback will undo. */
  async afterStatement(): Promise<void> {
    const { db, catalog } = this.instance;
    if (db.transaction === 'idle') return this.commit();
    const marks = Object.fromEntries(catalog.all('TABLE').map(({ id, heap }) => [id, heap?.touched.mark ?? 0]));
    const [instance, objects] = [instanceRecord(this.instance), [...catalog.objects.values()].map(objectRecord)];
    const space = JSON.stringify({
      version: VERSION,
      generation: this.generation,
      instance,
      objects,
      marks,
    } satisfies Space);
    if (space === this.space) return;
    const path = join(this.disk.folder, SPACE_FILE);
    await vital(() => {
      writeFileSync(`${path}.new`, space, { mode: 0o600, flush: this.disk.flush });
      renameSync(`${path}.new`, path);
    });
    this.space = space;
  }

  /** Oracle has no VACUUM for its user to run, so the space of deleted values is freed when the session ends. */
  async reclaimSpace(): Promise<void> {
    const { db } = this.instance;
    await db.query('SELECT pg_stat_force_next_flush()');
    const { rows } = await db.query(`SELECT oid::regclass FROM pg_class
      WHERE relnamespace = 'ora'::regnamespace AND relkind = 'r' AND pg_stat_get_dead_tuples(oid) > ${DEAD_ROWS_LEFT}`);
    if (rows.length > 0) await db.query(`VACUUM ${rows.flat().join()}`).catch(ignoreSqlError);
  }

  private readSpace(): Space | undefined {
    const path = join(this.disk.folder, SPACE_FILE);
    const space = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Space) : undefined;
    return space?.generation === this.generation ? space : undefined;
  }

  private smallRecords(): Map<number, Map<string, string>> {
    const records = new Map([[DATABASE, new Map([[DEFINITION, JSON.stringify(instanceRecord(this.instance))]])]]);
    for (const object of this.instance.catalog.objects.values()) {
      const parts = new Map([[DEFINITION, JSON.stringify(objectRecord(object))]]);
      if (object.kind === 'TABLE' && object.heap) parts.set(HEADER, JSON.stringify(heapHeader(object, object.heap)));
      records.set(object.id, parts);
    }
    return records;
  }
}

function writingSql(dropped: number[], entries: Entry[]): string[] {
  const emptied = entries.flatMap(([owner, part, content]) => (content ? [] : `owner = ${owner} AND part = '${part}'`));
  const values = entries.flatMap(([owner, part, content]) =>
    content ? `(${owner}, '${part}', ${quoteLiteral(content)})` : [],
  );
  const upsert = `INSERT INTO ora.store VALUES ${values.join()} ON CONFLICT (owner, part) DO UPDATE SET content = excluded.content`;
  return [
    ...[...dropped.map((owner) => `owner = ${owner}`), ...emptied].map(
      (condition) => `DELETE FROM ora.store WHERE ${condition}`,
    ),
    ...(values.length > 0 ? [upsert] : []),
  ];
}

/** After a failed write the memory is ahead of the disk, and only a new engine is in step with it again. */
async function vital(write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw new EngineFailure(`the database could not be written (${(error as Error).message})`);
  }
}
