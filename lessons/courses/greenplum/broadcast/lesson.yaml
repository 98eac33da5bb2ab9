minutes: 14
optimizer: gporca
use: [shop.sql]
steps:
  - id: small-side
    sql: &orders-with-cities |
      EXPLAIN ANALYZE
      SELECT o.order_id, o.status, o.total, s.city
      FROM orders o JOIN stores s ON s.store_id = o.store_id;
    show: [cluster, plan]
    question:
      type: choice
      answer: SELECT kind || '-' || tables[1] FROM exchanges WHERE kind <> 'gather'
    figures:
      stores: SELECT rows FROM stored WHERE name = 'stores'
      copies: SELECT rows FROM exchanges WHERE kind = 'broadcast'
      orders: SELECT rows FROM stored WHERE name = 'orders'

  - id: copies
    segments: 8
    sql: *orders-with-cities
    show: [cluster, tables]
    question:
      type: number
      answer: SELECT rows FROM exchanges WHERE kind = 'broadcast'
    figures:
      stores: SELECT rows FROM stored WHERE name = 'stores'
      copies: SELECT rows FROM exchanges WHERE kind = 'broadcast'

  - id: after-filter
    sql: |
      EXPLAIN ANALYZE
      SELECT name, total FROM orders JOIN customers USING (customer_id);

      EXPLAIN ANALYZE
      SELECT name, total FROM orders JOIN customers USING (customer_id)
      WHERE tier = 'gold';
    show: [compare, cluster]
    question:
      type: choice
      answer: SELECT kind || '-' || tables[1] FROM exchanges WHERE last AND kind <> 'gather'
    figures:
      gold: SELECT rows FROM nodes WHERE last AND relation = 'customers'
      copies: SELECT rows FROM exchanges WHERE last AND kind = 'broadcast'
      orders: SELECT rows FROM exchanges WHERE NOT last AND kind = 'hash'

  - id: larger-cluster
    segments: 32
    optimizers: differ
    sql: |
      EXPLAIN ANALYZE
      SELECT name, total FROM orders JOIN customers USING (customer_id)
      WHERE tier = 'gold';
    show: [plan, cluster]
    question:
      type: choice
      answer: SELECT kind FROM exchanges WHERE kind <> 'gather'
    figures:
      gold: SELECT rows FROM nodes WHERE relation = 'customers'
      copies: SELECT 32 * rows FROM nodes WHERE relation = 'customers'
      orders: SELECT rows FROM exchanges WHERE kind = 'hash'

  - id: wrong-estimate
    before: &stale-profiles |
      CREATE TABLE profiles (customer_id int, history text) DISTRIBUTED BY (customer_id);
      INSERT INTO profiles SELECT n, 'test' FROM generate_series(1, 10) n;
      ANALYZE profiles;
      INSERT INTO profiles SELECT n, repeat(md5(n::text), 6) FROM generate_series(11, 5000 + {{seed}}) n;
    sql: |
      EXPLAIN ANALYZE
      SELECT o.total, p.history
      FROM orders o JOIN profiles p USING (customer_id);
    show: [plan, tables, cluster]
    question:
      type: number
      answer: SELECT max(busiest_rows) FROM nodes WHERE kind = 'hash'
      tolerance: 0.05
    figures:
      believed: SELECT round(estimated_rows_per_worker) FROM nodes JOIN exchanges e USING (node) WHERE e.kind = 'broadcast'
      each: SELECT busiest_rows FROM nodes WHERE kind = 'hash'
      moved: SELECT moved_size FROM exchanges WHERE kind = 'broadcast'
      memory: SELECT memory_size FROM nodes WHERE kind = 'hash'
    claims:
      - SELECT n.busiest_rows = s.rows FROM nodes n, stored s WHERE n.kind = 'hash' AND s.name = 'profiles'

  - id: task
    before: *stale-profiles
    sql: |
      EXPLAIN ANALYZE
      SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id);
    show: [plan, cluster]
    question:
      type: sql
      form: script
      compare: none
      mayChange: { statistics: any }
      afterwards: SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id);
      conditions:
        stays:
          holds: SELECT count(*) = 0 FROM exchanges WHERE last AND tables = '{profiles}'
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", round(estimated_rows) AS estimated, rows AS delivered
            FROM exchanges WHERE last AND cardinality(tables) = 1
        informed:
          holds: SELECT bool_and(estimated_rows BETWEEN rows / 2 AND rows * 2) FROM nodes WHERE last AND kind = 'scan'
          evidence: SELECT relation AS "scan of", round(estimated_rows) AS estimated, rows AS actual FROM nodes WHERE last AND kind = 'scan'
      solution: ANALYZE profiles;
      alsoRight:
        - analyze;
      wrong:
        - ANALYZE orders;
        - ALTER TABLE profiles SET DISTRIBUTED REPLICATED;
        - DELETE FROM profiles WHERE customer_id > 1200; ANALYZE profiles;
    figures:
      moved: SELECT total_moved_size FROM statements WHERE NOT own

  - id: recap
