// Figures and names as the findings and the notes on Motions print them.
import type { PlanNode } from '../trace/trace';
import type { Volume } from './streams';
import { tablesBelow } from './shape';

const TABLES_NAMED = 3;
const round = (value: number, digits: number): string => value.toLocaleString('en', { maximumFractionDigits: digits });

export const count = (value: number): string => round(value, 0);

export const rows = (value: number): string => `${count(value)} ${count(value) === '1' ? 'row' : 'rows'}`;

/** Estimates are printed rounded, so more than two digits would be false precision. */
export const times = (ratio: number): string =>
  `${ratio >= 100 ? 'about ' : ''}${ratio.toLocaleString('en', { maximumSignificantDigits: 2 })}×`;

export function size(bytes: number): string {
  const unit = ['TB', 'GB', 'MB', 'kB'].findIndex((_name, index) => bytes >= 1024 ** (4 - index));
  return unit < 0 ? `${count(bytes)} B` : `${round(bytes / 1024 ** (4 - unit), 1)} ${'TGMk'[unit]}B`;
}

export function nodeName({ label, relation, slice, exchange }: PlanNode): string {
  if (exchange) return slice === undefined ? label : `${label} (slice${slice})`;
  return relation ? `${label} on ${relation}` : label;
}

/** "orders", "orders and items", "a, b, c and 4 more tables"; undefined if the rows come from no table. */
export function tableNames(node: PlanNode): string | undefined {
  const tables = tablesBelow(node);
  const more = tables.length - TABLES_NAMED;
  const named = more > 1 ? [...tables.slice(0, TABLES_NAMED), `${more} more tables`] : tables;
  return named.length > 0 ? new Intl.ListFormat('en-GB').format(named) : undefined;
}

/** "at most 12,252 rows, about 120 kB" */
export function volumeText(volume: Volume, { exchange }: PlanNode): string {
  const lead = { counted: '', 'at-most': 'at most ', estimated: 'an estimated ' }[volume.basis];
  const copies = exchange?.kind === 'broadcast' ? exchange.receivers : 1;
  const amount = copies > 1 ? `${rows(volume.rows / copies)} × ${copies} copies` : rows(volume.rows);
  return `${lead}${amount}${volume.bytes > 0 ? `, about ${size(volume.bytes)}` : ''}`;
}
