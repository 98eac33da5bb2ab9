minutes: 12
optimizer: gporca
use: [shop.sql]
steps:
  - id: no-motion
    before: &store-copies |
      CREATE TABLE stores_everywhere AS SELECT * FROM stores DISTRIBUTED REPLICATED;
      ANALYZE stores_everywhere;
    sql: |
      EXPLAIN ANALYZE
      SELECT total, city FROM orders JOIN stores USING (store_id);

      EXPLAIN ANALYZE
      SELECT total, city FROM orders JOIN stores_everywhere USING (store_id);
    show: [compare, cluster, tables]
    question:
      type: choice
      answer: SELECT coalesce(min(kind), 'none') FROM exchanges WHERE last AND kind <> 'gather'
    figures:
      copies: SELECT rows FROM exchanges WHERE kind = 'broadcast'
      stored: SELECT sum(rows) FROM stored_rows WHERE name = 'stores_everywhere'

  - id: writes
    before: |
      CREATE TABLE customers_everywhere (LIKE customers) DISTRIBUTED REPLICATED;
    sql: |
      INSERT INTO customers_everywhere
      SELECT * FROM customers WHERE customer_id <= 100;

      SELECT count(*) FROM customers_everywhere;
    show: [tables, cluster]
    question:
      type: number
      answer: SELECT sum(rows) FROM stored_rows WHERE name = 'customers_everywhere'
    figures:
      stored: SELECT sum(rows) FROM stored_rows WHERE name = 'customers_everywhere'
      counted: SELECT count FROM result
    claims:
      - SELECT count(*) = 1 FROM exchanges WHERE statement = 1 AND kind = 'broadcast'

  - id: branch
    sql: |
      EXPLAIN ANALYZE
      SELECT name, total FROM orders JOIN customers USING (customer_id)
      WHERE tier = 'gold';
    show: [cluster, plan]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN share > 0.5 THEN 'same' WHEN share > 0.003 THEN 'hundredth' ELSE 'less' END
        FROM (SELECT e.bytes / (3 * s.bytes) AS share FROM exchanges e, stored s WHERE e.kind = 'broadcast' AND s.name = 'customers') x
    figures:
      moved: SELECT moved_size FROM exchanges WHERE kind = 'broadcast'
      delivered: SELECT delivered_size FROM exchanges WHERE kind = 'broadcast'
      table: SELECT stored_size FROM stored WHERE name = 'customers'

  - id: preserved
    optimizers: differ
    before: *store-copies
    sql: |
      EXPLAIN ANALYZE
      SELECT s.city, o.total
      FROM stores_everywhere s LEFT JOIN orders o USING (store_id);
    show: [plan, cluster]
    question:
      type: choice
      answer: SELECT coalesce(min(CASE WHEN tables = '{orders}' THEN 'orders' ELSE 'stores' END), 'none') FROM exchanges WHERE cardinality(tables) = 1
    figures:
      orders: SELECT rows FROM exchanges WHERE tables = '{orders}'
    claims:
      - SELECT kind = 'hash' AND tables = '{orders}' FROM exchanges WHERE cardinality(tables) = 1
      - SELECT rows = (SELECT rows FROM stored WHERE name = 'stores') FROM nodes WHERE node_role = 'result' AND tables = '{stores_everywhere}'

  - id: task
    sql: |
      ALTER TABLE stores SET DISTRIBUTED REPLICATED;
      ALTER TABLE customers SET DISTRIBUTED REPLICATED;
    show: [tables, plan]
    question:
      type: sql
      form: script
      compare: none
      mayChange: { policy: any, statistics: any }
      # Fresh statistics, so that only the policies decide the plans.
      afterwards: |
        ANALYZE;
        SELECT total, quantity FROM orders JOIN items USING (order_id);
        SELECT total, name FROM orders JOIN customers USING (customer_id) WHERE tier = 'gold';
        SELECT total, city FROM orders JOIN stores USING (store_id);
      conditions:
        stores:
          holds: SELECT count(*) = 0 FROM exchanges WHERE last AND cardinality(tables) = 1
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges WHERE last AND cardinality(tables) = 1
        traffic:
          holds: SELECT coalesce(sum(rows), 0) < 100 FROM exchanges JOIN statements USING (statement) WHERE NOT own AND cardinality(tables) = 1
          evidence: |
            SELECT array_to_string(objects_read, ' with ') AS join, exchange_name AS motion,
                   array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges JOIN statements USING (statement) WHERE NOT own AND cardinality(tables) = 1
        storage:
          holds: SELECT sum(bytes) <= 1.05 * sum(bytes / CASE policy WHEN 'replicated' THEN 3 ELSE 1 END) FROM stored
          evidence: SELECT name AS table, policy, stored_size AS stored FROM stored ORDER BY bytes DESC
      solution: ALTER TABLE stores SET DISTRIBUTED REPLICATED;
      alsoRight:
        - |
          CREATE TABLE copy_of_stores AS SELECT * FROM stores DISTRIBUTED REPLICATED;
          DROP TABLE stores;
          ALTER TABLE copy_of_stores RENAME TO stores;
      wrong:
        - ALTER TABLE customers SET DISTRIBUTED REPLICATED;
        - ALTER TABLE orders SET DISTRIBUTED BY (store_id);
        - ALTER TABLE orders SET DISTRIBUTED REPLICATED;

  - id: recap
