minutes: 15
optimizer: gporca
setup: |
  CREATE TABLE orders (order_id int, total int) DISTRIBUTED BY (order_id);
  CREATE TABLE payments (payment_id int, order_id int, amount int) DISTRIBUTED BY (payment_id);
  CREATE TABLE reviews (about int, stars int) DISTRIBUTED BY (about);
  CREATE TABLE shipments (order_id bigint, days int) DISTRIBUTED BY (order_id);
  CREATE TABLE invoices (order_id numeric, vat int) DISTRIBUTED BY (order_id);
  INSERT INTO orders SELECT n, n % 500 FROM generate_series(1, 900 + {{seed}} % 100) n;
  INSERT INTO payments SELECT 5000 + order_id, order_id, total FROM orders;
  INSERT INTO reviews SELECT order_id, 1 + order_id % 5 FROM orders;
  INSERT INTO shipments SELECT order_id, 1 + order_id % 9 FROM orders;
  INSERT INTO invoices SELECT order_id, total / 5 FROM orders;

  CREATE TABLE stock (store int, product int, on_hand int) DISTRIBUTED BY (store, product);
  CREATE TABLE targets (store int, product int, wanted int) DISTRIBUTED BY (store, product);
  CREATE TABLE prices (store int, product int, price int) DISTRIBUTED BY (product, store);
  INSERT INTO stock SELECT s, p, s * p % 50 FROM generate_series(1, 12) s, generate_series(1, 50 + {{seed}} % 10) p;
  INSERT INTO targets SELECT store, product, (store + product) % 40 FROM stock;
  INSERT INTO prices SELECT s, p, 1 + p % 99 FROM generate_series(1, 12) s, generate_series(1, 100) p;
  ANALYZE;
unseen: |
  INSERT INTO stock VALUES (NULL, 1, 0), (1, NULL, 0), (1, 1, 0), (1, 1, 0), (99, 99, 0);
  INSERT INTO targets VALUES (NULL, 1, 9), (1, NULL, 9), (98, 99, 9);
steps:
  - id: names
    sql: |
      EXPLAIN ANALYZE
      SELECT * FROM orders o JOIN payments p ON p.order_id = o.order_id;

      EXPLAIN ANALYZE
      SELECT * FROM orders o JOIN reviews r ON r.about = o.order_id;
    show: [compare, cluster]
    question:
      type: choice
      answer: &which-is-local |
        SELECT CASE array(SELECT DISTINCT statement FROM exchanges WHERE kind <> 'gather' ORDER BY 1)
               WHEN '{}' THEN 'both' WHEN '{1}' THEN 'second' WHEN '{2}' THEN 'first' ELSE 'neither' END
    figures:
      moved: SELECT sum(rows_moved) FROM exchanges WHERE kind <> 'gather'
    claims:
      - SELECT statement = 1 AND tables = '{payments}' FROM exchanges WHERE kind <> 'gather'

  - id: types
    optimizers: differ
    sql: |
      EXPLAIN ANALYZE
      SELECT * FROM orders JOIN invoices USING (order_id);

      EXPLAIN ANALYZE
      SELECT * FROM orders JOIN shipments USING (order_id);
    show: [compare, cluster]
    question:
      type: choice
      answer: *which-is-local
    figures:
      moved: SELECT rows_moved FROM exchanges WHERE statement = 1 AND kind = 'hash'
      rehashed: SELECT rows FROM exchanges WHERE statement = 2 AND kind = 'hash'
      crossed: SELECT rows_moved FROM exchanges WHERE statement = 2 AND kind = 'hash'
    claims:
      - SELECT count(*) = 2 AND bool_and(tables = '{orders}') FROM exchanges WHERE kind = 'hash'
      - SELECT rows_moved = 0 FROM exchanges WHERE statement = 2 AND kind = 'hash'

  - id: expressions
    sql: |
      EXPLAIN ANALYZE
      SELECT * FROM orders o JOIN reviews r ON r.about = o.order_id + 0;

      EXPLAIN ANALYZE
      SELECT * FROM orders o JOIN reviews r ON r.about::numeric = o.order_id::numeric;
    show: [compare, cluster]
    question:
      type: number
      answer: SELECT count(*) FROM exchanges WHERE kind <> 'gather'
    figures:
      first: SELECT count(*) FROM exchanges WHERE statement = 1 AND kind <> 'gather'
      second: SELECT count(*) FROM exchanges WHERE statement = 2 AND kind <> 'gather'
      crossed: SELECT rows_moved FROM exchanges WHERE statement = 1 AND kind = 'hash'
    claims:
      - SELECT rows_moved = 0 FROM exchanges WHERE statement = 1 AND kind = 'hash'
      - SELECT count(*) = 2 FROM exchanges WHERE statement = 2 AND kind = 'hash'

  - id: composite
    sql: |
      EXPLAIN ANALYZE SELECT * FROM stock JOIN targets USING (product, store);

      EXPLAIN ANALYZE SELECT * FROM stock JOIN targets USING (product);

      EXPLAIN ANALYZE SELECT * FROM stock JOIN prices USING (store, product);
    show: [plan, compare, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE array(SELECT DISTINCT statement FROM exchanges WHERE kind <> 'gather' ORDER BY 1)
               WHEN '{}' THEN 'all' WHEN '{2}' THEN 'whole' WHEN '{2,3}' THEN 'first' WHEN '{1,2}' THEN 'third' END
    claims:
      - SELECT array_agg(DISTINCT statement) = '{2,3}' FROM exchanges WHERE kind <> 'gather'

  - id: policies
    before: |
      ALTER TABLE orders SET DISTRIBUTED RANDOMLY;
      ALTER TABLE shipments SET DISTRIBUTED RANDOMLY;
    sql: |
      EXPLAIN ANALYZE
      SELECT * FROM orders JOIN shipments USING (order_id);
    show: [cluster, plan]
    question:
      type: choice
      answer: SELECT (ARRAY['none', 'one', 'both'])[1 + count(*)] FROM exchanges WHERE kind <> 'gather'
    claims:
      - SELECT count(*) = 2 FROM exchanges WHERE kind = 'hash'

  - id: segment-sets
    before: |
      DROP TABLE payments, reviews, shipments, invoices, stock, targets, prices;
      CREATE EXTENSION gp_debug_numsegments;
      SELECT gp_debug_set_create_table_default_numsegments(2);
      CREATE TABLE old_orders (order_id int, total int) DISTRIBUTED BY (order_id);
      SELECT gp_debug_set_create_table_default_numsegments(3);
      INSERT INTO old_orders SELECT * FROM orders WHERE order_id <= 600;
      ANALYZE old_orders;
    sql: |
      EXPLAIN ANALYZE SELECT * FROM orders JOIN old_orders USING (order_id);

      ALTER TABLE old_orders EXPAND TABLE;

      EXPLAIN ANALYZE SELECT * FROM orders JOIN old_orders USING (order_id);
    show: [compare, tables, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN count(*) = 0 THEN 'both' WHEN bool_or(last) THEN 'neither' ELSE 'second' END
        FROM exchanges WHERE kind <> 'gather'
    figures:
      moved: SELECT rows_moved FROM exchanges WHERE statement = 1 AND kind = 'hash'
      rows: SELECT rows FROM exchanges WHERE statement = 1 AND kind = 'hash'
    claims:
      - SELECT declined_code = 'partly-expanded-table' FROM statements WHERE statement = 1
      - SELECT senders = 2 AND receivers = 3 FROM exchanges WHERE statement = 1 AND kind = 'hash'

  - id: task
    sql: |
      SELECT s.store, s.product, t.wanted - s.on_hand AS short_by
      FROM stock s
      JOIN targets t ON t.store || '/' || t.product = s.store || '/' || s.product
      WHERE s.on_hand < t.wanted;
    show: [plan, cluster]
    question:
      type: sql
      conditions:
        local:
          holds: SELECT count(*) = 1 FROM exchanges
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges WHERE kind <> 'gather'
      solution: |
        SELECT s.store, s.product, t.wanted - s.on_hand AS short_by
        FROM stock s
        JOIN targets t ON t.store = s.store AND t.product = s.product
        WHERE s.on_hand < t.wanted;
      alsoRight:
        - SELECT store, product, wanted - on_hand FROM targets JOIN stock USING (product, store) WHERE wanted > on_hand ORDER BY 3;
      wrong:
        - SELECT s.store, s.product, t.wanted - s.on_hand FROM stock s JOIN targets t ON t.product = s.product WHERE s.on_hand < t.wanted;
        - |
          SELECT s.store, s.product, t.wanted - s.on_hand FROM stock s
          JOIN targets t ON t.store * 1000 + t.product = s.store * 1000 + s.product WHERE s.on_hand < t.wanted;
        - SELECT DISTINCT store, product, wanted - on_hand FROM stock JOIN targets USING (store, product) WHERE on_hand < wanted;

  - id: recap
