minutes: 14
optimizer: gporca
use: [shop.sql]
unseen: |
  DELETE FROM orders WHERE total > 10;
  INSERT INTO orders SELECT id, nullif(id % 3, 0), 1, CASE id % 2 WHEN 0 THEN 'open' ELSE 'done' END, 11
  FROM unnest(ARRAY[9008, 9007, 9006, 9005, 9004, 9003, 9002, 0]) id;
steps:
  - id: three-sums
    sql: |
      SELECT sum(total) FROM orders;
    show: [cluster, plan]
    question:
      type: number
      answer: SELECT rows FROM exchanges
    figures:
      rows: SELECT rows FROM exchanges
      size: SELECT moved_size FROM exchanges
      orders: SELECT rows FROM nodes WHERE kind = 'scan'

  - id: wide-rows
    sql: |
      EXPLAIN ANALYZE SELECT sum(total) FROM orders;

      EXPLAIN ANALYZE SELECT * FROM customers;
    show: [compare, cluster]
    question:
      type: number
      answer: SELECT round(bytes / 1024) FROM exchanges WHERE last
      tolerance: 0.2
    figures:
      rows: SELECT round(estimated_rows) FROM nodes WHERE last AND kind = 'exchange'
      width: SELECT round(width) FROM nodes WHERE last AND kind = 'exchange'
      product: SELECT round(estimated_rows * width / 1024) FROM nodes WHERE last AND kind = 'exchange'
      counted: SELECT moved_size FROM exchanges WHERE last
    claims:
      - SELECT width BETWEEN 330 AND 370 FROM nodes WHERE last AND kind = 'exchange'

  - id: columns
    sql: |
      EXPLAIN ANALYZE SELECT * FROM customers;

      EXPLAIN ANALYZE SELECT customer_id, name FROM customers;
    show: [compare]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN ratio < 1.2 THEN 'same' WHEN ratio < 5 THEN 'half' ELSE 'twentieth' END
        FROM (SELECT max(bytes) / min(bytes) AS ratio FROM exchanges) x
    figures:
      wide: SELECT moved_size FROM exchanges WHERE NOT last
      narrow: SELECT moved_size FROM exchanges WHERE last
    claims:
      - SELECT max(bytes) / min(bytes) BETWEEN 15 AND 25 FROM exchanges

  - id: early-filter
    sql: |
      EXPLAIN ANALYZE
      SELECT *
      FROM (SELECT name, status, total FROM orders JOIN customers USING (customer_id)) joined
      WHERE status = 'open';
    show: [plan, cluster]
    question:
      type: choice
      answer: SELECT CASE WHEN kind = 'scan' THEN 'scan' WHEN kind = 'join' THEN 'join' ELSE 'end' END FROM nodes WHERE node_filters
    figures:
      open: SELECT rows FROM exchanges WHERE kind = 'hash'
      orders: SELECT rows FROM stored WHERE name = 'orders'

  - id: direct-dispatch
    sql: |
      EXPLAIN ANALYZE SELECT * FROM orders WHERE customer_id = 42;

      EXPLAIN ANALYZE SELECT * FROM orders WHERE order_id = 42;
    show: [compare, output]
    question:
      type: number
      answer: SELECT senders FROM exchanges WHERE last
    figures:
      asked: SELECT senders FROM exchanges WHERE last
      all: SELECT senders FROM exchanges WHERE NOT last
    claims:
      - SELECT array_agg(senders ORDER BY statement) = '{3,1}' FROM exchanges

  - id: copies
    segments: 6
    sql: |
      EXPLAIN ANALYZE
      SELECT order_id, status, total, city FROM orders JOIN stores USING (store_id);
    show: [plan, cluster]
    question:
      type: node
      answer: SELECT node FROM exchanges ORDER BY bytes_moved DESC LIMIT 1
    figures:
      delivered: SELECT delivered_size FROM exchanges WHERE kind = 'broadcast'
      broadcast: SELECT moved_size FROM exchanges WHERE kind = 'broadcast'
      gather: SELECT moved_size FROM exchanges WHERE kind = 'gather'
    claims:
      - SELECT kind = 'gather' FROM exchanges ORDER BY bytes_moved DESC LIMIT 1

  - id: task
    sql: |
      SELECT order_id, total
      FROM (SELECT order_id, total, row_number() OVER (ORDER BY total DESC, order_id) AS place
            FROM orders) ranked
      WHERE place <= 5
      ORDER BY place;
    show: [plan, cluster]
    question:
      type: sql
      compare: ordered
      conditions:
        few:
          holds: SELECT coalesce(sum(rows), 0) <= 30 FROM exchanges
          evidence: SELECT exchange_name AS motion, rows AS delivered FROM exchanges
      solution: |
        SELECT order_id, total
        FROM orders
        ORDER BY total DESC, order_id
        LIMIT 5;
      alsoRight:
        - SELECT o.order_id AS id, o.total FROM orders o ORDER BY -o.total, 1 FETCH FIRST 5 ROWS ONLY;
      wrong:
        - SELECT order_id, total FROM orders ORDER BY total LIMIT 5;
        - SELECT order_id, total FROM orders LIMIT 5;
        - SELECT order_id, total FROM orders WHERE total > 500 ORDER BY total DESC, order_id LIMIT 5;
        - SELECT order_id, total FROM orders ORDER BY total DESC, order_id DESC LIMIT 5;
        - SELECT order_id, total FROM orders ORDER BY total DESC LIMIT 5;
    figures:
      rows: SELECT coalesce(sum(rows), 0) FROM exchanges
      orders: SELECT rows FROM stored WHERE name = 'orders'

  - id: recap
