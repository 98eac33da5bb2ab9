// A stream that several parts of a plan read is computed once. Each process keeps its own rows, so no row moves.
import type { Output } from '../executor/expression';
import { projected } from './locus';
import { NODES } from './nodes';
import { above, type Path } from './path';

/** Stores `input` for `readShared`. It must come before its readers, in the order of the plan's inputs. */
export function share(input: Path, id: number): Path {
  const stored = above(input, { kind: 'pass' }, { node: NODES.materialize });
  return above(stored, { kind: 'share', id }, { node: NODES.sharedScan });
}

/** One more scan of what `share` stored. `outputs` give its columns new names, so that it can meet itself in a join. */
export function readShared({ operation, locus, rows, width }: Path, outputs: Output[]): Path {
  if (operation.kind !== 'share') throw new Error('only a shared stream can be read again');
  return {
    operation: { kind: 'read-shared', id: operation.id, outputs },
    inputs: [],
    filter: [],
    columns: outputs.map(({ column }) => column),
    locus: projected(locus, outputs),
    rows,
    width,
    startup: 0,
    cost: 0,
    node: NODES.sharedScan,
  };
}
