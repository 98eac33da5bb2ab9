// The pieces that Greenplum's reasons are made of.
import type { Place, PlacedRelation, RelationName } from '../greenplum-reasons';

export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : (items[0] ?? '');
}

export function nameText(relation: RelationName): string {
  const names = relation.map((source) =>
    source.code === 'subquery' ? 'the subquery' : source.alias ? `${source.name} ${source.alias}` : source.name,
  );
  return names.length > 1 ? `the join of ${listed(names)}` : listed(names);
}

/** Completes "orders is ...". */
export function placeText(place: Place): string {
  switch (place.code) {
    case 'distributed-by':
      return `distributed by ${listed(place.columns)}`;
    case 'distributed-randomly':
      return 'distributed randomly';
    case 'replicated':
      return 'replicated';
    case 'hashed':
      return `hashed on ${listed(place.keys)}`;
    case 'hashed-except-nulls':
      return `hashed on ${listed(place.keys)}, apart from its NULL-extended rows`;
    case 'strewn':
      return 'spread with no useful key';
    case 'everywhere':
      return 'on every segment';
    case 'one-process':
      return 'all in one process';
  }
}

/** "orders is distributed by id and countries is replicated". */
export function placesText(...relations: PlacedRelation[]): string {
  return listed(relations.map(({ name, place }) => `${nameText(name)} is ${placeText(place)}`));
}

export function rowsText(tables: string[]): string {
  return tables.length > 0 ? `the rows of ${listed(tables)}` : 'the rows';
}
