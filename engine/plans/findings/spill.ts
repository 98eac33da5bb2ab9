// A node that runs out of its share of statement_mem goes on with workfiles, at the speed of the disk.
import type { Stream } from '../streams';
import { workfileEvidence } from '../workfiles';
import { nodeName, rows, size } from '../words';
import type { Observation } from './finding';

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
  const held = inputs.at(-1)?.node.actual?.busiestRows;
  const [sign] = workfileEvidence(node.details);
  const where = workers > 1 ? ' on the busiest segment' : '';
  const sentences = [
    held !== undefined && `It had to take in ${rows(held)}${where}.`,
    used === undefined
      ? wanted && `It wanted ${size(wanted)}, more than its share of memory.`
      : `It used ${size(used)}${wanted ? ` and wanted ${size(wanted)}` : ''}.`,
    sign && `The plan says: "${sign.replace(/\s+/g, ' ')}"`,
  ];
  const figures = Object.entries({ rows: held, usedBytes: used, wantedBytes: wanted });
  return {
    nodes: [node.id],
    title: `${nodeName(node)} spilled to disk`,
    evidence: sentences.filter(Boolean).join(' '),
    advice:
      'First look for a wrong estimate, skew or needless columns below it. Then give the query more memory: statement_mem in Greenplum, work_mem in PostgreSQL.',
    figures: Object.fromEntries(figures.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]))),
  };
}
