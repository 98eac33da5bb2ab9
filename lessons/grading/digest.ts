import { createHash } from 'node:crypto';

/** A short name for a value. Equal values, with their keys in equal order, get equal names. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
