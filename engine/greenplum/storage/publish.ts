// Hands sizes to the SQL functions that report them: a setting for each relation, made just before the statement runs.
import type { Database } from '../../core/database';
import { quoteLiteral } from '../../core/quote';
import { sum, sumBytes } from '../../trace/figures';
import type { Catalog } from '../catalog/catalog';
import { USER_TABLE } from '../catalog/tables';
import { isStored } from './activity';
import { onEverySegment, reading, type Count } from './census';
import { emptyPages, entryPages, indexesOf } from './index-sizes';
import { spreadOf, tableSizes } from './relation-sizes';
import { surveyorOf } from './stored-sizes';

interface Wanted {
  /** The names of tables or indexes, as SQL constants. Without them, every table is measured. */
  names?: string[];
  /** Whether to measure the tables' indexes too, which takes a pass over the rows for each. */
  indexes: boolean;
}

const measuredIndexes = new WeakMap<Count, Map<number, number[]>>();

export async function publishSizes(db: Database, catalog: Catalog, wanted: Wanted): Promise<void> {
  const named = wanted.names && (await relationsNamed(db, wanted.names));
  const { rows } = await db.query(`SELECT c.oid FROM pg_catalog.pg_class c WHERE ${USER_TABLE}`);
  const oids = rows.map(([oid]) => Number(oid)).filter((oid) => named?.has(oid) ?? true);
  await catalog.load({ tables: oids });
  const tables = oids.map((oid) => catalog.tables.at(oid));
  const surveys = await surveyorOf(db, catalog).survey(tables.filter(isStored), true);

  const published: [relation: number, table: number, sizes: object][] = [];
  await reading(db, async () => {
    const indexes = await indexesOf(db, tables);
    for (const table of tables) {
      const survey = surveys.get(table.oid);
      const unread = isStored(table) &&
        table.kind === 'r' &&
        !survey && { refused: `the size of "${table.name}", which it cannot read,` };
      const own = indexes.filter((index) => index.table === table.oid);
      const held = isStored(table) && survey ? onEverySegment(table, survey.count.shares) : [];
      const bytes = sumBytes(survey?.sizes ?? []);
      const ratio = sum(survey?.sizes.map(({ uncompressed }) => uncompressed) ?? []) / bytes;
      const files = table.storage.kind !== 'heap' && {
        rows: held.map(({ rows }) => rows),
        ratio: bytes > 0 ? Number(ratio.toFixed(2)) : table.storage.kind === 'rows' ? 1 : -1,
      };
      published.push([
        table.oid,
        table.oid,
        { ...tableSizes(table, catalog.segments, own.length > 0, survey), ...files, ...unread },
      ]);

      for (const index of own.filter(({ oid }) => wanted.indexes || named?.has(oid))) {
        const empty = emptyPages(index);
        let pages: number[] = [];
        if (empty && isStored(table) && survey?.count.shares.length) {
          const measured = measuredIndexes.get(survey.count) ?? new Map<number, number[]>();
          pages = measured.get(index.oid) ?? (await entryPages(db, table, index));
          measuredIndexes.set(survey.count, measured.set(index.oid, pages));
        }
        const sizes = empty
          ? { main: spreadOf(catalog.segments, (segment) => empty + (pages[segment] ?? 0)), ...unread }
          : { refused: `the size of the ${index.method} index "${index.name}"` };
        published.push([index.oid, table.oid, sizes]);
      }
    }
  });
  await db.query(`
    SELECT set_config('gp_lab.sizes_' || (each ->> 0), (each -> 2 || jsonb_build_object('table', each -> 1, 'stamp',
      gp_lab.size_stamp((each ->> 1)::oid)))::text, false) IS NULL
    FROM jsonb_array_elements(${quoteLiteral(JSON.stringify(published))}) each`);
}

/** With the table of each index. A name that is none is left for the statement itself to complain of. */
async function relationsNamed(db: Database, names: string[]): Promise<Set<number>> {
  const { rows } = await db.query(`
    SELECT unnest(ARRAY[named, (SELECT indrelid FROM pg_catalog.pg_index WHERE indexrelid = named)])
    FROM (SELECT to_regclass(unnest(ARRAY[${names.join()}]::text[]))::oid AS named) s`);
  return new Set(rows.map(([oid]) => Number(oid)));
}
