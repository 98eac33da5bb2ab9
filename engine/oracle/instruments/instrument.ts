import type { DataType } from '../datatypes';
import type { Instance } from '../instance';

export type Reading = string | number | null | undefined;

/** A dictionary view, a V$ view or a table function, as it reads at this moment. */
export interface Instrument {
  name: string;
  columns: Record<string, DataType>;
  rows: Reading[][];
}

export type InstrumentView = (instance: Instance) => Omit<Instrument, 'name'>;

/** A view with one row for each item, and a type and a reading for each column. */
export function view<Item>(
  items: (instance: Instance) => Item[],
  columns: Record<string, [DataType, (item: Item, instance: Instance) => Reading]>,
): InstrumentView {
  return (instance) => ({
    columns: Object.fromEntries(Object.entries(columns).map(([name, [type]]) => [name, type])),
    rows: items(instance).map((item) => Object.values(columns).map(([, read]) => read(item, instance))),
  });
}
