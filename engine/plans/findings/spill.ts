// A node that runs out of its share of statement_mem goes on with workfiles, at the speed of the disk.
import type { Observation } from '../../trace/findings';
import { nameOf } from '../mentions';
import type { Stream } from '../streams';
import { workfileEvidence } from '../workfiles';

export function spills(streams: Stream[]): Observation[] {
  // A join and its Hash share one table, and either may be the one that tells.
  const toldByJoin = ({ node, parent }: Stream): boolean => node.kind === 'hash' && !!parent?.node.actual?.spilled;
  return streams.filter((stream) => stream.node.actual?.spilled && !toldByJoin(stream)).map(observe);
}

function observe({ node, inputs, workers }: Stream): Observation {
  const printed = node.details.map(({ name, value }) => `${name}: ${value}`).join('\n');
  const kilobytes = (pattern: RegExp): number | undefined => {
    const figure = pattern.exec(printed)?.slice(1).find(Boolean);
    return figure ? Number(figure) * 1024 : undefined;
  };
  const used = kilobytes(
    /work_mem: .{0,60}?Max(?: Memory)?: (\d+)|Memory Usage: (\d+)|(?:Slice memory: |Work_mem used: \d+K bytes avg, )(\d+)/,
  );
  const wanted =
    node.actual?.memoryBytes ??
    kilobytes(/wanted: (?:\d+K bytes avg, )?(\d+)K|Max Memory Wanted: (\d+)|, (\d+)K bytes wanted/);
  return {
    code: 'spill',
    nodes: [node.id],
    node: nameOf(node),
    segments: workers,
    rows: inputs.at(-1)?.node.actual?.busiestRows,
    usedBytes: used,
    wantedBytes: wanted,
    printed: workfileEvidence(node.details)[0]?.replace(/\s+/g, ' '),
  };
}
