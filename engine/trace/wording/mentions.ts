import type { NodeName, Tables, Volume } from '../mentions';
import { listed } from './lists';
import { t } from './motion-messages';
import { bytes } from './numbers';

export function nodeText({ label, slice, relation }: NodeName): string {
  if (slice !== undefined) return `${label} (slice${slice})`;
  return relation ? t('{label} on {relation}', { label, relation }) : label;
}

export const nodesText = (nodes: NodeName[]): string => listed(nodes.map(nodeText));

/** One figure after another, with no "and". */
export const series = (items: string[]): string => items.join(t(', '));

/** "orders", "orders and items", "a, b, c and 4 more tables". The Russian is in the genitive. */
export function tablesText(tables: Tables | undefined): string {
  if (!tables) return t('the tables');
  const { names, more } = tables;
  return listed(more > 0 ? [...names, t('{more, plural, one {# more table} other {# more tables}}', { more })] : names);
}

/** "at most 12,252 rows, about 120 kB". The Russian is in the nominative. */
export function volumeText(volume: Volume): string {
  const { copies, basis } = volume;
  const rows = t('rows by basis', { basis, rows: Math.round(volume.rows / copies) });
  const amount = copies > 1 ? t('{rows} × {copies} copies', { rows, copies }) : rows;
  return volume.bytes > 0 ? t('{amount}, about {size}', { amount, size: bytes(volume.bytes) }) : amount;
}
