import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gather, join, motion, partnersApart, scan, step, traceOf } from '../test-plans';
import { captionsOf, titleOf } from './captions';
import { columnIndex } from './keys';
import { CHIP_HEIGHT, layOut } from './layout';
import { meetingsOf } from './partners';
import { along, curve, ribbons, rowRoutes, staggered } from './routes';
import { streamsOf } from './streams';

const PANE = { width: 48, height: 14 };
const keys = (length, prefix = '') => Array.from({ length }, (_, index) => `${prefix}${index}`);
const captions = (trace) => captionsOf(trace, streamsOf(trace)).map(({ title, text }) => `${title}. ${text}`);
const joinIn = (trace) => streamsOf(trace).find(({ node }) => node.kind === 'join');

it.each([
  [['o.total', 'o.id'], '(o.id)::bigint', 1],
  [['CITY', 'ID'], '"D"."ID"(+)', 1],
  [['ID', 'ID'], '"D"."ID"', -1],
  [['o.id'], '(o.id + 1)', -1],
])('among %j, the key %s is column %i', (columns, key, index) => {
  expect(columnIndex(columns, key)).toBe(index);
});

describe('streams', () => {
  it('puts the side that moves first, so that the inputs of the join stand side by side', () => {
    const trace = partnersApart('broadcast');
    expect(streamsOf(trace).map((stream) => [titleOf(trace, stream), stream.stage])).toEqual([
      ['r', 0],
      ['Broadcast', 1],
      ['l', 0],
      ['Hash Join', 2],
      ['Gather', 3],
    ]);
  });

  it('draws rows only when the sample holds all of them', () => {
    const [complete] = streamsOf(traceOf(scan('t', [keys(24), keys(24)])));
    const [partial] = streamsOf(traceOf(scan('t', [keys(24), keys(25)])));
    expect(complete.rows).toHaveLength(48);
    expect(partial.rows).toBeUndefined();
  });

  it('tells a subquery first, and does not take it for an input of the join', () => {
    const trace = partnersApart('hash');
    trace.root.children[0].children.unshift({ ...scan('s', [['X'], []]).node, subplan: 'InitPlan 1' });
    expect(titleOf(trace, streamsOf(trace)[0])).toBe('s');
    expect(joinIn(trace).inputs.map((input) => titleOf(trace, input))).toEqual(['Redistribute', 'r']);
  });

  it('takes the rows of an aggregate from the exchange that sent them, each once', () => {
    const sums = step('aggregate', 'Aggregate', new Map([['7'], ['9']].entries()), scan('t', [keys(60), keys(60)]));
    const [, aggregate] = streamsOf(traceOf(motion('broadcast', sums, () => [0, 1])));
    expect(aggregate.rows).toEqual([
      { worker: 0, cells: ['7'] },
      { worker: 1, cells: ['9'] },
    ]);
  });
});

describe('captions', () => {
  it('tell copies from rows, and those that crossed from those that stayed', () => {
    expect(captions(partnersApart('broadcast'))[1]).toContain('2 rows became 4 copies: 2 crossed (8 B) and 2 stayed');
  });

  it('say so when partners stay apart, and again at the end', () => {
    const [, joined, last] = captions(partnersApart('no motion'));
    expect(joined).toContain('No row found a partner');
    expect(last).toContain('the join found no pair');
  });

  it('name an overloaded segment', () => {
    const trace = traceOf(motion('hash', scan('t', [keys(100), keys(100)]), () => [1]));
    expect(captions(trace)[1]).toContain('seg1 has 2× the average');
  });
});

describe('partners', () => {
  it('are the two rows that made a pair', () => {
    const met = meetingsOf(joinIn(partnersApart('hash')));
    expect(met.map(({ partners }) => partners)).toEqual([
      [
        { sender: 1, worker: 0, cells: ['A'] },
        { worker: 0, cells: ['A'] },
      ],
      [
        { sender: 0, worker: 1, cells: ['B'] },
        { worker: 1, cells: ['B'] },
      ],
    ]);
  });

  it('are not guessed when the condition does not explain the result', () => {
    const stream = joinIn(partnersApart('hash'));
    stream.rows.pop();
    expect(meetingsOf(stream)).toEqual([]);
  });
});

describe('layout', () => {
  const table = (segments) =>
    fc.array(fc.array(fc.string({ minLength: 1, maxLength: 30 }), { maxLength: 9 }), {
      minLength: segments,
      maxLength: segments,
    });
  const traces = fc
    .integer({ min: 1, max: 32 })
    .chain((segments) => fc.tuple(table(segments), table(segments), fc.constantFrom('hash', 'broadcast')))
    .map(([l, r, kind]) => {
      const receivers = (key) => (kind === 'hash' ? [key.charCodeAt(0) % l.length] : [...l.keys()]);
      return traceOf(gather(join(motion(kind, scan('l', l), receivers), scan('r', r))));
    });

  it('keeps every row in its own lane and column, clear of the others, and all lanes in the pane', () => {
    const property = fc.property(traces, (trace) => {
      const layout = layOut(trace, streamsOf(trace), PANE);
      expect(layout.height).toBeLessThan(PANE.height + 1e-9);
      for (const { chips = [], x, width } of layout.columns) {
        expect(new Set(chips.map((chip) => `${chip.x} ${chip.y}`)).size).toBe(chips.length);
        for (const chip of chips) {
          const lane = layout.lanes.find(({ id }) => id === chip.row.worker);
          expect(Math.abs(chip.y - lane.y - lane.height / 2)).toBeLessThanOrEqual((lane.height - CHIP_HEIGHT) / 2);
          expect(chip.x).toBeGreaterThan(x - 1e-9);
          expect(chip.x + chip.width).toBeLessThan(x + width + 1e-9);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('starts equal rows from different places, and the copies of one row from the same place', () => {
    const starts = (kind, receivers) => {
      const trace = traceOf(motion(kind, scan('t', [['A', 'A'], []]), () => receivers));
      const layout = layOut(trace, streamsOf(trace), PANE);
      return rowRoutes(layout, layout.columns[1]).map(({ from }) => from.y);
    };
    expect(new Set(starts('hash', [1])).size).toBe(2);
    const [first, second, ...copies] = starts('broadcast', [0, 1]);
    expect(first).not.toBe(second);
    expect(copies).toEqual([first, second]);
  });

  it('makes ribbons as thick as their rows', () => {
    const trace = traceOf(motion('hash', scan('t', [keys(300), keys(100)]), () => [0]));
    const layout = layOut(trace, streamsOf(trace), PANE);
    const [stayed, crossed] = ribbons(layout, layout.columns[1]);
    expect([stayed.stays, crossed.stays]).toEqual([true, false]);
    expect(stayed.thickness / crossed.thickness).toBeCloseTo(3);
  });

  it('ends a trail where its row is, and lands every row by the end of the stage', () => {
    const line = { from: { x: 0, y: 0 }, to: { x: 8, y: 4 } };
    expect(along(line, 0.5)).toEqual({ x: 4, y: 2 });
    expect(curve(line, 0.5)).toBe('M0 0C2 0 3 1 4 2');
    expect([0, 20, 47].map((index) => [staggered(0, index, 48), staggered(1, index, 48)]).flat()).toEqual([
      0, 1, 0, 1, 0, 1,
    ]);
  });
});

it('a shared result is made before it is read, and its Sequence is no stream', () => {
  const { held } = scan('t', [['A'], ['B']]);
  const shared = (...inputs) => {
    const plan = step('scan', 'Shared Scan', held, ...inputs);
    Object.assign(plan.node, { scan: { method: 'cte' }, share: 0 });
    return plan;
  };
  const body = join(
    motion('hash', shared(), () => [0]),
    shared(),
  );
  const streams = streamsOf(traceOf(step('other', 'Sequence', body.held, shared(scan('t', [['A'], ['B']])), body)));
  expect(streams.map(({ node }) => node.label)).toEqual([
    'Seq Scan',
    'Shared Scan',
    'Motion',
    'Shared Scan',
    'Hash Join',
  ]);
});
