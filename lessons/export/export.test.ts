import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LocalEngine } from '../../engine/runtime/engine';
import { splitScript } from '../../engine/greenplum/psql/split';
import { displayWidth } from '../../engine/greenplum/psql/table';
import { followLanguage, type Language } from '../../engine/trace/language/language';
import { split } from '../../engine/oracle/sqlplus/split';
import { segmentLab } from '../../tests/support/cli';
import { scratchFolder, testRunner } from '../../tests/support/host';
import { loadImage } from '../../tests/support/paths';
import { postgresIsMissing, startPostgres, type Postgres } from '../../tests/support/postgres';
import { readCourse } from '../format/folder';
import type { Lesson } from '../format/model';
import { comment } from './comments';
import { exportLesson } from './export';

const EVERYTHING = { seed: 0, hints: true, solutions: true };
const lessonsOf = async (course: string) =>
  (await readCourse(join(import.meta.dirname, '../courses', course))).course!.lessons;
const [greenplum, oracle] = [await lessonsOf('greenplum'), await lessonsOf('oracle')];
// Between them they rebuild a table, split a partition, rebuild an index, and change nothing.
const cases = (await lessonsOf('clinic')).filter(({ id }) => /sessions|texts|monday|regional/.test(id));
const runner = testRunner();
afterAll(() => runner.close());
const scripts = new Map<Lesson, string>();
async function scriptOf(lesson: Lesson) {
  if (!scripts.has(lesson)) scripts.set(lesson, (await exportLesson(lesson, EVERYTHING, runner)).text);
  return scripts.get(lesson)!;
}
// A script leaves the quota alone, so it meets none of the errors that a quota causes.
const expectedErrors = (lesson: Lesson) =>
  lesson.steps.flatMap(({ errors, before = '' }) => (before.includes('unlimited tablespace') ? [] : errors));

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

  test.each([...greenplum, ...oracle, ...cases])(
    "$id runs, leaves nothing, and spares the user's tables",
    async (lesson) => {
      const script = await scriptOf(lesson);
      const names = shortNames(script);
      await start(lesson);
      await run(ownTables(names));
      const before = await engine.inspect();
      expect(before).toHaveLength(names.length);

      const results = await run(script);
      // A task's starter may well fail.
      const partOf = (at: number) => results.slice(0, at).findLast(({ text }) => /^prompt Step/.test(text))?.text;
      const failures = results.filter(({ error }, at) => error && !partOf(at)?.endsWith(': task'));
      const met = failures.map(({ error, text }) =>
        expectedErrors(lesson).includes(error.code) ? error.code : `${error.message}: ${text}`,
      );
      expect(new Set(met)).toEqual(new Set(expectedErrors(lesson)));
      expect(await engine.inspect()).toEqual(before);
      const [leftovers] = await run(
        lesson.engine === 'oracle'
          ? "select * from user_objects where object_name like 'SEGLAB%';"
          : "SELECT FROM pg_class WHERE relname LIKE 'seglab%';",
      );
      expect(leftovers.table.rowCount).toBe(0);
      expect(script).not.toContain('could reach beyond');

      expect(results.filter(({ table }) => table?.rowCount > 50).map(({ text }) => text)).toEqual([]);
      const printed = results.flatMap(({ output }) => output.map(({ text }) => text)).join('');
      const silent = printed.split(/^Step (?=\d+: )/m).flatMap((part) => {
        const { show = [], sql = '', id, question } = lesson.steps[parseInt(part) - 1] ?? {};
        const drawn = show.some((picture) => ['plan', 'cluster', 'compare'].includes(picture));
        // A starter may be DDL alone, and a real cluster obeys no motion hint.
        const runnable = /select/i.test(sql) && !/^(?:EXPLAIN ANALYZE )?\/\*\+ motion/.test(sql);
        const wanted = /^\d+: task solved/.test(part) ? !question.forcing : runnable;
        return wanted && drawn && !/QUERY PLAN|\| Id |consistent gets/i.test(part) ? id : [];
      });
      expect(silent).toEqual([]);
    },
  );

  test.each([greenplum[0], oracle[0]])('$id stops at once if one of its names is taken', async (lesson) => {
    const script = await scriptOf(lesson);
    await start(lesson);
    await run(ownTables([`seglab_${shortNames(script)[0]}`]));
    expect((await run(script)).at(-1)).toMatchObject({
      text: expect.stringContaining('names_are_free'),
      control: { exit: expect.any(Number) },
    });
    expect(await engine.inspect()).toMatchObject([{ rows: 1 }]);
  });

  test('the header says who gets no deferred segments', async () => {
    const header = (await scriptOf(oracle[0])).split('set define off')[0].replaceAll('\n-- ', ' ');
    expect(header).toMatch(/Standard Edition does not defer.*SYS and SYSTEM/);
  });

  test('a step starts from its own state, whatever the one before did', async () => {
    const lesson = oracle.find(({ id }) => id === 'oracle/sequence')!;
    await start(lesson);
    const ids = (await run(await scriptOf(lesson))).filter(({ text }) => text === 'select id from seglab_tickets;');
    // The bug cannot be switched off from a script, so the control shows it too; an immediate segment avoids it.
    expect(ids.map(({ table }) => table.rows)).toEqual([[['2']], [['2']], [['1']]]);
  });
});

test.each([
  { lesson: greenplum[0], header: /^-- Run it .*: +(psql .*)/m, client: [], plan: 'Redistribute Motion' },
  { lesson: oracle[2], header: /^-- Run it .*: +(@.*)/m, client: ['sqlplus'], plan: 'PX SEND ROUND-ROBIN' },
])('$lesson.id runs in the terminal by the command in its header', async ({ lesson, header, client, plan }) => {
  const [cwd, script] = [scratchFolder(), await scriptOf(lesson)];
  writeFileSync(join(cwd, `${lesson.id.replace('/', '-')}.sql`), script);
  const { stdout, stderr, status } = segmentLab([...client, ...header.exec(script)[1].split(' ')], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringContaining('ERROR:') });
  expect(stdout).toContain(plan);
});

describe.each<Language>(['ru', 'ja'])('in the language %s', (spoken) => {
  async function translated({ id }: Lesson) {
    onTestFinished(() => followLanguage(() => 'en'));
    followLanguage(() => spoken);
    const lesson = (await lessonsOf(id.split('/')[0])).find((each) => each.id === id)!;
    return (await exportLesson(lesson, EVERYTHING, runner)).text;
  }

  test.each([
    { lesson: greenplum[0], client: ['psql', '-X', '-f', 'lesson.sql'], plan: 'Redistribute Motion' },
    { lesson: oracle[2], client: ['sqlplus', '@lesson.sql'], plan: 'PX SEND ROUND-ROBIN' },
  ])('only the comments of $lesson.id change, and it still runs', async ({ lesson, client, plan }) => {
    const [english, script, cwd] = [await scriptOf(lesson), await translated(lesson), scratchFolder()];
    const linesOf = (text: string, comments: boolean) =>
      text.split('\n').filter((line) => line.startsWith('--') === comments && /\p{L}/u.test(line));
    expect(linesOf(script, false)).toEqual(linesOf(english, false));
    const comments = linesOf(script, true);
    expect(comments.filter((line) => /\b(?:the|this|of|is)\b(?! equal to zero)|\{\{/i.test(line))).toEqual([]);
    expect(comments.filter((line) => displayWidth(line) > 103)).toEqual([]);

    writeFileSync(join(cwd, 'lesson.sql'), script);
    const { stdout, stderr, status } = segmentLab(client, { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringContaining('ERROR:') });
    expect(stdout).toContain(plan);
  });
});

test('a Japanese comment breaks between characters, but keeps signs with their words', () => {
  const lines = (text: string) => comment(text).replaceAll('-- ', '').split('\n');
  expect(lines(`行 ${'行'.repeat(60)}`)).toEqual([`行 ${'行'.repeat(48)}`, '行'.repeat(12)]);
  expect(lines(`${'行'.repeat(50)}。`)).toEqual(['行'.repeat(49), '行。']);
  expect(lines(`${'行'.repeat(49)}「表」`)).toEqual(['行'.repeat(49), '「表」']);
  expect(lines(`${'行'.repeat(48)}（Motion）`)).toEqual(['行'.repeat(48), '（Motion）']);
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

  /** PostgreSQL has nothing that could stand in for these. */
  const hasOwnTables = (lesson: Lesson) =>
    /PARTITION BY (?:RANGE|LIST)|appendo(?:nly|ptimized)|USING bitmap/i.test(JSON.stringify(lesson));

  test.each(greenplum.filter((lesson) => !hasOwnTables(lesson)))('$id', async (lesson) => {
    const script = await scriptOf(lesson);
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
    const step = { ...model.steps[0], before: undefined, question: undefined, show: [], sql, prose };
    return { ...model, title: text, summary: text, setup: [], steps: [step] };
  }
  const statementsOf = async (lesson: Lesson) =>
    (lesson.engine === 'oracle' ? split : splitScript)(await scriptOf(lesson)).map(({ text }) => text);
  const bodyOf = async (model: Lesson, sql: string) => {
    const statements = await statementsOf(lessonWith(model, sql));
    const body = statements.slice(statements.findIndex((text) => text.includes('Step 1')) + 1);
    return body.filter((text) => text !== 'RESET optimizer;');
  };

  test.each([greenplum[0], oracle[0]])('its prose stays a comment in $engine', async (model) => {
    const prose = `R&D */ it's $$ -\n/\n;\r\\! date\u2028drop table t;\r\n@x\0\n${'long'.repeat(900)}\nends in -`;
    expect(await statementsOf(lessonWith(model, 'commit;', prose))).toEqual(
      await statementsOf(lessonWith(model, 'commit;', 'plain')),
    );
    const lines = (await scriptOf(lessonWith(model, 'commit;', prose))).split('\n');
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
  ])('psql does not run %s', async (sql) => expect(await bodyOf(greenplum[0], sql)).toEqual([]));

  test.each([
    'drop table hr.emp;',
    'alter system flush buffer_cache;',
    'alter session set current_schema = hr;',
    "begin execute immediate 'drop table emp'; end;\n/",
    'host date',
    '@other',
    'exec lab.bug_off(9078678)',
    'select * from table(tpack.session_snapshot_report);',
  ])('SQL*Plus does not run %s', async (sql) => expect(await bodyOf(oracle[0], sql)).toEqual([]));

  test('a table that it never made is renamed all the same', async () => {
    expect(
      await bodyOf(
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

  test('what it leaves open, set or renamed is put right', async () => {
    const sql = "SELECT 1 AS n INTO a; ALTER TABLE a RENAME TO b; SET work_mem = '1MB'; ANALYZE; BEGIN; DROP TABLE b;";
    expect((await bodyOf(greenplum[0], sql)).slice(3)).toEqual([
      'ANALYZE seglab_b;',
      'BEGIN;',
      'DROP TABLE seglab_b;',
      'ROLLBACK;',
      'RESET work_mem;',
      'DROP TABLE IF EXISTS seglab_b;',
    ]);
  });

  test('names in hints and in dictionary queries follow, but data does not', async () => {
    const sql =
      "insert /*+ parallel(t 4) */ into t values ('T');\nselect 1 from user_segments where segment_name = 'T';\n@pq_stat\nexec tpack.add_session_snapshot";
    expect(await bodyOf(oracle[0], sql)).toEqual([
      "insert /*+ parallel(seglab_t 4) */ into seglab_t values ('T');",
      "select 1 from user_segments where segment_name = 'SEGLAB_T';",
      expect.stringContaining('v$pq_tqstat'),
      expect.stringContaining('v$pq_sesstat'),
      expect.stringContaining('v$mystat'),
      'rollback;',
    ]);
  });

  // In these, ~ marks each place where the prefix belongs, and «» an alias that the table must be given.
  const expectRenamed = async (model: Lesson, marked: string) => {
    const made = 'create table books (n int);\ncreate sequence ids;\ncreate index by_n on books (n);\n';
    const [, , , renamed] = await bodyOf(model, made + marked.replace(/~|«.*?»/g, ''));
    expect(renamed).toBe(
      marked
        .replace(/~(?=[A-Z])/g, 'SEGLAB_')
        .replaceAll('~', 'seglab_')
        .replace(/[«»]/g, ''),
    );
  };

  test.each([
    "SELECT gp_segment_id, 'books' FROM gp_dist_random('~books') WHERE n::text = 'books';",
    "INSERT INTO ~books SELECT nextval('~ids') WHERE 'books' <> 'ids';",
    "SELECT 'books', relname FROM pg_class WHERE relname IN ('x', '~books', '~ids') AND relkind::text <> 'books';",
    "SELECT 1 FROM pg_attribute WHERE attrelid = '~books'::regclass AND attname = 'books';",
    "SELECT pg_relation_size('~books'), to_regclass('~books'), CAST('~ids' AS regclass), length('books');",
    "SELECT 1 FROM pg_tables t WHERE '~books' = t.tablename OR tablename LIKE '~boo%' OR tablename = ANY (ARRAY['~ids']);",
    "SELECT 1 FROM gp_distribution_policy WHERE localoid::regclass::text = '~books';",
    'SELECT count(*) AS books, max(b.n) AS ids FROM ~books b, ~books AS c;',
    'SELECT ~books.n, s.books FROM (~books JOIN (SELECT 1) s ON true), ~ids;',
    'SELECT row_to_json(books), books.n FROM ~books« books» ORDER BY n, ids;',
    'SELECT books.n FROM (SELECT books.n FROM ~books« books») AS books;',
    'WITH books AS (SELECT * FROM ~books« books») SELECT books.n FROM books;',
    'SELECT extract(year FROM books), 1 IS DISTINCT FROM ids FROM (SELECT now() AS books, 1 AS ids) s;',
    'CREATE TABLE ~shelves (books int REFERENCES ~books, sequence int, LIKE ~books) DISTRIBUTED BY (books);',
    'ALTER TABLE ~books RENAME COLUMN n TO books;',
    'UPDATE ~books SET n = 1 FROM ~ids i WHERE ~books.n = 2;',
    'DELETE FROM ~books b USING ~books c, ~ids;',
    'VACUUM (ANALYZE) ~books, ~others;',
    'DROP INDEX ~by_n;',
    'SELECT ~books_1_prt_january_2_prt_north.n FROM ~books_1_prt_january_2_prt_north, others_1_prt_2;',
    'INSERT INTO ~books_1_prt_2 VALUES (1);',
    "SELECT 1 FROM pg_partitions WHERE partitiontablename = '~books_1_prt_2' OR partitionname = 'books';",
    "ALTER TABLE ~books ADD PARTITION books START (1) WITH (tablename = '~books_1_prt_x');",
    'ALTER TABLE ~books EXCHANGE PARTITION books WITH TABLE ~staged;',
    'ALTER TABLE ~books SPLIT DEFAULT PARTITION AT (1) INTO (PARTITION books, DEFAULT PARTITION);',
    'ANALYZE ROOTPARTITION ~books;',
    '\\d ~books_1_prt_2',
    '\\d+ ~books',
    '\\echo books',
  ])('psql: %s', (marked) => expectRenamed(greenplum[0], marked));

  test.each([
    "select 'BOOKS', count(*) books from user_tables where table_name = upper('~books') and status <> 'BOOKS';",
    "exec dbms_stats.gather_table_stats(user, '~BOOKS')",
    "exec dbms_stats.gather_table_stats(ownname => 'BOOKS', tabname => '~BOOKS')",
    "exec dbms_output.put_line('books')",
    'select /*+ index(~books ~by_n) */ ~ids.nextval from ~books;',
    'select /*+ full(books) */ n books from ~books« books»;',
    'merge into ~books b using ~books c on (1 = 1) when matched then update set n = 1, ids = 2;',
    'declare total number; r ~books%rowtype; begin select 1 into total from ~books; delete ~books; end;\n/',
    'desc ~books',
    'col books format a9',
    'prompt update books',
  ])('SQL*Plus: %s', (marked) => expectRenamed(oracle[0], marked));

  test('a plan is printed without changing anything twice, and a flood of rows is not', async () => {
    const drawn = async (model: Lesson, sql: string) => {
      const lesson = lessonWith(model, sql);
      lesson.steps[0].show = ['plan'];
      return (await statementsOf(lesson)).join('\n');
    };
    const onCluster = await drawn(
      greenplum[0],
      "CREATE SEQUENCE s; CREATE TABLE t (n int); INSERT INTO t SELECT generate_series(1, 99); SELECT nextval('s') FROM t LIMIT 1; TABLE t",
    );
    expect(onCluster.match(/^.*(?=\n(?:INSERT|SELECT nextval|TABLE))/gm)).toEqual([
      'EXPLAIN ANALYZE',
      'EXPLAIN',
      "SELECT nextval('seglab_s') FROM seglab_t LIMIT 1;",
      'EXPLAIN ANALYZE',
    ]);
    expect(await drawn(oracle[0], 'select level from dual connect by level < 99;')).toContain(
      'set autotrace traceonly statistics\nselect level from dual connect by level < 99;\nset autotrace off',
    );
  });
});

test('what an assignment withholds is left out', async () => {
  for (const lesson of [greenplum[1], oracle[2], oracle.at(-1)]) {
    const { text } = await exportLesson(lesson, { seed: 7, hints: false, solutions: false }, runner);
    expect(text).not.toMatch(/^-- (?:Hint:|What the lab shows:|This step means)| solved$|\{\{/m);
    expect(await scriptOf(lesson)).toMatch(/^-- What the lab shows:/m);
  }
});
