// How a plan shows that a node wrote to disk. "Memory wanted" is no proof: a top-N sort that fits prints it too.
import type { ReadNode } from './operation';
import type { Detail, SliceMemory } from './printed';

const SIGNS = [
  /^Sort Method: .*(?:external|Disk:)|^Sort Space Type: Disk|^Storage: Disk/,
  /^(?:Hash |HashAgg )?Batches: (?!1\b)[1-9]/,
  /^(?:Buckets|Planned Partitions): .*Batches: (?!1\b)[1-9]/,
  /Workfile: \([1-9]\d* spilling\)|Workfile Spilling: [1-9]/,
  /^Extra Text: .*?(?:Wrote \d+\w bytes to|[1-9]\d{0,20} spill (?:groups|partitions)|disk usage: [1-9])/,
  /^Disk Usage: [1-9]/,
  /^Slice memory: /,
];

/** The lines under a node that say so. */
export function workfileEvidence(details: Detail[]): string[] {
  const lines = details.flatMap(({ name, value }) => value.split('\n').map((line) => `${name}: ${line.slice(0, 500)}`));
  const fits = lines.some((line) => /^Sort Method: +top-N|\(0 spilling\)/.test(line));
  const signs = fits ? SIGNS : [...SIGNS, /^Work_mem .*wanted: /];
  return lines.filter((line) => signs.some((sign) => sign.test(line)));
}

/**
 * Without VERBOSE, Materialize and WindowAgg say nothing of their files; only their slice's line does. That is put
 * down to such a node when nothing else in the slice could have asked for the memory.
 */
export function addSliceMemory(nodes: ReadNode[], { slice, used, wanted }: SliceMemory): void {
  const own = nodes.filter((node) => node.slice === slice);
  const explained = own.some(
    ({ share, details }) =>
      share !== undefined ||
      workfileEvidence(details).length > 0 ||
      details.some(({ value }) => value.startsWith('top-N')),
  );
  const silent = own.filter(({ kind, role }) => role === 'materialize' || kind === 'window');
  if (wanted <= used || explained || silent.length !== 1) return;
  silent[0]?.details.push({ name: 'Slice memory', value: `${used / 1024}K bytes max, ${wanted / 1024}K bytes wanted` });
}
