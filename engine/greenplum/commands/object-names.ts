// Names that the server makes up, which must fit in 63 bytes.
import type { Database } from '../../core/database';
import type { Table } from '../catalog/tables';

export const NAME_BYTES = 63;

export function clipName(name: string, bytes = NAME_BYTES): string {
  // A decoder that expects more keeps back a character that was cut in two.
  return new TextDecoder().decode(Buffer.from(name).subarray(0, Math.max(0, bytes)), { stream: true });
}

/** `first_second_label`. The longer of the first two is shortened until it fits. */
function joinNames(first: string, second: string, label: string): string {
  const room = NAME_BYTES - Buffer.byteLength(label) - 2;
  let [a, b] = [Buffer.byteLength(first), Buffer.byteLength(second)];
  while (a + b > Math.max(0, room)) {
    if (a > b) a--;
    else b--;
  }
  return clipName(`${clipName(first, a)}_${clipName(second, b)}_${label}`);
}

/** The same, with a number after the label if that name is taken. */
export function freeName(first: string, second: string, label: string, taken: Set<string>): string {
  for (let pass = 0; ; pass++) {
    const name = joinNames(first, second, pass ? `${label}${pass}` : label);
    if (!taken.has(name)) return name;
  }
}

/** Quoted if it has to be. */
export function schemaOf({ sql }: Pick<Table, 'sql'>): string {
  return /^(?:"(?:[^"]|"")*"|[^.]*)/.exec(sql)?.[0] ?? '';
}

export async function namesBeside(db: Database, { oid }: Table): Promise<Set<string>> {
  const { rows } = await db.query(`SELECT relname FROM pg_catalog.pg_class
    WHERE relnamespace = (SELECT relnamespace FROM pg_catalog.pg_class WHERE oid = ${oid})`);
  return new Set(rows.map(([name]) => name ?? ''));
}
