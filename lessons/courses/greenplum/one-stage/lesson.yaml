minutes: 14
optimizer: gporca
use: [shop.sql]
steps:
  - id: grouping
    sql: |
      EXPLAIN ANALYZE
      SELECT order_id, sum(quantity) FROM orders JOIN items USING (order_id) GROUP BY order_id;

      EXPLAIN ANALYZE
      SELECT customer_id, sum(quantity) FROM orders JOIN items USING (order_id) GROUP BY customer_id;
    show: [compare, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE array(SELECT DISTINCT statement FROM exchanges WHERE kind <> 'gather' ORDER BY 1)
               WHEN '{}' THEN 'neither' WHEN '{2}' THEN 'customer' WHEN '{1,2}' THEN 'both' END
    figures:
      moved: SELECT rows_moved FROM exchanges WHERE kind = 'hash'
    claims:
      - SELECT statement = 2 AND tables = '{items,orders}' FROM exchanges WHERE kind = 'hash'

  - id: slices
    sql: |
      EXPLAIN ANALYZE
      SELECT customer_id, sum(quantity)
      FROM orders JOIN items USING (order_id)
      GROUP BY customer_id;
    show: [output, plan]
    question:
      type: number
      answer: SELECT sum(senders) FROM exchanges
    figures:
      slices: SELECT count(DISTINCT slice) FROM nodes WHERE kind = 'exchange'
      processes: SELECT sum(senders) FROM exchanges
    claims:
      - SELECT array_agg(kind ORDER BY node) = '{gather,hash}' AND bool_and(senders = 3) FROM exchanges

  - id: sorting
    sql: |
      EXPLAIN ANALYZE
      SELECT order_id, total, quantity
      FROM orders JOIN items USING (order_id)
      ORDER BY total DESC;
    show: [plan, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN EXISTS (SELECT FROM exchanges WHERE kind <> 'gather') THEN 'ranges'
                    WHEN EXISTS (SELECT FROM node_rows WHERE kind = 'sort' AND worker >= 0) THEN 'merge'
                    ELSE 'coordinator' END
    figures:
      busiest: SELECT busiest_rows FROM nodes WHERE kind = 'sort'
      rows: SELECT rows FROM exchanges
    claims:
      - SELECT kind = 'gather' AND keys <> '{}' FROM exchanges

  - id: window
    sql: |
      EXPLAIN ANALYZE
      SELECT order_id, rank() OVER (PARTITION BY status ORDER BY quantity)
      FROM orders JOIN items USING (order_id);
    show: [cluster, plan]
    question:
      type: node
      answer: SELECT node FROM exchanges WHERE kind = 'hash'
    figures:
      rows: SELECT rows FROM exchanges WHERE kind = 'hash'
      busiest: SELECT busiest_rows FROM nodes WHERE kind = 'window'
    claims:
      - SELECT count(DISTINCT receiver) < 3 FROM flows WHERE kind = 'hash'

  - id: frequent-key
    before: &guests |
      DROP TABLE stores, customers, orders, items;
      -- Visitors who have not signed in all get customer_id 0.
      CREATE TABLE logins (customer_id int, device int) DISTRIBUTED BY (customer_id);
      CREATE TABLE clicks (customer_id int, page int) DISTRIBUTED BY (customer_id);
      INSERT INTO logins SELECT CASE WHEN n % 20 = 0 THEN 0 ELSE n END, n % 4 FROM generate_series(1, 3000 + {{seed}} % 300) n;
      INSERT INTO clicks SELECT customer_id, device * 7 FROM logins;
      ANALYZE;
    sql: |
      EXPLAIN ANALYZE
      SELECT count(*) FROM logins JOIN clicks USING (customer_id);
    show: [plan, tables, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN share < 0.45 THEN 'third' WHEN share < 0.75 THEN 'half' ELSE 'most' END
        FROM (SELECT busiest_rows::numeric / rows AS share FROM nodes WHERE kind = 'join') j
    figures:
      stored: SELECT round(100.0 * max(rows) / sum(rows)) FROM stored_rows WHERE name = 'clicks'
      share: SELECT round(100.0 * busiest_rows / rows) FROM nodes WHERE kind = 'join'
      busiest: SELECT busiest_rows FROM nodes WHERE kind = 'join'
      rows: SELECT rows FROM nodes WHERE kind = 'join'
    claims:
      - SELECT bool_and(kind = 'gather') FROM exchanges
      - SELECT busiest_rows > 0.85 * rows FROM nodes WHERE kind = 'join'

  - id: task
    before: *guests
    unseen: |
      INSERT INTO logins VALUES (7, 1), (7, 1), (NULL, 2), (-5, 9), (900001, 3);
      INSERT INTO clicks VALUES (7, NULL), (NULL, 2), (-5, 1), (900002, 3);
    sql: |
      SELECT device, count(*) FILTER (WHERE customer_id <> 0) AS clicks
      FROM logins JOIN clicks USING (customer_id)
      GROUP BY device;
    show: [plan, cluster]
    question:
      type: sql
      conditions:
        even:
          # A handful of pairs cannot be spread evenly, and overloads nobody.
          holds: SELECT count(*) = 0 FROM nodes WHERE kind = 'join' AND rows > 300 AND busiest_rows * 3 > 1.25 * rows
          evidence: |
            SELECT array_to_string(ARRAY(SELECT DISTINCT unnest(tables) ORDER BY 1), ' with ') AS join,
                   'seg' || worker AS segment, node_rows.rows AS "pairs made"
            FROM nodes JOIN node_rows USING (node) WHERE nodes.kind = 'join' AND nodes.rows > 300 ORDER BY node, worker
        unfiltered:
          holds: SELECT count(*) = 0 FROM nodes WHERE join_filters
          evidence: |
            SELECT array_to_string(ARRAY(SELECT DISTINCT unnest(tables) ORDER BY 1), ' with ') AS "join with a filter"
            FROM nodes WHERE join_filters
      solution: |
        SELECT device, count(*) AS clicks
        FROM logins JOIN clicks USING (customer_id)
        WHERE customer_id <> 0
        GROUP BY device;
      alsoRight:
        - |
          SELECT l.device, sum(c.n) FROM logins l
          JOIN (SELECT customer_id, count(*) AS n FROM clicks WHERE customer_id != 0 GROUP BY 1) c ON c.customer_id = l.customer_id
          GROUP BY 1;
        - |
          SELECT device, clicks FROM (SELECT DISTINCT device FROM logins) d
          LEFT JOIN (SELECT device, count(*) AS clicks FROM logins JOIN clicks USING (customer_id)
                     WHERE customer_id <> 0 GROUP BY device) c USING (device);
      wrong:
        - SELECT device, count(*) FROM logins JOIN clicks USING (customer_id) GROUP BY device;
        - SELECT device, count(*) FROM logins WHERE customer_id <> 0 GROUP BY device;
        - SELECT device, count(DISTINCT customer_id) FROM logins JOIN clicks USING (customer_id) WHERE customer_id <> 0 GROUP BY device;
        - SELECT device, count(page) FROM logins JOIN clicks USING (customer_id) WHERE customer_id <> 0 GROUP BY device;
        - |
          SELECT device, count(*) FROM logins l JOIN clicks c ON l.customer_id = c.customer_id
          WHERE l.customer_id <> 0 OR c.customer_id <> 0 GROUP BY device;
    figures:
      rows: SELECT coalesce(max(rows), 0) FROM nodes WHERE kind = 'join'
      busiest: SELECT coalesce(max(busiest_rows), 0) FROM nodes WHERE kind = 'join'

  - id: recap
