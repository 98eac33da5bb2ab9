// The pieces that Greenplum's reasons are made of.
import type { Place, PlacedRelation, RelationName } from '../greenplum-reasons';
import { t } from './greenplum-phrases-messages';
import { listed } from './lists';

/** As a subject or an object. */
export function nameText(relation: RelationName): string {
  return relation.length > 1
    ? t('the join of {sources}', { sources: sourcesText(relation) })
    : sourcesText(relation, t('the subquery'));
}

/** As in "a copy of …", where Russian needs the genitive. Messages call such an argument `ofName`. */
export function ofNameText(relation: RelationName): string {
  return relation.length > 1 ? t('of the join', { sources: sourcesText(relation) }) : sourcesText(relation);
}

function sourcesText(relation: RelationName, subquery = t('of the subquery')): string {
  return listed(
    relation.map((source) =>
      source.code === 'subquery' ? subquery : source.alias ? `${source.name} ${source.alias}` : source.name,
    ),
  );
}

/** Completes "orders is ...". In Russian the subject is its rows, since a name has no gender. */
export function placeText(place: Place): string {
  switch (place.code) {
    case 'distributed-by':
      return t('distributed by {columns}', { columns: listed(place.columns) });
    case 'distributed-randomly':
      return t('distributed randomly');
    case 'replicated':
      return t('replicated');
    case 'hashed':
      return t('hashed on {keys}', { keys: listed(place.keys) });
    case 'hashed-except-nulls':
      return t('hashed on {keys}, apart from its NULL-extended rows', { keys: listed(place.keys) });
    case 'strewn':
      return t('spread with no useful key');
    case 'everywhere':
      return t('on every segment');
    case 'one-process':
      return t('all in one process');
  }
}

/** "orders is distributed by id and countries is replicated". */
export function placesText(first: PlacedRelation, second?: PlacedRelation): string {
  return second
    ? t('{first} and {second}', { first: placesText(first), second: placesText(second) })
    : t('{ofName} is {place}', { ofName: ofNameText(first.name), place: placeText(first.place) });
}

export function rowsText(tables: string[]): string {
  return tables.length > 0 ? t('the rows of {tables}', { tables: listed(tables) }) : t('the rows');
}
