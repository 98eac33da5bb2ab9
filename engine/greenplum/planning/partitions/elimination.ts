// Static elimination: the partitions that a scan's filters leave. Each optimizer has its own rules.
import { TIMESTAMPTZ } from '../../catalog/values';
import { conjuncts, type Call, type Expr } from '../../executor/expression';
import { asRestriction } from '../conditions';
import type { Place, PlacedConstants } from './constants';
import { asKeyUse, type Keys } from './keys';
import { NULL_SLOT, type Leaf, type Level, type Piece, type Stretch } from './layout';

/** What a condition asks of the keys. `stretches` are all those in which it can hold. */
type Demand =
  | { kind: 'and' | 'or'; of: Demand[] }
  | { kind: 'key'; column: string; stretches: Stretch[]; equality: boolean }
  | { kind: 'other' };

const OTHER: Demand = { kind: 'other' };
const OPPOSITE: Record<string, string> = { '=': '<>', '<>': '=', '<': '>=', '>=': '<', '>': '<=', '<=': '>' };
const LAST = Infinity;

interface Scanned {
  keys: Keys;
  constants: PlacedConstants;
}

/**
 * The Postgres planner rules out a partition whose CHECK constraints the filters contradict. A default partition has
 * none, and NULL passes every one. It does not see through a cast, or compare a time with one that has a zone.
 */
export function keptByConstraints(leaves: Leaf[], filters: Expr[], scanned: Scanned): Leaf[] {
  const demand: Demand = { kind: 'and', of: filters.map((filter) => demandOf(filter, scanned, false)) };
  return leaves.filter(({ levels }) => {
    const constraints = levels.filter(({ isDefault }) => !isDefault);
    const combined = constraints.reduce<Piece[]>(
      (all, { pieces }) => all.flatMap((upper) => pieces.map((piece) => new Map([...upper, ...piece]))),
      [new Map<string, Stretch>()],
    );
    // Where the only constraint is one value, the planner puts that value into the filters, whatever their form.
    const [[column, [from, to]] = ['', [0, 1]], ...more] = combined.flatMap((piece) => [...piece]);
    const isOneValue = more.length === 0 && from === to && from !== NULL_SLOT;
    if (isOneValue && filters.some((filter) => scanned.constants.failsAt(filter, column, (from - 1) / 2))) return false;
    return combined.some((piece) => mayHold(demand, [piece]));
  });
}

/**
 * GPORCA tests each level's bounds by the conditions on its key, and keeps the default partition. Only if it has nothing
 * but equalities does it look their values up, as an INSERT would. `used` are the filters that it went by.
 */
export function keptBySelector(leaves: Leaf[], filters: Expr[], scanned: Scanned): { kept: Leaf[]; used: Expr[] } {
  const demands = new Map(filters.flatMap(conjuncts).map((filter) => [filter, demandOf(filter, scanned, true)]));
  const byKey = new Map(
    [...scanned.keys.values()].map((key) => [key, [...demands.values()].filter((demand) => confines(demand, key))]),
  );
  const values = new Map([...byKey].map(([key, own]) => [key, own.length > 1 ? undefined : valuesOf(own[0], key)]));
  const looksUp = [...byKey].every(([key, own]) => own.length === 0 || values.get(key));
  const keeps = ({ columns: [key = ''], isDefault, pieces }: Level): boolean => {
    if (!isDefault) return (byKey.get(key) ?? []).every((demand) => mayHold(demand, pieces));
    const wanted = looksUp ? values.get(key) : undefined;
    return wanted?.some((slot) => !pieces.some((piece) => overlaps(piece.get(key), [slot, slot]))) ?? true;
  };
  const confining = [...byKey.values()].flat();
  return {
    kept: leaves.filter(({ levels }) => levels.every(keeps)),
    used: [...demands].flatMap(([filter, demand]) => (confining.includes(demand) ? filter : [])),
  };
}

function overlaps(stretch: Stretch | undefined, [from, to]: Stretch): boolean {
  return !stretch || (from <= stretch[1] && stretch[0] <= to);
}

function mayHold(demand: Demand, pieces: Piece[]): boolean {
  if (demand.kind === 'other') return true;
  if (demand.kind !== 'key')
    return demand.of[demand.kind === 'and' ? 'every' : 'some']((each) => mayHold(each, pieces));
  return pieces.some(
    (piece) => !piece.has(demand.column) || demand.stretches.some((each) => overlaps(piece.get(demand.column), each)),
  );
}

function confines(demand: Demand, key: string): boolean {
  if (demand.kind === 'other' || demand.kind === 'key') return demand.kind === 'key' && demand.column === key;
  return demand.of[demand.kind === 'and' ? 'some' : 'every']((each) => confines(each, key));
}

/** The slots of the values that equalities leave the key, if it is only equalities that confine it. */
function valuesOf(demand: Demand | undefined, key: string): number[] | undefined {
  if (!demand || demand.kind === 'other') return undefined;
  if (demand.kind === 'key') return demand.equality ? demand.stretches.map(([slot]) => slot) : undefined;
  const parts = demand.of.filter((each) => confines(each, key)).map((each) => valuesOf(each, key));
  const known = parts.every((part) => part !== undefined) && (demand.kind === 'or' || parts.length === 1);
  return known ? parts.flatMap((part) => part) : undefined;
}

/** `thorough`: casts, time zones and NULL tests count too. */
function demandOf(condition: Expr, scanned: Scanned, thorough: boolean, negated = false): Demand {
  if (condition.kind !== 'call') return OTHER;
  const { form, args } = condition;
  const [first] = args as [Expr];
  if (form === 'not') return demandOf(first, scanned, thorough, !negated);
  if (form === 'and' || form === 'or') {
    const of = args.map((arg) => demandOf(arg, scanned, thorough, negated));
    return { kind: (form === 'and') === negated ? 'or' : 'and', of };
  }
  if (form !== 'is-null' && form !== 'is-not-null') return comparisonOf(condition, scanned, thorough, negated);
  const use = asKeyUse(first);
  const column = use && !use.cast ? scanned.keys.get(use.key) : undefined;
  const isNull = (form === 'is-null') !== negated;
  if (column === undefined || (isNull && !thorough)) return OTHER;
  return { kind: 'key', column, stretches: [isNull ? [NULL_SLOT, NULL_SLOT] : [0, LAST]], equality: false };
}

function comparisonOf(condition: Call, { keys, constants }: Scanned, thorough: boolean, negated: boolean): Demand {
  const restriction = condition.operator?.comparison && condition.form !== 'distinct' && asRestriction(condition);
  const use = restriction ? asKeyUse(restriction.subject) : undefined;
  const column = use && keys.get(use.key);
  if (!restriction || !use || column === undefined) return OTHER;
  const { subject, constant } = restriction;
  const zoned = (subject.type.oid === TIMESTAMPTZ) !== constant.type.name.startsWith('timestamp with ');
  const places = !thorough && (use.cast ?? zoned) ? undefined : constants.of(use.key, use.cast, constant);
  if (!places) return OTHER;
  const operator = negated ? (OPPOSITE[restriction.operator] ?? '') : restriction.operator;
  const equality = operator === '=' && !use.cast;
  const of = places.map((place): Demand => ({
    kind: 'key',
    column,
    stretches: stretchesOf(operator, place, !use.lossy),
    equality,
  }));
  return { kind: (condition.form === 'all') === negated ? 'or' : 'and', of };
}

/** Unless the key is compared `exactly`, a value that equals a point may also lie in the gaps beside it. */
function stretchesOf(operator: string, place: Place, exactly: boolean): Stretch[] {
  if (!place) return [];
  const [below, above] = [2 * place[0], 2 * place[1]];
  const atPoint = exactly && above > below;
  const [from, to] = atPoint ? [below + 1, above - 1] : [below, above];
  const stretches: Record<string, Stretch[]> = {
    '=': [[from, to]],
    '<': [[0, below]],
    '<=': [[0, to]],
    '>': [[above, LAST]],
    '>=': [[from, LAST]],
    '<>': [
      [0, below],
      [above, LAST],
    ],
  };
  return stretches[operator] ?? [[0, LAST]];
}
