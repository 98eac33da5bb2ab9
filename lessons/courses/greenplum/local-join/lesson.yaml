minutes: 12
optimizer: gporca
use: [shop.sql]
steps:
  - id: no-crossing
    sql: |
      EXPLAIN ANALYZE
      SELECT o.order_id, o.total, i.quantity
      FROM orders o JOIN items i ON i.order_id = o.order_id;
    show: [cluster, plan]
    question:
      type: number
      answer: SELECT coalesce(sum(rows_moved), 0) FROM exchanges WHERE kind <> 'gather'
    figures:
      pairs: SELECT rows FROM nodes WHERE kind = 'join'
      busiest: SELECT busiest_rows FROM nodes WHERE kind = 'join'
    claims:
      - SELECT count(*) = 1 FROM exchanges

  - id: beside
    before: |
      DROP TABLE stores, customers;
      TRUNCATE items;
      DELETE FROM orders WHERE order_id NOT IN (1, 2, 5, 6 + {{seed}} % 20);
    sql: |
      INSERT INTO items SELECT order_id, 1, 3 FROM orders;

      SELECT gp_segment_id, * FROM items ORDER BY order_id;
    show: [tables]
    question:
      type: place
      answer: SELECT 'item of order ' || order_id, gp_segment_id FROM result

  - id: random-copy
    before: |
      CREATE TABLE loose_items AS SELECT * FROM items DISTRIBUTED RANDOMLY;
      ANALYZE loose_items;
    sql: |
      EXPLAIN ANALYZE
      SELECT o.total, i.quantity FROM orders o JOIN items i USING (order_id);

      EXPLAIN ANALYZE
      SELECT o.total, i.quantity FROM orders o JOIN loose_items i USING (order_id);
    show: [compare, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN (SELECT count(DISTINCT rows) FROM nodes WHERE kind = 'join') > 1 THEN 'fewer'
                    WHEN EXISTS (SELECT FROM exchanges WHERE last AND kind <> 'gather') THEN 'moves'
                    ELSE 'same' END
    figures:
      pairs: SELECT rows FROM nodes WHERE last AND kind = 'join'
      moved: SELECT sum(rows_moved) FROM exchanges WHERE last AND kind <> 'gather'
    claims:
      - SELECT count(*) = 1 FROM exchanges WHERE NOT last

  - id: three-tables
    before: |
      CREATE TABLE shipments AS
      SELECT order_id, 1 + order_id % 9 AS days FROM orders WHERE status = 'done'
      DISTRIBUTED BY (order_id);
      ANALYZE shipments;
    sql: |
      EXPLAIN ANALYZE
      SELECT o.total, i.quantity, s.days
      FROM orders o
      JOIN items i ON i.order_id = o.order_id
      JOIN shipments s ON s.order_id = i.order_id AND s.days = i.quantity;
    show: [plan, cluster]
    question:
      type: number
      answer: SELECT count(*) FROM exchanges
    figures:
      motions: SELECT count(*) FROM exchanges
    claims:
      - SELECT bool_and(kind = 'gather') FROM exchanges

  - id: alter
    before: |
      CREATE TABLE loose_items AS SELECT * FROM items DISTRIBUTED RANDOMLY;
    sql: |
      BEGIN;
      ALTER TABLE loose_items SET DISTRIBUTED BY (order_id);

      SELECT DISTINCT mode FROM pg_locks WHERE relation = 'loose_items'::regclass;
      COMMIT;
    show: [output, tables]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN bool_or(mode = 'AccessExclusiveLock') THEN 'nothing'
                    WHEN bool_or(mode IN ('ExclusiveLock', 'ShareRowExclusiveLock', 'ShareLock')) THEN 'read'
                    ELSE 'anything' END
        FROM result
    figures:
      rows: SELECT rows FROM stored WHERE name = 'loose_items'
    claims:
      - SELECT bool_or(mode = 'AccessExclusiveLock') FROM result

  - id: task
    before: |
      CREATE TABLE payments AS
      SELECT 100000 + order_id AS payment_id, order_id, total AS amount FROM orders DISTRIBUTED BY (payment_id);
      CREATE TABLE refunds AS
      SELECT 200000 + order_id AS refund_id, order_id, 5.00 AS amount FROM orders WHERE order_id % 2 = 0
      DISTRIBUTED BY (refund_id);
      ANALYZE;
    sql: |
      ALTER TABLE payments SET DISTRIBUTED BY (payment_id);
    show: [plan, cluster, tables]
    question:
      type: sql
      form: script
      compare: none
      mayChange: { policy: any, statistics: any }
      # Fresh statistics, so that only the policies decide the plans.
      afterwards: |
        ANALYZE;
        SELECT order_id, i.line, p.amount, r.amount
        FROM items i JOIN payments p USING (order_id) JOIN refunds r USING (order_id);
      conditions:
        local:
          holds: SELECT count(*) = 1 FROM exchanges WHERE last
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges WHERE last AND kind <> 'gather'
        once:
          holds: SELECT count(*) = 0 FROM stored WHERE policy = 'replicated'
          evidence: SELECT name AS table, policy FROM stored WHERE policy = 'replicated'
      solution: |
        ALTER TABLE payments SET DISTRIBUTED BY (order_id);
        ALTER TABLE refunds SET DISTRIBUTED BY (order_id);
      alsoRight:
        - |
          CREATE TABLE moved AS SELECT * FROM refunds DISTRIBUTED BY (order_id);
          DROP TABLE refunds;
          ALTER TABLE moved RENAME TO refunds;
          alter table payments set distributed by (order_id);
      wrong:
        - ALTER TABLE payments SET DISTRIBUTED BY (order_id);
        - |
          ALTER TABLE payments SET DISTRIBUTED BY (order_id, payment_id);
          ALTER TABLE refunds SET DISTRIBUTED BY (order_id, refund_id);
        - |
          ALTER TABLE payments SET DISTRIBUTED REPLICATED;
          ALTER TABLE refunds SET DISTRIBUTED REPLICATED;

  - id: recap
