// Keeps the dictionary, the extents, the blocks and the B-trees of a database on disk.
//
// They are rows of ora.store, written in the transaction that commits the values, so the two never disagree.
// Oracle allocates space in transactions of its own, which PostgreSQL's one session cannot do. So while a transaction
// is open, the space that it has taken is kept in a file beside the table.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EngineFailure, ignoreSqlError, NewerDatabase } from '../../core/errors';
import type { Disk } from '../../core/postgres';
import { quoteLiteral } from '../../core/quote';
import type { Instance } from '../instance';
import type { BTree } from '../storage/btree';
import { Heap } from '../storage/heap';
import {
  instanceRecord,
  objectRecord,
  restoreDictionary,
  type InstanceRecord,
  type ObjectRecord,
} from './dictionary-records';
import { HEADER, heapHeader, restoreHeap, touchedPages } from './heap-records';
import { addTrees } from './migration';
import { restoreTree, touchedNodes } from './tree-records';

/** Version 1 kept no B-trees. */
const VERSION = 2;
const SPACE_FILE = 'oracle-space.json';
/** The owner of what belongs to no object. */
const DATABASE = 0;
const DEFINITION = 'definition';
const DEAD_ROWS_LEFT = 1000;
const BATCH_CHARACTERS = 2 ** 21;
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
  /** What the stored pages describe, by owner. */
  private paged = new Map<number, Heap | BTree>();
  private space = '';

  constructor(
    private readonly instance: Instance,
    private readonly disk: Disk,
  ) {}

  async load(): Promise<void> {
    const { db } = this.instance;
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
    if (stamp.version > VERSION) throw new NewerDatabase();
    this.generation = stamp.generation;

    const space = this.readSpace();
    const [database, ...objects] = [...records.values()].flatMap((parts) => parts.get(DEFINITION) ?? []);
    restoreDictionary(
      this.instance,
      space?.instance ?? (database as InstanceRecord),
      space?.objects ?? (objects as ObjectRecord[]),
    );
    this.paged = this.pagedNow();
    for (const [id, each] of this.paged) {
      const parts = records.get(id) ?? new Map<string, unknown>();
      if (each instanceof Heap) {
        restoreHeap(each, parts);
        each.formatUpTo(space?.marks[id] ?? 0);
      } else restoreTree(each, parts);
    }
    if (stamp.version < VERSION) await addTrees(this.instance);
    // Nothing counts as stored yet, so this writes back whatever came from the file.
    await this.commit();
  }

  /** Commits PostgreSQL's transaction, if one is open, together with what has changed here. */
  async commit(): Promise<void> {
    const { db } = this.instance;
    const [stored, paged] = [this.smallRecords(), this.pagedNow()];
    const dropped = [
      ...[...this.stored.keys()].filter((id) => !stored.has(id)),
      ...[...this.paged].flatMap(([id, each]) => (paged.get(id) === each ? [] : id)),
    ];
    const entries = [
      ...[...stored].flatMap(([id, parts]) =>
        [...parts].flatMap(([part, content]): Entry[] =>
          dropped.includes(id) || this.stored.get(id)?.get(part) !== content ? [[id, part, content]] : [],
        ),
      ),
      ...[...paged].flatMap(([id, each]) =>
        (each instanceof Heap ? touchedPages(each) : touchedNodes(each)).map(([part, content]): Entry => [
          id,
          part,
          JSON.stringify(content),
        ]),
      ),
    ];
    const changed = entries.length + dropped.length > 0;
    if (changed) entries.push([DATABASE, 'stamp', JSON.stringify({ version: VERSION, generation: ++this.generation })]);
    if (changed || db.transaction !== 'idle') {
      const begin = db.transaction === 'idle' ? ['BEGIN'] : [];
      for (const sql of batched([...begin, ...writingSql(dropped, entries), 'COMMIT']))
        await vital(() => db.query(sql.join(';')));
    }

    for (const each of paged.values()) each.forgetChanges();
    [this.stored, this.paged] = [stored, paged];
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

  private pagedNow(): Map<number, Heap | BTree> {
    const paged = new Map<number, Heap | BTree>();
    for (const { id, heap, indexes } of this.instance.catalog.all('TABLE')) {
      if (heap) paged.set(id, heap);
      for (const index of indexes) if (index.tree) paged.set(index.id, index.tree);
    }
    return paged;
  }

  private smallRecords(): Map<number, Map<string, string>> {
    const records = new Map([[DATABASE, new Map([[DEFINITION, JSON.stringify(instanceRecord(this.instance))]])]]);
    for (const object of this.instance.catalog.objects.values()) {
      const parts = new Map([[DEFINITION, JSON.stringify(objectRecord(object))]]);
      if (object.kind === 'TABLE' && object.heap) parts.set(HEADER, JSON.stringify(heapHeader(object.heap)));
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
  const upsert = (rows: string[]): string =>
    `INSERT INTO ora.store VALUES ${rows.join()} ON CONFLICT (owner, part) DO UPDATE SET content = excluded.content`;
  return [
    ...[...dropped.map((owner) => `owner = ${owner}`), ...emptied].map(
      (condition) => `DELETE FROM ora.store WHERE ${condition}`,
    ),
    ...batched(values).map(upsert),
  ];
}

/** A large load is sent in parts, since PostgreSQL holds a query's text several times over. */
function batched(texts: string[]): string[][] {
  const batches: string[][] = [];
  let length = Infinity;
  for (const text of texts) {
    if (length > BATCH_CHARACTERS) {
      batches.push([]);
      length = 0;
    }
    batches.at(-1)?.push(text);
    length += text.length;
  }
  return batches;
}

/** After a failed write the memory is ahead of the disk, and only a new engine is in step with it again. */
async function vital(write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw new EngineFailure(`the database could not be written (${(error as Error).message})`);
  }
}
