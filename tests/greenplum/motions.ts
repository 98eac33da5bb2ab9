// What two text plans are compared by: their Motions.

interface Motion {
  /** Its kind, the tables below it and its hash columns. */
  name: string;
  /** Rows at the busiest receiver, where those do not depend on timing or on how groups are split. */
  rows: string;
}

function motionsIn(lines: string[]): Motion[] {
  const nodes = lines.flatMap((line, at) =>
    at === 0 || /^\s*->/.test(line) ? [{ line, depth: line.indexOf('->'), next: lines[at + 1] }] : [],
  );
  // Greenplum says of the Materialize under a Shared Scan that it was never executed.
  const stopsEarly = nodes.some(({ line }) => /Limit|never executed/.test(line) && !line.includes('Materialize'));
  return nodes.flatMap(({ line, depth, next }, at) => {
    const kind = /(Gather|Redistribute|Broadcast) Motion/.exec(line)?.[1];
    if (!kind) return [];
    const end = nodes.findIndex((other, index) => index > at && other.depth <= depth);
    const below = nodes.slice(at + 1, end < 0 ? undefined : end).map((other) => other.line);
    const tables = below.flatMap((other) => /(?:Seq|Index|Heap) Scan.* on (\w+)/.exec(other)?.[1] ?? []).sort();
    const key = /Hash Key: (.*)/.exec(next)?.[1].replace(/::[a-z ]+|"\w+"\.|\b(grouping|group_id)\b/gi, '');
    const columns = [...new Set(key?.match(/[a-z_]+(?![\w.(])/g))].sort();
    const exact = !stopsEarly && !below.some((other) => /Aggregate|Unique/.test(other));
    return { name: `${kind}(${tables}) ${columns}`, rows: (exact && /\(actual .*?rows=(\d+)/.exec(line)?.[1]) || '' };
  });
}

export function motions(lines: string[]) {
  return motionsIn(lines)
    .map(({ name }) => name)
    .sort()
    .join(' ');
}

export function rowsPerMotion(lines: string[]) {
  return motionsIn(lines)
    .map(({ name, rows }) => `${name}=${rows}`)
    .sort()
    .join(' ');
}
