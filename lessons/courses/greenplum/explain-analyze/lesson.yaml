minutes: 15
optimizer: gporca
use: [shop.sql]
steps:
  - id: really-runs
    sql: |
      EXPLAIN DELETE FROM orders WHERE status = 'open';
      SELECT count(*) AS open_orders FROM orders WHERE status = 'open';

      EXPLAIN ANALYZE DELETE FROM orders WHERE status = 'open';
      SELECT count(*) AS open_orders FROM orders WHERE status = 'open';
    question:
      type: choice
      answer: SELECT CASE WHEN a.open_orders = 0 THEN 'both' WHEN b.open_orders = 0 THEN 'analyze' ELSE 'neither' END FROM result_2 a, result_4 b
    figures:
      before: SELECT open_orders FROM result_2
      after: SELECT open_orders FROM result_4

  - id: estimates
    sql: |
      EXPLAIN SELECT * FROM items;
    show: [output, tables]
    question:
      type: number
      answer: SELECT ceil(estimated_rows_per_worker) FROM nodes WHERE kind = 'scan'
      tolerance: 0.03
    figures:
      scan: SELECT ceil(estimated_rows_per_worker) FROM nodes WHERE kind = 'scan'
      gather: SELECT round(estimated_rows) FROM nodes WHERE kind = 'exchange'

  - id: cost
    sql: |
      EXPLAIN SELECT * FROM items ORDER BY quantity;

      INSERT INTO items SELECT order_id, line + 2 * n, quantity FROM items, generate_series(1, 4) n;

      EXPLAIN SELECT * FROM items ORDER BY quantity;
    show: [output, tables]
    question:
      type: choice
      # The two plans are compared whole, their costs included.
      answer: SELECT CASE WHEN EXISTS (TABLE result_1 EXCEPT TABLE result_3) THEN 'more' ELSE 'same' END
    figures:
      believed: SELECT round(estimated_rows) FROM nodes WHERE last AND kind = 'scan'
      rows: SELECT rows FROM stored WHERE name = 'items'
    claims:
      - SELECT s.rows = 5 * round(n.estimated_rows) FROM nodes n, stored s WHERE n.last AND n.kind = 'scan' AND s.name = 'items'

  - id: busiest
    before: |
      CREATE TABLE events AS
      SELECT CASE WHEN n % 5 < 3 THEN 0 ELSE n END AS customer_id FROM generate_series(1, 3000 + 3 * {{seed}}) n
      DISTRIBUTED BY (customer_id);
      DROP TABLE stores, customers, orders, items;
      ANALYZE events;
    sql: |
      EXPLAIN ANALYZE SELECT * FROM events;

      SET gp_enable_explain_allstat = on;
      EXPLAIN ANALYZE SELECT * FROM events;
    show: [output, plan, tables]
    question:
      type: choice
      # EXPLAIN ANALYZE prints busiest_rows.
      answer: |
        SELECT CASE busiest_rows WHEN sum(w.rows) THEN 'total' WHEN max(w.rows) THEN 'busiest' ELSE 'mean' END
        FROM nodes n JOIN node_rows w USING (statement, node) WHERE n.last AND n.kind = 'scan' GROUP BY busiest_rows
    figures:
      busiest: SELECT busiest_rows FROM nodes WHERE last AND kind = 'scan'
      estimate: SELECT ceil(estimated_rows_per_worker) FROM nodes WHERE last AND kind = 'scan'
      total: SELECT rows FROM nodes WHERE last AND kind = 'scan'

  - id: time

  - id: memory
    before: &stale-profiles |
      CREATE TABLE profiles (customer_id int, history text) DISTRIBUTED BY (customer_id);
      INSERT INTO profiles SELECT n, 'test' FROM generate_series(1, 10) n;
      ANALYZE profiles;
      INSERT INTO profiles SELECT n, repeat(md5(n::text), 12) FROM generate_series(11, 6000 + {{seed}}) n;
    sql: |
      EXPLAIN ANALYZE /*+ motion(broadcast p) */
      SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id);

      EXPLAIN ANALYZE /*+ motion(redistribute) */
      SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id);
    show: [compare, plan]
    question:
      type: number
      answer: SELECT round(max(memory_bytes)::numeric / min(memory_bytes), 1) FROM nodes WHERE kind = 'hash'
      tolerance: 0.15
    figures:
      all_rows: SELECT busiest_rows FROM nodes WHERE NOT last AND kind = 'hash'
      all_memory: SELECT memory_size FROM nodes WHERE NOT last AND kind = 'hash'
      share_rows: SELECT busiest_rows FROM nodes WHERE last AND kind = 'hash'
      share_memory: SELECT memory_size FROM nodes WHERE last AND kind = 'hash'
    claims:
      - SELECT bool_and(tables = '{profiles}') FROM nodes WHERE kind = 'hash'

  - id: spill
    before: *stale-profiles
    sql: |
      SET statement_mem = '1MB';

      EXPLAIN ANALYZE
      SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id);
    show: [plan]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN bool_or(spilled) THEN 'spills' WHEN NOT EXISTS (SELECT FROM exchanges WHERE kind = 'broadcast') THEN 'replans' ELSE 'fails' END FROM nodes
    figures:
      rows: SELECT busiest_rows FROM nodes WHERE kind = 'hash'

  - id: task
    before: |
      CREATE TABLE coupons (order_id int, terms text) DISTRIBUTED BY (order_id);
      CREATE TABLE leaflets (store_id int, body text) DISTRIBUTED BY (store_id);
      CREATE TABLE surveys (customer_id int, answers text) DISTRIBUTED BY (customer_id);
      INSERT INTO coupons SELECT n, md5(n::text) FROM generate_series(1, 3000) n;
      INSERT INTO leaflets SELECT n, md5(n::text) FROM generate_series(1, 40) n;
      INSERT INTO surveys SELECT n, 'test' FROM generate_series(1, 10) n;
      INSERT INTO surveys SELECT n, repeat(md5(n::text), 12) FROM generate_series(11, 6000 + {{seed}}) n;
      SET statement_mem = '2MB';
    sql: |
      EXPLAIN ANALYZE
      SELECT max(terms), max(body), max(answers)
      FROM orders JOIN coupons USING (order_id) JOIN leaflets USING (store_id) JOIN surveys USING (customer_id);
    show: [plan]
    question:
      type: sql
      form: script
      compare: none
      mayChange: { statistics: any }
      afterwards: |
        SELECT max(terms), max(body), max(answers)
        FROM orders JOIN coupons USING (order_id) JOIN leaflets USING (store_id) JOIN surveys USING (customer_id);
      conditions:
        in-memory:
          holds: SELECT NOT bool_or(spilled) FROM nodes WHERE last
          evidence: |
            SELECT array_to_string(tables, ', ') AS "hash table of", busiest_rows AS rows,
                   CASE WHEN spilled THEN 'yes' ELSE 'no' END AS spills
            FROM nodes WHERE last AND kind = 'hash'
        one-table:
          holds: |
            SELECT count(DISTINCT change_object) = 1 AND bool_or(change_kind = 'analyzed') AND NOT bool_or(change_kind = 'replaced')
            FROM net_changes WHERE change_kind IN ('analyzed', 'statistics', 'replaced')
          evidence: SELECT change_object AS analyzed FROM net_changes WHERE change_kind = 'analyzed' ORDER BY 1
      solution: ANALYZE surveys;
      alsoRight:
        - |
          SELECT count(*) FROM surveys;
          analyze "surveys"
      wrong:
        - ANALYZE leaflets;
        - ANALYZE;
        - SET statement_mem = '125MB';

  - id: recap
