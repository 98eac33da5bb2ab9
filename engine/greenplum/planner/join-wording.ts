// Why rows move, in words.
import type { Expr } from '../executor/expression';
import type { JoinType } from '../executor/plan';
import { showExpression } from '../explain/expressions';
import type { JoinGraph } from './join-graph';
import type { Input } from './join-paths';
import type { Relation } from './join-step';
import { isInOnePlace } from './locus';
import type { Strategy } from './motion-rules';
import { pathsIn, type Path } from './path';
import { overlap } from './tables';

export function inWords(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : (items[0] ?? '');
}

export function sizeInWords(bytes: number): string {
  if (bytes < 1024) return `${Math.round(bytes)} bytes`;
  return bytes < 1024 ** 2 ? `${Math.round(bytes / 1024)} kB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

export function keysInWords(keys: Expr[]): string {
  return inWords(keys.map((key) => showExpression(key, true)));
}

/** A table's name, or its alias if the query has the table twice. */
export function nameOf({ tables }: Relation, graph: JoinGraph): string {
  const plain = graph.sources.map(({ origin, alias }) => (origin.kind === 'table' ? origin.table.name : alias));
  const names = graph.sources.flatMap((source, at) => {
    if (!overlap(graph.bitOf(source), tables)) return [];
    const name = plain[at] ?? '';
    return /^(ANY_subquery|\w+_SUBQUERY|\*SET\*)$/.test(name)
      ? 'the subquery'
      : plain.indexOf(name) === plain.lastIndexOf(name) || name === source.alias
        ? name
        : `${name} ${source.alias}`;
  });
  return names.length > 1 ? `the join of ${inWords(names)}` : (names[0] ?? '');
}

/** Completes "orders is ...". */
export function placeInWords(path: Path): string {
  const { kind, keys } = path.locus;
  const policy = path.table?.policy;
  if (policy?.kind === 'hashed') return `distributed by ${inWords(policy.keys.map(({ name }) => name))}`;
  if (policy) return policy.kind === 'random' ? 'distributed randomly' : 'replicated';
  if (isInOnePlace(path.locus)) return 'all in one process';
  if (keys.length === 0) return kind === 'strewn' ? 'spread with no useful key' : 'on every segment';
  return `hashed on ${keysInWords(keys.map(([first]) => first as Expr))}${kind === 'hashed-oj' ? ', apart from its NULL-extended rows' : ''}`;
}

/** "the rows of orders", for a step above the joins. */
export function rowsInWords(path: Path): string {
  const tables = [...new Set(pathsIn(path).flatMap(({ table }) => table?.name ?? []))];
  return tables.length > 0 ? `the rows of ${inWords(tables)}` : 'the rows';
}

export function explainMotion(
  { rule, moves }: Strategy,
  moving: Input,
  other: Input,
  type: JoinType,
  graph: JoinGraph,
): string {
  const [name, partner] = [nameOf(moving.relation, graph), nameOf(other.relation, graph)];
  const to = moves.get(moving);
  const key = keysInWords(to?.keys.flat() ?? []);
  const sizes = `${name} is estimated at ${sizeInWords(moving.bytes)} and ${partner} at ${sizeInWords(other.bytes)}`;
  const places = `${name} is ${placeInWords(moving.path)} and ${partner} is ${placeInWords(other.path)}`;
  const [copy, spread] =
    other.locus.kind === 'replicated' || other.locus.kind === 'general' ? [partner, name] : [name, partner];
  const counts = `${name} is on ${moving.locus.segments} segments and ${partner} on ${other.locus.segments}`;
  switch (rule) {
    case 'onto-key': {
      const mismatch =
        moving.locus.segments === other.locus.segments ? `${name} is ${placeInWords(moving.path)}` : counts;
      return `The join key is already where ${partner} has its rows, but ${mismatch}. Each row is hashed on ${key} and sent to its partners' segment.`;
    }
    case 'both':
      return `Neither input is placed by the join key: ${places}. Both are hashed on it, this one on ${key}, so that partners meet.`;
    case 'cheaper-than-one':
    case 'cheaper-than-both':
      if (moving.keys.length > 0) {
        const instead = rule === 'cheaper-than-one' ? partner : 'both';
        return `Partners are on different segments, and ${sizes}. A copy of ${name} for each of the ${to?.segments} segments moves less than redistributing ${instead}.`;
      }
      return explainMotion({ rule: 'no-equality', moves }, moving, other, type, graph);
    case 'no-equality':
      return type === 'not-in'
        ? `One NULL in the list of a NOT IN rejects every row of ${partner}, so each segment needs all of ${name}.`
        : `The join has no equality to hash on, so any row of ${partner} may match any row of ${name}. Each segment gets all of ${name}.`;
    case 'preserved-copy':
      return `Every segment has all of ${copy}, and each would output its rows again, seeing only part of ${spread}. The join runs in one process instead.`;
    case 'copy-to-one-place':
      return `The join runs where all of ${partner} is, so one segment sends its copy of ${name}.`;
    case 'too-few-copies':
      return `Not every segment has a copy to join with: ${counts}. The join runs in one process instead.`;
    case 'forced':
      return `A hint forced this Motion of ${name}${key && `, by ${key}`}. Before it, ${places}.`;
    default:
      return `There is no equality to hash on, and no input may be copied without repeating rows. So ${name} and ${partner} are joined in one process.`;
  }
}
