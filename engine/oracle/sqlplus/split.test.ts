import { expect, test } from 'vitest';
import { split } from './split';

const texts = (script) => split(script).map(({ text }) => text.replace(/\s+/g, ' '));

test.each([
  [
    'semicolons and slashes',
    'select 1 from dual; commit;\nselect 2\nfrom dual\n/\n/',
    ['select 1 from dual;', 'commit;', 'select 2 from dual /', '/'],
  ],
  [
    'quotes and comments',
    `-- a;\n/* b; */ select ';' "x;y", q'[';]' -- c;\n /* ; */ from dual; -- d`,
    [`select ';' "x;y", q'[';]' -- c; /* ; */ from dual;`],
  ],
  ['an open quote', "select 'a from dual;\ncommit;", ["select 'a from dual;", 'commit;']],
  ['lone carriage returns', 'prompt a\rcommit;\r', ['prompt a', 'commit;']],
  ['a blank line', 'select 1\n\nfrom dual;', ['select 1 from dual;']],
  ['a division', 'select 4\n/ 2 from dual;', ['select 4 / 2 from dual;']],
  ['a block', 'begin\n null;\nend;\n/\nprompt a; b', ['begin null; end; /', 'prompt a; b']],
  [
    'commands',
    "prompt it's\nexec p(1, -\n2)\nprompt ---\nset transaction\nread only;",
    ["prompt it's", 'exec p(1, - 2)', 'prompt ---', 'set transaction read only;'],
  ],
  [
    'Windows',
    '\ufeffset feed off\r\nbegin null; end;\r\n/\r\ncommit;\r\n',
    ['set feed off', 'begin null; end; /', 'commit;'],
  ],
  [
    'a transcript among prose',
    `2. Create the table.
TPACK@ukja1120> -- note
TPACK@ukja1120> insert into t
2 select 3
3 from dual;
10000 rows created.
TPACK@ukja1120>
TPACK@ukja1120> commit;
Commit complete.
SQL> select * from missing;
select * from missing
              *
ERROR at line 1:
12:00:01 SQL> @pq_stat
1 0 Consumer P000 2500
select 'typed below'
from dual;`,
    [
      'insert into t select 3 from dual;',
      'commit;',
      'select * from missing;',
      '@pq_stat',
      "select 'typed below' from dual;",
    ],
  ],
])('%s', (_, script, expected) => {
  expect(texts(script)).toEqual(expected);
});

test.each([
  ['select 1 from dual', false],
  ['begin null; end;\n', false],
  ['exec p(1, -\n', false],
  ['/* open', false],
  ['desc t', true],
  ['commit;', true],
])('%j is complete: %s', (script, complete) => {
  expect(split(script).map((statement) => statement.complete)).toEqual([complete]);
});

test.each(['commit;', "'", '/*', ' ', '\n', "q'[", '"', 'SQL> select\n', 'SQL>\nselect\n', '(', '-'])(
  'a megabyte of %j splits',
  (piece) => {
    const script = `select ${piece.repeat(1e6 / piece.length)}`;
    expect(split(script).at(-1).end).toBeLessThanOrEqual(script.length);
  },
);
