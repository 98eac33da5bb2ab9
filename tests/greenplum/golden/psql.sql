-- psql's own behaviour. The output below is also what psql 15 prints.
CREATE VIEW v AS VALUES (1, 'セグメント', E'two\nlines', NULL), (-200, E'tab\there', E'bell\007\r', 2.5);
TABLE v;
SELECT 1 AS "a
b", 'x' WHERE false;
SELECT FROM v;
\x
TABLE v;
SELECT 1 AS a;
SELECT 1 WHERE false;
\t
TABLE v;
\t
\a
TABLE v;
\x off
\pset null '(null)'
\pset fieldsep ,
TABLE v;
\pset format csv
TABLE v;
\pset format aligned
\pset title 'The view'
\pset footer off
SELECT column1, column4 FROM v \gx
SELECT column1, column4 FROM v \g
\pset title
\set n 41
\set word 'it''s'
SELECT :n + 1 AS answer, :'word' AS word, ':n' AS plain, 1::int AS "cast" \gset got_
\echo :got_answer 'a  b' :missing
SELECT 'a;b', $x$ ; $x$, /* ; /* ; */ ; */ (SELECT 1);
SELECT 1,
	'セグメント', nope FROM v;
SELECT column1, column2, column3, column4, column1, column2, column3, nope, column4, column1, column2, column3 FROM v;
SELECT 1 +;
DO $$ BEGIN RAISE NOTICE 'hello' USING HINT = 'a hint'; RAISE 'stop' USING DETAIL = 'a detail'; END $$;
\nonsense
