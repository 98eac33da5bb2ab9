-- A join sees only the rows on its own segment. These are the ways in which partners come to meet.
CREATE TABLE orders AS SELECT n AS id, n % 600 AS customer, n % 5 AS store FROM generate_series(1, 900) n
DISTRIBUTED BY (id);
CREATE TABLE items AS SELECT n / 2 AS order_id, n AS price FROM generate_series(2, 1801) n DISTRIBUTED BY (order_id);
CREATE TABLE customers AS SELECT n AS id, 'customer ' || n AS name FROM generate_series(0, 599) n DISTRIBUTED BY (id);
CREATE TABLE stores AS SELECT n AS id, 'city ' || n AS city FROM generate_series(0, 5) n DISTRIBUTED BY (id);
CREATE TABLE days AS SELECT n AS id FROM generate_series(1, 7) n DISTRIBUTED REPLICATED;

-- Both tables are hashed on the join key: only the result moves.
EXPLAIN ANALYZE SELECT o.store, i.price FROM orders o JOIN items i ON i.order_id = o.id;

-- One is: the other is redistributed to it.
EXPLAIN (ANALYZE, COSTS OFF) SELECT o.id, c.name FROM orders o JOIN customers c ON c.id = o.customer;

-- A small table is broadcast instead. The lab can say why, and what else it weighed.
EXPLAIN (ALTERNATIVES, COSTS OFF) SELECT o.id, s.city FROM orders o JOIN stores s ON s.id = o.store;

-- The preserved side of an outer join is never broadcast, however small.
EXPLAIN (COSTS OFF) SELECT o.id, s.city FROM stores s LEFT JOIN orders o ON s.id = o.store;

-- A replicated table needs no Motion, unless it is the preserved side.
EXPLAIN (COSTS OFF) SELECT o.id FROM orders o JOIN days d ON d.id = o.store;
EXPLAIN (COSTS OFF) SELECT o.id FROM days d LEFT JOIN orders o ON d.id = o.store;

-- A cast to another family of types loses the placement.
EXPLAIN (COSTS OFF) SELECT i.price FROM orders o JOIN items i ON i.order_id::numeric = o.id;

-- Equality is transitive, so one key goes to one segment for both tables.
EXPLAIN (COSTS OFF) SELECT i.price FROM orders o JOIN items i ON i.order_id = o.id WHERE o.id = 42;

-- NOT IN broadcasts its list even on the same key. NOT EXISTS does not have to.
EXPLAIN (COSTS OFF) SELECT id FROM orders WHERE id NOT IN (SELECT order_id FROM items);
EXPLAIN (COSTS OFF) SELECT id FROM orders WHERE NOT EXISTS (SELECT FROM items WHERE order_id = id);

-- A correlated subquery that cannot become a join gets a copy of its table on every segment.
EXPLAIN (COSTS OFF) SELECT (SELECT count(*) FROM orders o WHERE o.store = s.id) FROM stores s;

-- Groups are finished in two stages, and sorted streams are merged.
EXPLAIN (ANALYZE, COSTS OFF) SELECT store, avg(id) FROM orders GROUP BY store ORDER BY store LIMIT 2;

-- What the planner cannot distribute still runs, and the plan says how.
EXPLAIN (ANALYZE, COSTS OFF) SELECT * FROM stores s, LATERAL generate_series(1, s.id);

-- A hash table that outgrows statement_mem spills.
SET statement_mem = '400kB';
CREATE TABLE wide AS SELECT n AS id, repeat('x', 500) AS pad FROM generate_series(1, 3000) n DISTRIBUTED BY (id);
EXPLAIN (ANALYZE, COSTS OFF) SELECT count(a.pad), count(b.pad) FROM wide a JOIN wide b USING (id);

\t
\a
EXPLAIN (ANALYZE, FORMAT JSON) SELECT city FROM stores WHERE id > 3;
