CREATE TYPE mood AS ENUM ('sad', 'ok', 'glad');
CREATE TYPE pair AS (n int, label text);
CREATE DOMAIN positive AS numeric(4, 1) CHECK (VALUE > 0);
CREATE SEQUENCE counter;

CREATE TABLE person (id int PRIMARY KEY, name text, born date, mood mood DEFAULT 'ok', tags text[], doc jsonb);
INSERT INTO person VALUES
  (1, 'Ann', '1980-05-01', 'glad', '{a,b}', '{"a": 1}'),
  (2, 'bob', '2010-01-31', 'sad', '{}', '[1]'),
  (3, 'Émile', NULL, 'glad', '{a,b}', NULL),
  (4, NULL, '1999-12-31', NULL, NULL, '{"a": "x"}'),
  (5, 'Rex ', '1980-05-01', 'ok', '{c,NULL}', 'null');

CREATE TABLE pet (id int, owner int, name text, weight positive, code char(6), short varchar(6), ratio real)
  DISTRIBUTED BY (short);
INSERT INTO pet VALUES
  (1, 1, 'Ann', 4, 'Rex', 'Rex', 0.5),
  (2, 1, 'Tom', 3.5, 'Tom', 'Rex ', 0.1),
  (3, 2, 'bob', 30, NULL, 'bob', 'NaN'),
  (4, NULL, NULL, NULL, 'bob', NULL, '-0'),
  (6, 9, 'Tom', 4, 'x', 'Tom', 0),
  (7, 3, 'ant', 0.1, 'ant', 'Ann', NULL);

CREATE TABLE "Odd ""Table""" (id int, gone int, worker int, hash int, s text, "$1" text, c1 int, sender int)
  DISTRIBUTED BY (worker, hash);
ALTER TABLE "Odd ""Table""" DROP gone;
INSERT INTO "Odd ""Table""" VALUES (1, 7, 2, 's', 'one', 1, 1), (8, 7, 3, NULL, '$1 $0', 2, 2);

CREATE TABLE log (id int GENERATED ALWAYS AS IDENTITY, note varchar(8) DEFAULT 'none') DISTRIBUTED RANDOMLY;

CREATE VIEW adults AS SELECT * FROM person WHERE born < '2000-01-01';
CREATE VIEW owners AS SELECT owner AS id, count(*) AS pets FROM pet GROUP BY owner;
CREATE FUNCTION twice(n int) RETURNS int IMMUTABLE RETURN n * 2;
CREATE FUNCTION greet(who text, word text DEFAULT 'hi') RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN RETURN word || ' ' || who; END $$;
CREATE FUNCTION pets_of(who int) RETURNS SETOF pet STABLE BEGIN ATOMIC SELECT * FROM pet WHERE owner = who; END;
CREATE FUNCTION noted(what text) RETURNS int LANGUAGE sql AS $$ INSERT INTO log (note) VALUES (what) RETURNING id $$;
CREATE AGGREGATE product(int) (sfunc = int4mul, stype = int);
