import type { Database } from '../core/database';
import type { OracleOptions } from '../core/options';
import type { Session } from '../core/session';

export function openOracle(_db: Database, _options: OracleOptions): Promise<Session> {
  const message = 'The Oracle model is not built yet.';
  return Promise.resolve({
    split: (script) => [{ text: script, start: 0, end: script.length, complete: true }],
    execute: () =>
      Promise.resolve({
        output: [{ stream: 'stdout', text: `${message}\n` }],
        error: { origin: 'lab', message },
        changed: false,
      }),
    inspect: () => Promise.resolve([]),
  });
}
