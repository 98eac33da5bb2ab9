// Keys, relations and places as the parameters of a reason.
import type { JoinInput, JoinReason, Place, PlacedRelation, RelationName } from '../../trace/greenplum-reasons';
import type { Expr } from '../executor/expression';
import type { JoinType } from '../executor/plan';
import { showExpression } from '../explain/expressions';
import type { JoinGraph } from './join-graph';
import type { Input } from './join-paths';
import type { Relation } from './join-step';
import { isEverywhere, isInOnePlace, type Locus } from './locus';
import type { Strategy } from './motion-rules';
import { pathsIn, type Path } from './path';
import { overlap } from './tables';

export function describeKey(key: Expr): string {
  return showExpression(key, true);
}

/** A table goes by its name, and by its alias too if the query has it twice. */
export function nameOf({ tables }: Relation, graph: JoinGraph): RelationName {
  const plain = graph.sources.map(({ origin, alias }) => (origin.kind === 'table' ? origin.table.name : alias));
  return graph.sources.flatMap((source, at): RelationName => {
    if (!overlap(graph.bitOf(source), tables)) return [];
    const [name = '', alias] = [plain[at], source.alias];
    if (/^(ANY_subquery|\w+_SUBQUERY|\*SET\*)$/.test(name)) return [{ code: 'subquery' }];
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

/** Why `moving` has a Motion under a join. */
export function joinReason(
  { rule, moves }: Strategy,
  moving: Input,
  other: Input,
  type: JoinType,
  graph: JoinGraph,
): JoinReason {
  const describe = (input: Input): JoinInput => ({
    ...placed(input, graph),
    estimatedBytes: input.bytes,
    segments: input.locus.segments,
  });
  const inputs = { moving: describe(moving), other: describe(other) };
  const to = moves.get(moving) as Locus;
  const keyless: JoinReason = { code: type === 'not-in' ? 'not-in' : 'no-equality', ...inputs };
  switch (rule) {
    case 'onto-key':
    case 'both':
    case 'forced':
      return { code: rule, ...inputs, keys: to.keys.flat().map(describeKey) };
    case 'cheaper-than-one':
    case 'cheaper-than-both':
      return moving.keys.length > 0 ? { code: rule, ...inputs, copies: to.segments } : keyless;
    case 'no-equality':
      return keyless;
    case 'preserved-copy':
      return { code: rule, ...inputs, copy: isEverywhere(other.locus) ? 'other' : 'moving' };
    case 'copy-to-one-place':
    case 'too-few-copies':
      return { code: rule, ...inputs };
    default:
      return { code: 'last-resort', ...inputs };
  }
}
