import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LocalEngine } from '../../engine/runtime/engine';
import { splitScript } from '../../engine/greenplum/psql/split';
import { split } from '../../engine/oracle/sqlplus/split';
import { loadImage } from '../../tests/support/paths';
import { postgresIsMissing, startPostgres, type Postgres } from '../../tests/support/postgres';
import { readCourse } from '../format/folder';
import type { Lesson } from '../format/model';
import { exportLesson } from './export';

const EVERYTHING = { seed: 0, hints: true, solutions: true };
const lessonsOf = async (course: string) =>
  (await readCourse(join(import.meta.dirname, '../courses', course))).course!.lessons;
const [greenplum, oracle] = [await lessonsOf('greenplum'), await lessonsOf('oracle')];
const scriptOf = (lesson: Lesson) => exportLesson(lesson, EVERYTHING).text;
const expectedErrors = (lesson: Lesson) => lesson.steps.flatMap(({ errors }) => errors);

/** The names by which the lesson knows its tables, which a user's tables may have too. */
const shortNames = (script: string) => [
  ...new Set([...script.matchAll(/^ {2}'seglab_(\w+)'/gim)].map(([, name]) => name.toLowerCase())),
];

describe("in the lab's engines", () => {
  const engine = new LocalEngine({ loadImage });
  afterAll(() => engine.close());
  let clock = Date.UTC(2025, 0, 1);

  async function run(script: string) {
    const results = [];
    for (const { text } of await engine.split(script)) {
      const result = await engine.execute(text, { clock: clock++, rowLimit: 10 });
      results.push({ text, ...result });
      if (result.control) break;
    }
    return results;
  }
  const start = (lesson: Lesson) =>
    engine.connect(
      lesson.engine === 'oracle'
        ? { engine: 'oracle', bugs: ['9078678', '9329566'] }
        : { engine: 'greenplum', segments: 3 },
    );
  const ownTables = (names: string[]) =>
    names.map((name) => `create table ${name} (mine int);\ninsert into ${name} values (1);\ncommit;\n`).join('');

  test.each([...greenplum, ...oracle])("$id runs, leaves nothing, and spares the user's tables", async (lesson) => {
    const script = scriptOf(lesson);
    const names = shortNames(script);
    await start(lesson);
    await run(ownTables(names));
    const before = await engine.inspect();
    expect(before).toHaveLength(names.length);

    const failures = (await run(script)).filter(({ error }) => error);
    expect(
      failures.map(({ error, text }) =>
        expectedErrors(lesson).includes(error.code) ? error.code : `${error.message}: ${text}`,
      ),
    ).toEqual(expectedErrors(lesson));
    expect(await engine.inspect()).toEqual(before);
    const [leftovers] = await run(
      lesson.engine === 'oracle'
        ? "select * from user_objects where object_name like 'SEGLAB%';"
        : "SELECT FROM pg_class WHERE relname LIKE 'seglab%';",
    );
    expect(leftovers.table.rowCount).toBe(0);
    expect(script).not.toContain('could reach beyond');
  });

  test.each([greenplum[0], oracle[0]])('$id stops at once if one of its names is taken', async (lesson) => {
    const script = scriptOf(lesson);
    await start(lesson);
    await run(ownTables([`seglab_${shortNames(script)[0]}`]));
    expect((await run(script)).at(-1)).toMatchObject({
      text: expect.stringContaining('names_are_free'),
      control: { exit: expect.any(Number) },
    });
    expect(await engine.inspect()).toMatchObject([{ rows: 1 }]);
  });

  test('a step starts from its own state, whatever the one before did', async () => {
    const lesson = oracle.find(({ id }) => id === 'oracle/sequence')!;
    await start(lesson);
    const ids = (await run(scriptOf(lesson))).filter(({ text }) => text === 'select id from seglab_tickets;');
    // The bug cannot be switched off from a script, so the control shows it too; an immediate segment avoids it.
    expect(ids.map(({ table }) => table.rows)).toEqual([[['2']], [['2']], [['1']]]);
  });
});

describe.skipIf(postgresIsMissing())('in real psql, on PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => void (postgres = await startPostgres({ tls: false })));
  afterAll(() => postgres.stop());

  /** Takes out what only Greenplum knows. The rest, comments included, is left for psql to read. */
  const forPostgres = (script: string) =>
    script
      .replace(/^ALTER TABLE \w+ +SET DISTRIBUTED.*|^(?:SET|RESET|SHOW) (?:optimizer|statement_mem|gp_\w+).*/gim, '')
      .replace(/DISTRIBUTED (?:BY \([^)]*\)|RANDOMLY|REPLICATED)/gi, '');

  test.each(greenplum)('$id', (lesson) => {
    const script = scriptOf(lesson);
    const names = shortNames(script);
    postgres.ask(names.map((name) => `CREATE TABLE ${name} AS SELECT 1 AS mine;`).join(''));
    const { stderr, stdout, status } = postgres.psql(['-f', '-'], forPostgres(script));
    const errors = stderr
      .split('\n')
      .filter((line) => /ERROR|invalid command/.test(line) && !/"?gp_\w+"? does not exist|gp_dist_random/.test(line));
    const left = postgres.ask(
      "SELECT string_agg(relname || reltuples, ' ' ORDER BY oid) FROM pg_class WHERE relnamespace = 'public'::regnamespace",
    );
    const mine = postgres.ask(names.map((name) => `SELECT sum(mine) FROM ${name}; DROP TABLE ${name};`).join(''));
    expect({ status, errors }).toEqual({ status: 0, errors: [] });
    expect(stdout).toContain('Step 2');
    // A row count of -1 shows that not even ANALYZE reached them.
    expect(left).toBe(names.map((name) => `${name}-1`).join(' '));
    expect(mine).toBe(names.map(() => '1').join('\n'));
  });
});

describe('a lesson of someone else', () => {
  function lessonWith(model: Lesson, sql: string, text = ''): Lesson {
    const prose = {
      title: text,
      body: text,
      question: text,
      options: [],
      conditions: [],
      hints: [text],
      explanation: text,
      notes: '',
    };
    const step = { ...model.steps[0], before: undefined, question: undefined, sql, prose };
    return { ...model, title: text, summary: text, setup: [], steps: [step] };
  }
  const statementsOf = (lesson: Lesson) =>
    (lesson.engine === 'oracle' ? split : splitScript)(scriptOf(lesson)).map(({ text }) => text);
  const bodyOf = (model: Lesson, sql: string) => {
    const statements = statementsOf(lessonWith(model, sql));
    return statements.slice(statements.findIndex((text) => text.includes('Step 1')) + 1);
  };

  test.each([greenplum[0], oracle[0]])('its prose stays a comment in $engine', (model) => {
    const prose = `R&D */ it's $$ -\n/\n;\r\\! date\u2028drop table t;\r\n@x\0\n${'long'.repeat(900)}\nends in -`;
    expect(statementsOf(lessonWith(model, 'commit;', prose))).toEqual(
      statementsOf(lessonWith(model, 'commit;', 'plain')),
    );
    const lines = scriptOf(lessonWith(model, 'commit;', prose)).split('\n');
    expect(lines.filter((line) => line.length > 120 || /\s-$|\p{Cc}/u.test(line))).toEqual([]);
  });

  test.each([
    'DROP TABLE sales.orders;',
    'DROP TABLE orders, "sales"."orders";',
    'SELECT * FROM sales.orders;',
    'DROP SCHEMA sales CASCADE;',
    'SET search_path = sales;',
    "DO $$ BEGIN EXECUTE 'DROP TABLE orders'; END $$;",
    "COPY (SELECT 1) TO '/nowhere';",
    '\\! date',
    '\\echo `date`',
    'SELECT 1 \\gexec',
    'EXPLAIN ANALYZE /*+ motion(none) */ SELECT 1;',
    "SELECT 'unfinished",
    'SELECT (1;',
  ])('psql does not run %s', (sql) => expect(bodyOf(greenplum[0], sql)).toEqual([]));

  test.each([
    'drop table hr.emp;',
    'alter system flush buffer_cache;',
    'alter session set current_schema = hr;',
    "begin execute immediate 'drop table emp'; end;\n/",
    'host date',
    '@other',
    'exec lab.bug_off(9078678)',
    'select * from table(tpack.session_snapshot_report);',
  ])('SQL*Plus does not run %s', (sql) => expect(bodyOf(oracle[0], sql)).toEqual([]));

  test('a table that it never made is renamed all the same', () => {
    expect(
      bodyOf(
        greenplum[0],
        'DROP TABLE IF EXISTS public.a, "B"; TRUNCATE c; DELETE FROM ONLY d; UPDATE e SET n = 1 -- last',
      ),
    ).toEqual([
      'DROP TABLE IF EXISTS seglab_a, "SEGLAB_B";',
      'TRUNCATE seglab_c;',
      'DELETE FROM ONLY seglab_d;',
      'UPDATE seglab_e SET n = 1;',
    ]);
  });

  test('what it leaves open, set or renamed is put right', () => {
    const sql = "SELECT 1 AS n INTO a; ALTER TABLE a RENAME TO b; SET work_mem = '1MB'; ANALYZE; BEGIN; DROP TABLE b;";
    expect(bodyOf(greenplum[0], sql).slice(3)).toEqual([
      'ANALYZE seglab_b;',
      'BEGIN;',
      'DROP TABLE seglab_b;',
      'ROLLBACK;',
      'RESET work_mem;',
      'DROP TABLE IF EXISTS seglab_b;',
    ]);
  });

  test('names in hints and in dictionary queries follow, but data does not', () => {
    const sql =
      "insert /*+ parallel(t 4) */ into t values ('T');\nselect 1 from user_segments where segment_name = 'T';\n@pq_stat\nexec tpack.add_session_snapshot";
    expect(bodyOf(oracle[0], sql)).toEqual([
      "insert /*+ parallel(seglab_t 4) */ into seglab_t values ('T');",
      "select 1 from user_segments where segment_name = 'SEGLAB_T';",
      expect.stringContaining('v$pq_tqstat'),
      expect.stringContaining('v$pq_sesstat'),
      expect.stringContaining('v$mystat'),
      'rollback;',
    ]);
  });
});

test('what an assignment withholds is left out', () => {
  for (const lesson of [...greenplum, ...oracle]) {
    const { text } = exportLesson(lesson, { seed: 7, hints: false, solutions: false });
    expect(text).not.toMatch(/^-- (?:Hint:|What the lab shows:)| solved$|\{\{/m);
    expect(scriptOf(lesson)).toMatch(/^-- What the lab shows:/m);
  }
});
