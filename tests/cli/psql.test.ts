import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { segmentLab } from '../support/cli';
import { converse } from '../support/conversation';
import { scratchFolder } from '../support/host';
import { CLI } from '../support/paths';
import { postgresIsMissing, startPostgres } from '../support/postgres';

const psql = (flags: string[], input: string | Buffer = '', cwd?: string) =>
  segmentLab(['psql', ...flags], { input, cwd });
const inShell = (rest: string, input = '') =>
  spawnSync('sh', ['-c', `"$0" "$1" psql ${rest}`, process.execPath, CLI], { input, encoding: 'utf8' });

test('-c and -f run in order, on one cluster, under the print options', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'b.sql'), 'select :n, count(distinct gp_segment_id), null from t');
  const create = 'create table t as select generate_series(1, 99) n distributed by (n)';
  const flags = [
    '--segments',
    '5',
    '-XAtqF,',
    '-v',
    'n=7',
    '-P',
    'null=?',
    '-c',
    create,
    '-fb.sql',
    '-c',
    '\\echo end',
  ];
  expect(psql(flags, '', cwd)).toEqual({ stdout: '7,5,?\nend\n', stderr: '', status: 0 });
});

test('a -c string is undone by its error, and the last action gives the status', () => {
  const failing = 'create table t (n int) distributed by (n); select 1 / 0; select 2';
  const { stdout, stderr, status } = psql(['-Atq', '-c', failing, '-c', 'table t']);
  expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
  expect(stderr).toMatch(/^ERROR: {2}division by zero\nERROR: {2}relation "t" does not exist/);
});

test('a -c string keeps what it has committed, and a BEGIN in it takes over its transaction', () => {
  const [create, count] = ['create table t (n int) distributed by (n)', 'select count(*) from t'];
  const commands = [
    `${create}; insert into t values (1); commit; insert into t values (2); select 1 / 0`,
    count,
    'insert into t values (3); begin; insert into t values (4)',
    'rollback',
    'insert into t values (5); insert into t values (6)',
    count,
  ];
  expect(psql(['-Atq', ...commands.flatMap((command) => ['-c', command])])).toEqual({
    stdout: '1\n3\n',
    stderr: 'ERROR:  division by zero\n',
    status: 0,
  });
});

test('a 40 MB COPY loads from a pipe, and line numbers go on after it', () => {
  const data = Array.from({ length: 400_000 }, (_, n) => `${n}\t${'é'.padEnd(93, 'x')}\r\n`).join('');
  const script = `create table t (n int, v text) distributed by (n);\ncopy t from stdin;\n${data}\\.\nselect count(*), sum(length(v)) from t;\nselect nope;`;
  const { stdout, stderr } = psql(['-Atq', '-f', '-'], script);
  expect(script.length).toBeGreaterThan(40_000_000);
  expect(stdout).toBe(`400000|${400_000 * 93}\n`);
  expect(stderr).toMatch(/^psql:<stdin>:400005: ERROR/);
});

test('a script of any length runs as it is read, and leaves no folder behind', () => {
  const TMPDIR = scratchFolder();
  const input = Array.from({ length: 120 }, (_, n) => `-- ${'x'.repeat(100_000)}\nselect\n${n};\n`).join('');
  const { stdout } = segmentLab(['psql', '-At'], { input, env: { ...process.env, TMPDIR } });
  expect(stdout).toBe(Array.from({ length: 120 }, (_, n) => `${n}\n`).join(''));
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('errors name the file and the line, through \\i and \\ir', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'sql'));
  writeFileSync(
    join(cwd, 'sql/a.sql'),
    '-- first\n\\ir b.sql\n\\i none.sql\n\\set ON_ERROR_STOP 1\n\\i sql/b.sql\nselect 3;',
  );
  writeFileSync(join(cwd, 'sql/b.sql'), '\nselect\n  1 / 0;\nselect 2;\n\\q\nselect 4;');
  expect(psql(['-At', '-f', 'sql/a.sql'], '', cwd)).toEqual({
    stdout: '2\n',
    stderr: [
      'psql:sql/b.sql:3: ERROR:  division by zero',
      'psql:sql/a.sql:3: error: none.sql: No such file or directory',
      'psql:sql/b.sql:3: ERROR:  division by zero\n',
    ].join('\n'),
    status: 3,
  });
});

test('a script that includes itself is stopped', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.sql'), '\\i a.sql\n');
  expect(psql(['-f', 'a.sql'], '', cwd).stderr).toContain('nested up to 20 deep');
});

test('a result past the limit of printed rows counts as a failure', () => {
  const { stdout, stderr, status } = psql(['-Atc', 'select generate_series(1, 2000001)']);
  expect([stdout.slice(-9), status]).toEqual(['\n2000000\n', 1]);
  expect(stderr).toContain('only the first 2,000,000 rows');
});

test('a BOM and CRLF change nothing', () => {
  expect(psql(['-At'], "\uFEFFselect length('é\r\nb');\r\n\\echo end\r\n").stdout).toBe('3\nend\n');
});

test.each([
  ['a missing file', ['-f', 'none.sql'], '', 'none.sql: No such file or directory'],
  ['a folder', ['-f', '.'], '', 'Is a directory'],
  ['Latin-1', [], Buffer.from("select 'é';", 'latin1'), 'is not UTF-8'],
  ['UTF-16', [], Buffer.from('select 1;', 'utf16le'), 'is not UTF-8'],
  ['UTF-16 with its mark', [], Buffer.from('\uFEFFselect 1;', 'utf16le'), 'is UTF-16; save it as UTF-8'],
  ['a statement past the limit', [], Buffer.alloc(200_100_000, '-'), 'limit of 200,000,000 characters'],
  ['too many segments', ['--segments', '33'], '', 'from 1 to 32'],
  ['an unknown option', ['--nonsense'], '', 'Try "segment-lab psql --help"'],
])('%s is refused', (_name, flags, input, message) => {
  expect(psql(flags, input)).toEqual({ stdout: '', stderr: expect.stringContaining(message), status: 1 });
});

test.skipIf(postgresIsMissing())('-e echoes statements as real psql does', async () => {
  const postgres = await startPostgres({ tls: false });
  onTestFinished(() => postgres.stop());
  const script = String.raw`-- note
create table t (n int); /* lead */ select 1 as a,

  2 as b;   select 'x

y'; -- after
\set v 7
select :v as w \gset
select :w \g
\echo no query
copy t from stdin;
1
\.
select 1 / 0;
\set ECHO none
select 'unechoed';
\set ECHO queries
select count(*) from t
`;
  const flags = ['-X', '-e', '-c', 'select 1;  select 2 -- whole', '-c', '\\echo x', '-f', '-'];
  const { stdout } = psql(flags, script);
  expect(stdout).toContain('select 7 as w');
  expect(stdout).toBe(postgres.psql(flags, script).stdout);
});

describe.runIf(process.platform !== 'win32')('in a pipeline', () => {
  test('-a echoes lines as psql does, in order with results and errors', () => {
    const script = "-- note\n\nselect 1; select\n\n1 / 0; -- why\nselect 'a\n\nb';\n\\set ECHO none\nselect 4;\n";
    expect(inShell('-a -At 2>&1', script).stdout).toBe(
      "-- note\nselect 1; select\n1\n1 / 0; -- why\nERROR:  division by zero\nselect 'a\n\nb';\na\n\nb\n\\set ECHO none\n4\n",
    );
  });

  test('a slow reader gets all of a large result', () => {
    expect(inShell(`-Atc 'select generate_series(1, 300000)' | (sleep 3; tail -n 1)`).stdout).toBe('300000\n');
  });

  test('a reader that leaves causes no complaint', () => {
    expect(inShell(`-Atc 'select generate_series(1, 300000)' | head -n 1`)).toMatchObject({
      stdout: '1\n',
      stderr: '',
    });
  });

  test('each statement is answered before the input ends', async () => {
    const { type, see, status } = converse(['psql', '-At']);
    type('select 6 * 7; select 6 *\n');
    await see('42');
    type('8;\n\\q\n');
    await see('48');
    expect(await status()).toBe(0);
  });
});

test.runIf(process.platform === 'linux')(
  'at a terminal it prompts, and Ctrl-C drops or stops a statement',
  async () => {
    const { type, see, status } = converse(['psql', '-v', 'ON_ERROR_STOP=1'], { terminal: true });
    await see('a model of Greenplum 6');
    for (const [prompt, keys] of [
      ['lab=# ', 'select\r'],
      ['lab-# ', '(\r'],
      ['lab(# ', "'a\r"],
      ["lab'# ", 'half\x03'],
      ['lab=# ', 'select 1 / 0;\r'],
      ['division by zero', ''],
      ['lab=# ', 'select 6 * 7; select pg_sleep(250);\r'],
      ['(1 row)', '\x03'],
      ['the statement was stopped', ''],
      ['lab=# ', '\x04'],
    ]) {
      await see(prompt);
      type(keys);
    }
    expect(await status()).toBe(0);
  },
);

test('GPORCA plans until it is switched off, and again after RESET', () => {
  const script = 'create table t (n int) distributed by (n); explain table t; set optimizer = off; explain table t;';
  const { stdout } = psql(['-Atq'], `${script} reset optimizer; show optimizer;`);
  expect(stdout.match(/GPORCA|Postgres query optimizer|^on$/gm)).toEqual(['GPORCA', 'Postgres query optimizer', 'on']);
});
