import { is, nextToken } from '../sql/tokens';

/** A statement as `-e` prints it. psql has dropped its empty lines by then, and a COPY's data is no part of it. */
export function asSent(sql: string): string {
  let [sent, end, copies] = ['', 0, false];
  for (let token; (token = nextToken(sql, end));) {
    sent += sql.slice(end, token.start).replace(/\n+/g, '\n') + sql.slice(token.start, token.end);
    end = token.end;
    copies ||= is(token, 'stdin');
    if (copies && is(token, ';')) return `${sent}\n`;
  }
  return `${sent}${sql.slice(end).replace(/\n+$/, '')}\n`;
}
