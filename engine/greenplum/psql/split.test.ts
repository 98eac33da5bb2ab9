import { expect, test } from 'vitest';
import { splitScript } from './split';

const texts = (script) => splitScript(script).map(({ text }) => text);

test.each([
  ["SELECT ';', E'\\';', \"a;\", $x$ $$ ; $x$;"],
  ['/*+ motion(none) */ SELECT /* ; /* ; */ ; */ 1 -- ;\n;'],
  ['CREATE RULE r AS ON INSERT TO t DO (SELECT 1; SELECT 2);'],
  ['CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; SELECT 2; END;'],
  ["COPY t FROM STDIN;\r\n1\tit's; data\r\n\\."],
  ['\\copy t from stdin\n1\n\\.'],
  ['\\echo a; b'],
  ['SELECT 1 \\gx'],
])('%j is one statement', (statement) => {
  expect(texts(`\uFEFF-- first\r\n${statement}\r\nBEGIN; ; -- last`)).toEqual([statement, 'BEGIN;']);
});

test.each(['SELECT 1', "SELECT ';", 'SELECT (1;', '/* ;', 'SELECT $$;', 'COPY t FROM stdin;\n1\n'])(
  '%j waits for more',
  (script) => {
    expect(splitScript(script)).toEqual([{ text: script, start: 0, end: script.length, complete: false }]);
  },
);

test("a pasted transcript's prompts are blanked in place", () => {
  expect(texts('lab=# SELECT f(\nlab(# a=> 1);\nlab=# \\dt')).toEqual(['      SELECT f(\n      a=> 1);', '      \\dt']);
});

test('backslash commands may share a line', () => {
  expect(texts(String.raw`\x \echo 'a\n' \\ SELECT 1;`)).toEqual(['\\x ', "\\echo 'a\\n' ", 'SELECT 1;']);
});
