import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { segmentLab } from '../support/cli';
import { converse } from '../support/conversation';
import { scratchFolder } from '../support/host';

test('runs @file with its own includes, then standard input, and exits as told', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'sql'));
  writeFileSync(join(cwd, 'sql/a.sql'), '\uFEFFprompt in a\r\n@@b\r\n@none\r\n');
  writeFileSync(join(cwd, 'sql/b.sql'), 'prompt in b');
  const input = 'prompt typed\nexit 7\nprompt never\n';
  expect(segmentLab(['sqlplus', '-s', 'scott/tiger', '@sql/a'], { cwd, input })).toEqual({
    stdout: 'in a\nin b\nSP2-0310: unable to open file "none.sql"\ntyped\n',
    stderr: '',
    status: 7,
  });
});

test('SET ECHO and TERMOUT decide what a file shows, and leave typed commands alone', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.sql'), '-- why\r\nselect 42\r\nfrom dual;\r\nprompt done');
  const input = 'set echo on pagesize 0 feedback off\n@a\nset termout off\n@a\nprompt typed\n';
  expect(segmentLab(['sqlplus'], { cwd, input }).stdout).toMatch(
    /quit\.\n\nSQL> -- why\nSQL> select 42\n {2}2 {2}from dual;\n +42\nSQL> prompt done\ndone\ntyped\n$/,
  );
  expect(segmentLab(['sqlplus', '-S'], { cwd, input }).stdout).toBe('        42\ndone\ntyped\n');
});

test('a transcript’s old output is not run, even after its last prompt', () => {
  const input = 'SQL> select 6 * 7 answer\n  2  from dual;\n\n    ANSWER\n----------\n        41\n\n1 row selected.\n';
  expect(segmentLab(['sqlplus', '-S'], { input }).stdout.trim()).toBe('ANSWER\n----------\n        42');
});

test('the banner says that it is a model, and which bugs are on', () => {
  const { stdout } = segmentLab(['sqlplus', '--bugs=9329566', 'scott/tiger']);
  expect(stdout).toMatch(/a model of Oracle.*\nBugs switched on: 9329566\./);
  expect(segmentLab(['sqlplus', '--bugs', '1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('9078678'),
  });
});

test.runIf(process.platform === 'linux')('at a terminal it numbers a statement’s lines', async () => {
  const { type, see, status } = converse(['sqlplus'], { terminal: true });
  for (const [prompt, keys] of [
    ['SQL> ', 'select 6 * 7\r'],
    ['  2  ', 'from\r'],
    ['  3  ', 'dual;\r'],
    ['42', ''],
    ['SQL> ', 'exit\r'],
  ]) {
    await see(prompt);
    type(keys);
  }
  expect(await status()).toBe(0);
});

test('SYS is refused, since its tables would behave otherwise', () => {
  expect(segmentLab(['sqlplus', '-S', '/', 'as', 'sysdba'], { input: '' })).toMatchObject({
    stderr: expect.stringContaining('not supported in the lab'),
    status: 1,
  });
});

test('a file that the lab refuses is named with its encoding, and fails the command', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'wide.sql'), Buffer.from('\uFEFFselect 1 from dual;\r\n', 'utf16le'));
  writeFileSync(join(cwd, 'outer.sql'), '@wide\nprompt went on\nexit 0\n');
  for (const file of ['@wide', '@outer']) {
    expect(segmentLab(['sqlplus', '-S', file], { cwd })).toMatchObject({
      stdout: 'LAB ERROR:  wide.sql is UTF-16; save it as UTF-8\n',
      status: 1,
    });
  }
});
