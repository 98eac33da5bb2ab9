minutes: 13
optimizer: gporca
use: [shop.sql]
setup: |
  CREATE TABLE visits (visit_id int, customer_id int, seconds int) DISTRIBUTED BY (visit_id);
  INSERT INTO visits SELECT n, 1 + n * 101 % 1193, n % 300 FROM generate_series(1, 3600) n;
  ANALYZE visits;
steps:
  - id: one-side
    sql: &orders-with-names |
      EXPLAIN ANALYZE
      SELECT c.name, o.total
      FROM orders o JOIN customers c ON c.customer_id = o.customer_id;
    show: [cluster, plan]
    question:
      type: choice
      answer: SELECT CASE WHEN count(*) > 1 THEN 'both' ELSE min(tables[1]) END FROM exchanges WHERE kind <> 'gather'
    figures:
      key: SELECT keys[1] FROM exchanges WHERE kind = 'hash'
      rows: SELECT rows FROM exchanges WHERE kind = 'hash'
      orders: SELECT rows FROM stored WHERE name = 'orders'
    claims:
      - SELECT e.rows = s.rows FROM exchanges e, stored s WHERE e.kind = 'hash' AND s.name = 'orders'

  - id: in-place
    segments: 4
    sql: *orders-with-names
    show: [cluster]
    question:
      type: number
      answer: SELECT round(100.0 * (rows - rows_moved) / rows) FROM exchanges WHERE kind = 'hash'
      tolerance: 0.2
    figures:
      stayed: SELECT rows - rows_moved FROM exchanges WHERE kind = 'hash'
      rows: SELECT rows FROM exchanges WHERE kind = 'hash'
    claims:
      - SELECT 1 - rows_moved::numeric / rows BETWEEN 0.22 AND 0.28 FROM exchanges WHERE kind = 'hash'

  - id: both-sides
    sql: |
      EXPLAIN ANALYZE
      SELECT o.total, v.seconds
      FROM orders o JOIN visits v ON v.customer_id = o.customer_id;
    show: [plan, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN bool_or(kind = 'broadcast') THEN 'copy' WHEN count(*) = 2 THEN 'both' ELSE 'one' END
        FROM exchanges WHERE kind <> 'gather'
    figures:
      rows: SELECT sum(rows) FROM exchanges WHERE kind = 'hash'
    claims:
      - SELECT count(*) = 2 FROM exchanges WHERE kind = 'hash'

  - id: again
    sql: |
      EXPLAIN ANALYZE SELECT name, total FROM orders JOIN customers USING (customer_id);
      EXPLAIN ANALYZE SELECT name, total FROM orders JOIN customers USING (customer_id);

      \d orders
    show: [compare]
    question:
      type: choice
      answer: |
        SELECT CASE coalesce(sum(rows_moved) FILTER (WHERE last), 0)
               WHEN 0 THEN 'none' WHEN sum(rows_moved) FILTER (WHERE NOT last) THEN 'same' ELSE 'fewer' END
        FROM exchanges WHERE kind = 'hash'
    figures:
      first: SELECT rows_moved FROM exchanges WHERE NOT last AND kind = 'hash'
      second: SELECT rows_moved FROM exchanges WHERE last AND kind = 'hash'
    claims:
      - SELECT keys = '{order_id}' FROM stored WHERE name = 'orders'

  - id: aggregation
    sql: |
      EXPLAIN ANALYZE
      SELECT status, count(*), sum(total) FROM orders GROUP BY status;
    show: [cluster, plan]
    question:
      type: number
      answer: SELECT rows FROM exchanges WHERE kind = 'hash'
    figures:
      rows: SELECT rows FROM exchanges WHERE kind = 'hash'
      orders: SELECT rows FROM nodes WHERE kind = 'scan'
    claims:
      - SELECT count(*) = 2 FROM nodes WHERE kind = 'aggregate'

  - id: task
    sql: |
      EXPLAIN
      SELECT o.total, v.seconds FROM orders o JOIN visits v USING (customer_id);
    show: [plan, cluster, tables]
    question:
      type: sql
      form: script
      compare: none
      mayChange: { policy: any, statistics: any }
      # Fresh statistics, so that only the policies decide the plans.
      afterwards: |
        ANALYZE;
        SELECT o.total, i.quantity FROM orders o JOIN items i USING (order_id);
        SELECT o.total, v.seconds FROM orders o JOIN visits v USING (customer_id);
      conditions:
        one-side:
          holds: SELECT count(*) <= 1 FROM exchanges WHERE last AND cardinality(tables) = 1
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges WHERE last AND cardinality(tables) = 1
        items-local:
          holds: SELECT count(*) = 0 FROM exchanges JOIN statements USING (statement) WHERE NOT own AND NOT last AND cardinality(tables) = 1
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges JOIN statements USING (statement) WHERE NOT own AND NOT last AND cardinality(tables) = 1
        once:
          holds: SELECT count(*) = 0 FROM stored WHERE policy = 'replicated'
          evidence: SELECT name AS table, policy FROM stored WHERE policy = 'replicated'
      solution: ALTER TABLE visits SET DISTRIBUTED BY (customer_id);
      alsoRight:
        - |
          CREATE TABLE new_visits (LIKE visits) DISTRIBUTED BY (customer_id);
          INSERT INTO new_visits SELECT * FROM visits;
          DROP TABLE visits;
          ALTER TABLE new_visits RENAME TO visits;
      wrong:
        - ALTER TABLE orders SET DISTRIBUTED BY (customer_id);
        - ALTER TABLE visits SET DISTRIBUTED REPLICATED;
        - ALTER TABLE visits SET DISTRIBUTED BY (customer_id, visit_id);
        - |
          CREATE TEMP TABLE kept AS SELECT * FROM visits;
          DELETE FROM visits;
          ANALYZE visits;
          INSERT INTO visits SELECT * FROM kept;
          DROP TABLE kept;

  - id: recap
