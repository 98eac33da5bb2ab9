// COPY, between the client and a table. The lab has no files and starts no programs.
import { notSupported } from '../../core/errors';
import type { Source } from '../sql/source';
import { is, nextToken } from '../sql/tokens';
import { collectStatistics } from './analyze';
import type { Outcome, Request } from './request';

/** A statement, and the lines that follow a COPY up to `\.`. */
export function separateData(text: string): [statement: string, data: string] {
  let token = nextToken(text, 0);
  while (token?.kind === 'comment') token = nextToken(text, token.end);
  if (!is(token, 'copy')) return [text, ''];
  while (token && !is(token, ';')) token = nextToken(text, token.end);
  const rest = text.slice(token?.end ?? text.length);
  return [text.slice(0, token?.end), rest.replace(/^.*\r?\n?/, '').replace(/(?<=^|\n)\\\.\s*$/, '')];
}

export async function copy(request: Request, source: Source, data: string): Promise<Outcome> {
  const direction = source.find(1, 'from|to');
  const place = source.tokens[direction + 1];
  if (direction < 0 || !place) return request.native(source);
  if (!is(place, 'stdin', 'stdout', 'pstdin', 'pstdout')) {
    throw notSupported(`COPY to or from a ${is(place, 'program') ? 'program' : 'file'}`, place.start);
  }
  for (const clause of ['log errors', 'segment reject', 'on segment']) {
    if (source.find(direction, ...clause.split(' ')) >= 0) throw notSupported(`COPY with ${clause.toUpperCase()}`);
  }
  if (source.tokens.some((token) => is(token, 'binary'))) throw notSupported('COPY in binary format');
  const to = (target: string): Source => source.edit(source.replacing(direction + 1, direction + 2, target));
  if (source.has(direction, 'to')) return request.nativeWithSegmentId(to('STDOUT'));

  const table = await request.tableAt(source, 1);
  const result = await request.native(to("'/dev/blob'"), { blob: data.replaceAll('\r\n', '\n') });
  if (table) await collectStatistics(request, table, result.tag);
  return result;
}
