// Keys, relations and places as the parameters of a reason.
import type { Place, PlacedRelation, RelationName } from '../../trace/greenplum-reasons';
import type { Expr } from '../executor/expression';
import { showExpression } from '../executor/show-expression';
import type { JoinGraph } from './join-graph';
import type { Input } from './join-motions';
import type { Joined } from './join-step';
import { isInOnePlace } from './locus';
import { pathsIn, type Path } from './path';
import { overlap } from './tables';

export function describeKey(key: Expr): string {
  return showExpression(key, true);
}

/** A table goes by its name, and by its alias too if the query has it twice. */
export function nameOf({ tables }: Pick<Joined, 'tables'>, graph: JoinGraph): RelationName {
  const plain = graph.sources.map(({ origin, alias }) => (origin.kind === 'table' ? origin.table.name : alias));
  return graph.sources.flatMap((source, at): RelationName => {
    if (!overlap(graph.bitOf(source), tables)) return [];
    const [name = '', alias] = [plain[at], source.alias];
    if (/^(ANY_subquery|\w+_SUBQUERY|\*SET\*)(_\d+)?$/.test(name)) return [{ code: 'subquery' }];
    const ambiguous = plain.indexOf(name) !== plain.lastIndexOf(name) && name !== alias;
    return [{ code: 'named', name, ...(ambiguous && { alias }) }];
  });
}

export function placeOf(path: Path): Place {
  const { kind, keys } = path.locus;
  const policy = path.table?.policy;
  if (policy?.kind === 'hashed') return { code: 'distributed-by', columns: policy.keys.map(({ name }) => name) };
  if (policy) return { code: policy.kind === 'random' ? 'distributed-randomly' : 'replicated' };
  if (isInOnePlace(path.locus)) return { code: 'one-process' };
  if (keys.length === 0) return { code: kind === 'strewn' ? 'strewn' : 'everywhere' };
  return {
    code: kind === 'hashed-oj' ? 'hashed-except-nulls' : 'hashed',
    keys: keys.map(([first]) => describeKey(first as Expr)),
  };
}

export function placed({ relation, path }: Input, graph: JoinGraph): PlacedRelation {
  return { name: nameOf(relation, graph), place: placeOf(path) };
}

/** The tables that a stream's rows come from. */
export function tableNames(path: Path): string[] {
  return [...new Set(pathsIn(path).flatMap(({ table }) => table?.name ?? []))];
}
