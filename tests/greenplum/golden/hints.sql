-- A hint forces a join's strategy. Plans are really executed, so a wrong one gives wrong rows, and says so.
CREATE TABLE l AS SELECT n AS id, 9 - n AS k FROM generate_series(1, 8) n DISTRIBUTED BY (id);
CREATE TABLE r AS SELECT n AS k, 'note ' || n AS note FROM generate_series(1, 6) n DISTRIBUTED BY (k);
SELECT count(*) FROM l JOIN r USING (k);
/*+ motion(none) */ SELECT count(*) FROM l JOIN r USING (k);
/*+ motion(broadcast l) */ SELECT count(*) FROM l JOIN r USING (k);

-- A copy of the preserved side repeats its unmatched rows on every segment.
SELECT count(*) FROM l LEFT JOIN r USING (k);
SELECT /*+ motion(broadcast l) */ count(*) FROM l LEFT JOIN r USING (k);

-- "on" names one join of several, by tables that meet there.
EXPLAIN (COSTS OFF) /*+ motion(redistribute both on l r) motion(broadcast m) */
SELECT count(*) FROM l JOIN r USING (k) LEFT JOIN l m ON m.k = l.id;

-- Wrong rows are never stored.
/*+ motion(none) */ CREATE TABLE lost AS SELECT * FROM l JOIN r USING (k) DISTRIBUTED BY (id);
/*+ motion(none) */ DELETE FROM l USING r WHERE r.k = l.k;
SELECT to_regclass('lost') AS lost, count(*) FROM l;

-- Hints that cannot apply.
/*+ motion(broadcast x) */ SELECT * FROM l JOIN r USING (k);
/*+ motion(redistribute r) */ SELECT * FROM l JOIN r USING (k);
/*+ motion(redistribute) */ SELECT * FROM l JOIN r ON l.k < r.k;
/*+ motion(none) */ SELECT * FROM l;
/*+ motion(none) */ SELECT * FROM l, LATERAL generate_series(1, k);
/*+ HashJoin(l r) */ SELECT * FROM l JOIN r USING (k);
