import type { NodeName, Tables, Volume } from '../mentions';
import { listed } from './lists';
import { bytes, counted } from './numbers';

export function nodeText({ label, slice, relation }: NodeName): string {
  if (slice !== undefined) return `${label} (slice${slice})`;
  return relation ? `${label} on ${relation}` : label;
}

export const nodesText = (nodes: NodeName[]): string => listed(nodes.map(nodeText));

/** "orders", "orders and items", "a, b, c and 4 more tables". */
export function tablesText(tables: Tables | undefined): string {
  if (!tables) return 'the tables';
  return listed(tables.more > 0 ? [...tables.names, counted(tables.more, 'more table')] : tables.names);
}

/** "at most 12,252 rows, about 120 kB" */
export function volumeText(volume: Volume): string {
  const { rows, copies, basis } = volume;
  const lead = { counted: '', 'at-most': 'at most ', estimated: 'an estimated ' }[basis];
  const amount = `${counted(rows / copies, 'row')}${copies > 1 ? ` × ${copies} copies` : ''}`;
  return `${lead}${amount}${volume.bytes > 0 ? `, about ${bytes(volume.bytes)}` : ''}`;
}
