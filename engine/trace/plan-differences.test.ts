import { expect, test } from 'vitest';
import { columnsIn, motionsDiffer } from './motion-matching';
import { planDifferences } from './plan-differences';
import { joinTexts, motionText, shareTexts, verdictText } from './wording/plan-differences';

const node = (kind, facts, ...children) => ({ id: 0, kind, label: '', details: [], ...facts, children });
const scan = (relation, alias?) => node('scan', { relation, alias });
const motion = (kind, input, ...keys) => node('exchange', { exchange: { kind, keys } }, input);
const aggregate = (input) => node('aggregate', {}, input);
const join = (first, second, keys = [], method = 'hash') =>
  node('join', { join: { method, type: 'inner', keys } }, first, node('hash', {}, second));
const plan = (input) => ({ root: motion('gather', input) });

function said(first, second) {
  const differences = planDifferences(plan(first), plan(second));
  const motions = differences.motions.map((only) => only.map(motionText));
  return { verdict: verdictText(differences), motions, joins: joinTexts(differences) };
}

const AGREE = { verdict: 'The two plans agree in their Motions and joins.', motions: [[], []], joins: [] };
const [a, b, c] = [scan('a'), scan('b'), scan('c')];

test.each([
  ['o.customer_id', ['customer_id']],
  ['(orders.id)::bigint', ['id']],
  ['("My t"."A.b")::character varying', ['"A.b"']],
  ["(date_trunc('day.x'::text, o.made) + kept)", ['made', 'kept']],
])('the columns of %s', (key, columns) => expect(columnsIn(key)).toEqual(columns));

test('a table’s name and its alias are the same table', () => {
  const named = join(motion('hash', scan('orders'), '(orders.k)::bigint'), b);
  expect(said(named, join(motion('hash', scan('orders', 'o'), 'o.k'), b))).toEqual(AGREE);
});

test('either side of a join’s equality is the same key, and another column is not', () => {
  const by = (key) => plan(motion('hash', join(a, b, [['a.id', 'b.a_id']]), key));
  expect([motionsDiffer(by('a.id'), by('b.a_id')), motionsDiffer(by('a.id'), by('b.day'))]).toEqual([false, true]);
});

test('each plan lists the Motions that only it has', () => {
  expect(said(join(motion('hash', a, 'a.k'), b), join(a, motion('broadcast', b)))).toEqual({
    verdict: 'The two plans have different Motions.',
    motions: [['Redistribute of a by k'], ['Broadcast of b']],
    joins: [],
  });
});

test('a Motion that one plan has twice is one too many', () => {
  const moved = motion('hash', a, 'k');
  expect(said(join(moved, moved), join(moved, a)).motions).toEqual([['Redistribute of a by k'], []]);
});

test('moving partial aggregates is not moving the rows', () => {
  expect(said(aggregate(motion('hash', aggregate(a), 'k')), aggregate(motion('hash', a, 'k'))).motions).toEqual([
    ['Redistribute of aggregates of a by k'],
    ['Redistribute of a by k'],
  ]);
});

test('another hashed side, or another method', () => {
  expect(said(join(a, b), join(b, a))).toEqual({
    verdict: 'The two plans have the same Motions, but join differently.',
    motions: [[], []],
    joins: [
      'To join a to b, GPORCA builds its hash table from b, and the Postgres planner builds its hash table from a.',
    ],
  });
  expect(said(join(a, b), join(a, b, [], 'nested-loop')).joins).toEqual([
    'To join a to b, GPORCA builds its hash table from b, and the Postgres planner uses a nested loop.',
  ]);
});

test('another join order is told by its first parting', () => {
  expect(said(join(join(a, b), c), join(a, join(b, c))).joins).toEqual([
    'The join order differs: GPORCA joins a to b, where the Postgres planner joins b to c.',
  ]);
});

test('a subquery that only one plan turns into a join', () => {
  const probing = node('scan', { relation: 'a' }, { ...b, subplan: 'SubPlan 1' });
  expect(said(join(a, b), probing).joins).toEqual(['Only GPORCA joins a to b.']);
});

test('a long list of tables is cut short', () => {
  const many = [...'abcdefg'].map((name) => scan(name)).reduce((first, second) => join(first, second));
  expect(said(motion('broadcast', many), many).motions[0]).toEqual(['Broadcast of a, b, c and 4 more tables']);
});

test('a shared result stands for its tables, and saves the Motion that the other plan repeats', () => {
  const shared = (...children) => node('scan', { share: 0 }, ...children);
  const grouped = aggregate(motion('hash', a, 'k'));
  expect(
    said(
      node('other', {}, shared(grouped), join(shared(), motion('broadcast', shared()))),
      join(grouped, motion('broadcast', grouped)),
    ),
  ).toMatchObject({
    motions: [[], ['Redistribute of a by k']],
    joins: [],
  });
});

test('each of several shared results stands for its own tables', () => {
  const shared = (share, ...children) => node('scan', { share }, ...children);
  const sequence = node('other', {}, shared(0, a), shared(1, b), join(shared(0), motion('broadcast', shared(1))));
  expect(said(sequence, join(a, motion('broadcast', b)))).toEqual(AGREE);
});

test('a result that only one plan stores is named', () => {
  const stored = (input) => node('scan', { share: 0 }, input);
  const texts = (first, second) => shareTexts(planDifferences(plan(first), plan(second)));
  expect(texts(stored(a), a)).toEqual(['Only GPORCA stores a result from a, and reads it back in several places.']);
  expect(texts(b, stored(b))).toEqual([expect.stringContaining('Only the Postgres planner stores a result from b')]);
  expect(texts(stored(a), stored(a))).toEqual([]);
});

test('the result’s Gather is the same whatever made the result', () => {
  expect(said(aggregate(a), node('other', {}, a))).toEqual(AGREE);
});
