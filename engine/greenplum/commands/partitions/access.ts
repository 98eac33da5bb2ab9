// A partition has the owner and the privileges of the table whose place it takes, or that it is made for.
import type { Database } from '../../../core/database';
import type { Table } from '../../catalog/tables';

interface Access {
  /** Absent if it is the current user. */
  owner: string | null;
  grants: { privilege: string; grantee: string; option: string }[];
}

export async function accessTo(db: Database, { oid }: Pick<Table, 'oid'>): Promise<Access> {
  const [access] = await db.records<Access>(`SELECT nullif(relowner::regrole::text, quote_ident(current_user)) AS owner,
      ARRAY(SELECT json_build_object('privilege', privilege_type || columns,
          'grantee', CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
          'option', CASE WHEN is_grantable THEN 'WITH GRANT OPTION' ELSE '' END)
        FROM (SELECT relacl, '' UNION ALL SELECT attacl, format(' (%I)', attname) FROM pg_attribute WHERE attrelid = c.oid)
          lists(list, columns), aclexplode(list) WHERE grantee <> relowner) AS grants
    FROM pg_class c WHERE oid = ${oid}`);
  return access as Access;
}

/** Statements that give it to the table with this name, in place of what that `had`. */
export function granting(sql: string, { owner, grants }: Access, had?: Access): string[] {
  const grantees = new Set(had?.grants.map(({ grantee }) => grantee));
  return [
    ...(owner ? [`ALTER TABLE ${sql} OWNER TO ${owner}`] : []),
    ...[...grantees].map((grantee) => `REVOKE ALL ON ${sql} FROM ${grantee} CASCADE`),
    ...grants.map(({ privilege, grantee, option }) => `GRANT ${privilege} ON ${sql} TO ${grantee} ${option}`),
  ];
}
