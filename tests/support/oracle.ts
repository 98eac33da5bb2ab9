import { afterAll } from 'vitest';
import { LocalEngine } from '../../engine/runtime/engine';
import { loadImage } from './paths';

const CLOCK = Date.UTC(2025, 0, 6, 9);

/** One engine for a test file. `connect` gives a session on a fresh Oracle model. */
export function oracleLab() {
  const engine = new LocalEngine({ loadImage });
  afterAll(() => engine.close());

  const execute = (statement) => engine.execute(statement, { clock: CLOCK, rowLimit: 100_000 });
  async function run(script) {
    const results = [];
    for (const { text } of await engine.split(script)) results.push(await execute(text));
    return results;
  }
  /** The last statement's result. Any error fails the test. */
  async function last(script) {
    const results = await run(script);
    const failed = results.find(({ error }) => error);
    if (failed) throw new Error(failed.output[0].text);
    return results.at(-1);
  }
  const session = {
    execute,
    run,
    last,
    /** Plain PostgreSQL, past the model. Its rows come as one value, since the engine returns only the first few. */
    async postgres(sql) {
      const [{ rows }] = await engine.evaluate([`SELECT json_agg(ROW(r.*)) FROM (${sql}) r`]);
      return (JSON.parse(rows[0][0]) ?? []).map((row) => Object.values(row).map((value) => value?.toString() ?? null));
    },
    inspect: () => engine.inspect(),
    print: async (script) => (await run(script)).flatMap(({ output }) => output.map(({ text }) => text)).join(''),
    rows: async (script) => (await last(script)).table.rows,
    /** The first row of the last query, as numbers. */
    numbers: async (script) => (await last(script)).table.rows[0].map(Number),
    gets: async (script) => (await last(script)).trace.statistics['consistent gets'],
  };
  return async function connect(options = {}) {
    await engine.connect({ engine: 'oracle', bugs: ['9078678', '9329566'], ...options });
    return session;
  };
}

/** A row source of `rows` rows. */
export const generate = (rows) => `from dual connect by level <= ${rows}`;
