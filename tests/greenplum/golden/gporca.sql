SET optimizer = on;
CREATE TABLE orders AS SELECT n AS id, n % 200 AS customer, n % 2 AS paid FROM generate_series(1, 3000) n DISTRIBUTED BY (id);
CREATE TABLE shipments AS SELECT n::bigint AS id, n % 5 AS days FROM generate_series(1, 2000) n DISTRIBUTED BY (id);
CREATE TABLE customers AS SELECT n AS id, n % 4 AS region FROM generate_series(0, 19) n DISTRIBUTED BY (id);
CREATE TABLE regions AS SELECT n AS id, 'region ' || n AS name FROM generate_series(0, 5) n DISTRIBUTED REPLICATED;
-- With no clause, GPORCA distributes a new table randomly.
CREATE TABLE copied AS SELECT * FROM customers;
SELECT pg_get_table_distributedby('copied'::regclass);
-- An int joined to a bigint needs no Motion, but GPORCA does not see that. A hint shows that the rows are the same.
EXPLAIN (ALTERNATIVES) SELECT count(*) FROM orders o JOIN shipments s USING (id);
SELECT count(*) FROM orders o JOIN shipments s USING (id);
/*+ motion(none) */ SELECT count(*) FROM orders o JOIN shipments s USING (id);
-- A hint may name an alias, or the name that the plan gives a table.
EXPLAIN (COSTS OFF) /*+ motion(broadcast orders_1) */ SELECT a.id FROM orders a JOIN orders b ON b.customer = a.id;
-- Without its Motion, a join loses rows.
SELECT count(*) FROM orders o JOIN customers c ON c.id = o.customer;
/*+ motion(none) */ SELECT count(*) FROM orders o JOIN customers c ON c.id = o.customer;
-- Each segment keeps its own share of a replicated table on the preserved side.
EXPLAIN (ANALYZE, ALTERNATIVES, COSTS OFF) SELECT r.name, c.id FROM regions r LEFT JOIN customers c ON c.region = r.id;
-- A CTE with two readers is computed once.
EXPLAIN (ANALYZE, COSTS OFF) WITH spend AS (SELECT customer, count(*) AS n FROM orders GROUP BY 1) SELECT count(*) FROM spend WHERE n >= (SELECT max(n) FROM spend);
-- A subquery for one value becomes a join, and still may have only one row.
EXPLAIN (COSTS OFF) SELECT id FROM orders WHERE customer = (SELECT id FROM customers WHERE id = 3);
SELECT id FROM orders WHERE customer = (SELECT id FROM customers);
-- Past the threshold, a Broadcast is the last resort.
EXPLAIN (COSTS OFF) SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer;
SET optimizer_penalize_broadcast_threshold = 5;
EXPLAIN (COSTS OFF) SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer;
RESET optimizer_penalize_broadcast_threshold;
-- A Redistribute on two values would leave a segment idle, and the join pays for that.
EXPLAIN (COSTS OFF) SELECT count(*) FROM orders a JOIN orders b USING (paid);
SET optimizer_penalize_skew = off;
EXPLAIN (COSTS OFF) SELECT count(*) FROM orders a JOIN orders b USING (paid);
-- Stages of an aggregate are chosen by cost, unless they are forced.
EXPLAIN (COSTS OFF) SELECT id + 1, count(*) FROM orders GROUP BY 1;
SET optimizer_force_multistage_agg = on;
EXPLAIN (COSTS OFF) SELECT id + 1, count(*) FROM orders GROUP BY 1;
-- An UPDATE always splits its rows. Direct dispatch is only for a statement that reads one table.
EXPLAIN (COSTS OFF) UPDATE orders SET paid = 1 WHERE id = 7;
EXPLAIN (COSTS OFF) SELECT * FROM orders WHERE id = 7;
EXPLAIN (COSTS OFF) SELECT * FROM orders JOIN customers USING (id) WHERE id = 7;
-- What GPORCA cannot plan goes to the Postgres planner.
SET optimizer_trace_fallback = on;
EXPLAIN (COSTS OFF) SELECT DISTINCT ON (region) id FROM customers;
-- The setting follows its transaction.
BEGIN;
SET LOCAL optimizer = off;
SHOW optimizer;
ROLLBACK;
SHOW optimizer;
