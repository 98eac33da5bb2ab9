import type { Database } from '../core/database';
import { SqlError } from '../core/errors';

// Catalogs that can hold something after every schema has been dropped.
const CATALOGS = `class attribute proc type operator cast aggregate rewrite trigger namespace authid auth_members
  database db_role_setting default_acl event_trigger extension language foreign_data_wrapper largeobject_metadata
  publication am opclass collation`.split(/\s+/);

export const VACUUM_CATALOGS = `VACUUM pg_catalog.pg_class, pg_catalog.pg_attribute, pg_catalog.pg_type, pg_catalog.pg_proc,
  pg_catalog.pg_depend, pg_catalog.pg_statistic, pg_catalog.pg_rewrite, pg_catalog.pg_index, pg_catalog.pg_constraint,
  pg_catalog.pg_seclabel`;

const DROP_SCHEMAS = `DO $$ DECLARE name text; BEGIN
  FOR name IN SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_|^information_schema$' LOOP
    EXECUTE format('DROP SCHEMA %I CASCADE', name);
  END LOOP;
END $$;
CREATE SCHEMA public AUTHORIZATION pg_database_owner;
GRANT USAGE ON SCHEMA public TO PUBLIC`;

/** Changes when a catalog row is added, removed or rewritten. */
export async function catalogFingerprint(db: Database): Promise<string> {
  const parts = CATALOGS.map((catalog) => {
    // The public schema is made anew, and the temporary schemas appear at first use.
    const only = catalog === 'namespace' ? " WHERE nspname !~ '^(public$|pg_(toast_)?temp_)'" : '';
    return `(SELECT count(*) || ':' || coalesce(sum(xmin::text::bigint), 0) FROM pg_catalog.pg_${catalog}${only})`;
  });
  return JSON.stringify((await db.query(`SELECT ${parts.join(', ')}`)).rows);
}

/** Drops all that a session made. False if the database is not as new afterwards. */
export async function wipe(db: Database, fingerprint: string): Promise<boolean> {
  try {
    if (db.transaction !== 'idle') await db.query('ROLLBACK');
    await db.query('DISCARD ALL');
    await db.query(DROP_SCHEMAS);
    // Nothing else vacuums here, and a dropped table's file is freed only at a checkpoint.
    await db.query(VACUUM_CATALOGS);
    await db.query('CHECKPOINT');
    return (await catalogFingerprint(db)) === fingerprint;
  } catch (error) {
    if (error instanceof SqlError) return false;
    throw error;
  }
}
