/** A set of one query's sources, a bit for each. */
export type Tables = bigint;

export function overlap(a: Tables, b: Tables): boolean {
  return (a & b) !== 0n;
}

export function within(part: Tables, whole: Tables): boolean {
  return (part & whole) === part;
}

export function isOneTable(tables: Tables): boolean {
  return tables !== 0n && (tables & (tables - 1n)) === 0n;
}
