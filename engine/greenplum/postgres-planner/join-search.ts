// The order of a query's joins: the cheapest, with the cost of Motions included.
import { Undistributable, type Product, type Source } from '../binder/query';
import type { Column } from '../executor/expression';
import { forcedChoice } from '../planning/hints';
import { JoinGraph } from '../planning/join-graph';
import { joinStep, type JoinStep, type Relation } from '../planning/join-step';
import { reduceOuterJoins, removeUselessJoins } from '../planning/outer-joins';
import { pathsIn, type Path } from '../planning/path';
import { joinSubqueries } from '../planning/subquery-joins';
import { overlap, within, type Tables } from '../planning/tables';
import { listAlternatives } from './alternatives';
import { isCheaper } from './costs';
import { emptyJoin, joinCandidates, type Candidate, type Joining } from './join-paths';
import { estimateRows } from './join-size';
import type { PostgresPlanner } from './planner';
import { planSource } from './scans';

/** Up to this many tables, every order is tried. Past it, the cheapest next join is taken each time. */
const EXHAUSTIVE_TABLES = 9;

/** `used` are the columns that the rest of the query reads. */
export function planJoins(from: Product, used: Column[], planner: PostgresPlanner, target?: Source): Path {
  const tree = removeUselessJoins(reduceOuterJoins(joinSubqueries(from, planner.sublinks)), used);
  const propagates = planner.settings.isOn('gp_enable_predicate_propagation');
  const graph = new JoinGraph(tree, used, propagates ? 'comparisons' : 'equalities');
  const scans = graph.sources.map((source): Relation => {
    const path = planSource(source, graph, planner, target);
    return { tables: graph.bitOf(source), rows: path.rows, width: path.width, columns: path.columns, path };
  });
  const search = new JoinSearch(graph, planner, scans);
  const best = scans.length > EXHAUSTIVE_TABLES ? search.greedy() : search.exhaustive();
  if (!best) throw new Undistributable('outer-joins');
  return search.settle(best).path;
}

function cheapest(candidates: Candidate[]): Candidate {
  return candidates.reduce((best, each) => (isCheaper(each.path, best.path) ? each : best));
}

class JoinSearch {
  private readonly relations = new Map<Tables, Relation>();
  /** Sets of tables that a condition or an outer join ties together. */
  private readonly ties: Tables[];

  constructor(
    private readonly graph: JoinGraph,
    private readonly planner: PostgresPlanner,
    private readonly scans: Relation[],
  ) {
    this.ties = [
      ...graph.clauses.map(({ needs }) => needs),
      ...graph.equivalences.classes.map(({ tables }) => tables),
      ...graph.specials.map(({ leastLeft, leastRight }) => leastLeft | leastRight),
    ];
  }

  /** Dynamic programming: the best way to join each pair, then each three, and so on. */
  exhaustive(): Relation | undefined {
    const levels: Relation[][] = [[], this.scans];
    for (let size = 2; size <= this.scans.length; size++) {
      const found = new Set<Relation>();
      const joinAll = (wanted: (one: Relation, other: Relation) => boolean): void => {
        for (let small = 1; small <= size / 2; small++) {
          const [ones = [], others = []] =
            small === 1 ? [levels[size - 1], levels[1]] : [levels[small], levels[size - small]];
          for (const [at, one] of ones.entries()) {
            for (const other of ones === others ? others.slice(at + 1) : others) {
              const joined = !overlap(one.tables, other.tables) && wanted(one, other) && this.join(one, other);
              if (joined) found.add(joined);
            }
          }
        }
      };
      joinAll((one, other) => this.tied(one.tables, other.tables) || !this.tied(one.tables, ~one.tables));
      if (found.size === 0) joinAll(() => true);
      levels.push([...found]);
    }
    return levels.at(-1)?.[0];
  }

  greedy(): Relation | undefined {
    let parts = this.scans;
    const tried = new Map<string, Relation | undefined>();
    while (parts.length > 1) {
      const pairs = parts.flatMap((one, at) => parts.slice(at + 1).map((other) => [one, other] as const));
      const joinAll = (chosen: typeof pairs): { joined: Relation; added: number }[] =>
        chosen.flatMap(([one, other]) => {
          const key = `${one.tables} ${other.tables}`;
          if (!tried.has(key)) tried.set(key, this.join(one, other));
          const joined = tried.get(key);
          return joined && !joined.step?.uniqueOnly
            ? [{ joined, added: joined.path.cost - one.path.cost - other.path.cost }]
            : [];
        });
      const tiedJoins = joinAll(pairs.filter(([one, other]) => this.tied(one.tables, other.tables)));
      const [next] = (tiedJoins.length > 0 ? tiedJoins : joinAll(pairs)).sort((a, b) => a.added - b.added);
      if (!next) return undefined;
      parts = [next.joined, ...parts.filter(({ tables }) => !within(tables, next.joined.tables))];
    }
    return parts[0];
  }

  /** Builds the winning order once more, now obeying hints and noting the alternatives of each join. */
  settle(relation: Relation): Relation {
    if (!relation.step || relation.path.empty) return relation;
    const step = { ...relation.step, left: this.settle(relation.step.left), right: this.settle(relation.step.right) };
    const joining = this.joining(step, relation);
    const forced = forcedChoice(joining);
    const candidates = joinCandidates(joining, forced);
    const chosen = (this.planner.hints.length === 0 && candidates[relation.variant ?? 0]) || cheapest(candidates);
    const plain = chosen.detour && !step.uniqueOnly ? cheapest(candidates.filter(({ detour }) => !detour)) : chosen;
    const join = pathsIn(chosen.path).find(({ operation }) => operation.kind === 'join') as Path;
    join.alternatives = listAlternatives(chosen, plain, joining);
    return { ...relation, path: chosen.path };
  }

  private tied(one: Tables, other: Tables): boolean {
    return this.ties.some((tie) => overlap(tie, one) && overlap(tie, other));
  }

  private joining(step: JoinStep, { rows, width, columns }: Joining['result']): Joining {
    return { step, result: { rows, width, columns }, graph: this.graph, planner: this.planner };
  }

  private join(one: Relation, other: Relation): Relation | undefined {
    const step = joinStep(one, other, this.graph);
    if (!step) return undefined;
    const tables = one.tables | other.tables;
    const known = this.relations.get(tables);
    const joining = this.joining(step, known ?? this.describe(step, tables));
    const empty = emptyJoin(joining);
    const paths = empty ? [empty] : joinCandidates(joining).map(({ path }) => path);
    const relation = known ?? { ...joining.result, tables, path: paths[0] as Path, step };
    for (const [variant, path] of paths.entries()) {
      if (isCheaper(path, relation.path)) Object.assign(relation, { path, step, variant });
    }
    this.relations.set(tables, relation);
    return relation;
  }

  /** As in PostgreSQL, the first join that forms a relation fixes its size. */
  private describe(step: JoinStep, tables: Tables): Joining['result'] {
    const { graph, planner } = this;
    const needed = this.scans
      .filter((scan) => within(scan.tables, tables))
      .flatMap(({ columns }) => columns.filter((column) => graph.isNeededBeyond(column, tables)));
    const consumed = graph.consumedIn(tables);
    const columns = needed.filter((column) => !overlap(graph.tablesOf(column), consumed));
    return { rows: estimateRows(step, graph, planner), width: planner.estimator.width(needed), columns };
  }
}
