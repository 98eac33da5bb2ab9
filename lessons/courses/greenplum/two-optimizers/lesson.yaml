minutes: 12
optimizer: gporca
use: [shop.sql]
unseen: |
  INSERT INTO orders VALUES (900001, 1, 900, 'done', 7), (900002, 1, NULL, 'open', 7), (900003, NULL, 1, 'open', NULL),
                            (900004, 1, 901, 'open', NULL), (900005, 1, 1, NULL, 7), (900006, 1, 1, 'void', 7),
                            (900007, 1, 902, 'open', 0);
steps:
  - id: which-ran
    sql: |
      SET optimizer = on;
      EXPLAIN ANALYZE SELECT name, total
      FROM orders JOIN customers USING (customer_id) WHERE tier = 'silver';

      SET optimizer = off;
      EXPLAIN ANALYZE SELECT name, total
      FROM orders JOIN customers USING (customer_id) WHERE tier = 'silver';
    show: [output, compare]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN count(DISTINCT rows) FILTER (WHERE kind = 'gather') > 1 THEN 'rows'
                    WHEN count(DISTINCT kind) FILTER (WHERE kind <> 'gather') > 1 THEN 'motions'
                    ELSE 'nothing' END
        FROM exchanges
    figures:
      rows: SELECT rows FROM exchanges WHERE last AND kind = 'gather'
      orders: SELECT rows FROM exchanges WHERE kind = 'hash'
      silver: SELECT rows FROM nodes WHERE last AND relation = 'customers'
    claims:
      - SELECT array_agg(planned_by ORDER BY statement) = '{gporca,postgres}' FROM statements WHERE planned_by IS NOT NULL
      - SELECT array_agg(kind ORDER BY statement) = '{hash,broadcast}' FROM exchanges WHERE kind <> 'gather'

  - id: guess
    optimizers: differ
    sql: |
      EXPLAIN ANALYZE
      SELECT name, total FROM orders JOIN customers USING (customer_id)
      WHERE lower(tier) = 'basic';
    show: [plan, cluster]
    question:
      type: choice
      answer: SELECT kind FROM exchanges WHERE kind <> 'gather'
    figures:
      expected: SELECT round(estimated_rows) FROM nodes WHERE relation = 'customers'
      actual: SELECT rows FROM nodes WHERE relation = 'customers'
    claims:
      - SELECT n.estimated_rows / s.rows BETWEEN 0.39 AND 0.41 FROM nodes n JOIN stored s ON s.name = n.relation WHERE s.name = 'customers'
      - SELECT tables = '{orders}' FROM exchanges WHERE kind = 'hash'

  - id: shared
    optimizers: differ
    sql: |
      EXPLAIN ANALYZE
      WITH spend AS (SELECT customer_id, sum(total) AS total FROM orders GROUP BY customer_id)
      SELECT customer_id FROM spend WHERE total > (SELECT avg(total) FROM spend);
    show: [plan]
    question:
      type: number
      answer: SELECT count(*) FROM nodes WHERE relation = 'orders'
    figures:
      groups: SELECT max(rows) FROM nodes WHERE kind = 'aggregate'
    claims:
      - SELECT count(*) = 1 FROM nodes WHERE relation = 'orders'

  - id: fallback
    sql: |
      SET optimizer = on;
      SET optimizer_trace_fallback = on;

      EXPLAIN ANALYZE SELECT count(DISTINCT customer_id) FROM orders;

      EXPLAIN ANALYZE SELECT count(DISTINCT customer_id), count(DISTINCT store_id) FROM orders;
    show: [output, plan]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN error IS NOT NULL THEN 'fails'
                    WHEN EXISTS (SELECT FROM node_rows WHERE last AND kind = 'aggregate' AND worker >= 0) THEN planned_by
                    ELSE 'coordinator' END
        FROM statements WHERE statement = 4
    claims:
      - SELECT planned_by = 'gporca' FROM statements WHERE statement = 3
      - SELECT declined_code = 'several-distinct-aggregates' FROM statements WHERE statement = 4

  - id: task
    optimizers: differ
    sql: |
      SELECT store_id, max(length(notes)) AS longest_note,
             count(*) FILTER (WHERE status = 'open') AS open_orders,
             sum(total) FILTER (WHERE status = 'open') AS open_total
      FROM orders JOIN customers USING (customer_id)
      WHERE lower(tier) = 'basic'
      GROUP BY store_id;
    show: [plan, output]
    question:
      type: sql
      conditions:
        gporca:
          holds: SELECT bool_and(planned_by = 'gporca') FROM statements
          evidence: |
            SELECT CASE planned_by WHEN 'gporca' THEN 'GPORCA' ELSE 'Postgres planner' END AS "planned by",
                   coalesce(replace(declined_code, '-', ' '), 'none') AS "cause of fallback"
            FROM statements
      solution: |
        SELECT store_id, max(length(notes)) AS longest_note,
               count(CASE WHEN status = 'open' THEN 1 END) AS open_orders,
               sum(CASE WHEN status = 'open' THEN total END) AS open_total
        FROM orders JOIN customers USING (customer_id)
        WHERE lower(tier) = 'basic'
        GROUP BY store_id;
      alsoRight:
        - |
          SELECT o.store_id, max(char_length(c.notes)), sum(CASE o.status WHEN 'open' THEN 1 ELSE 0 END), sum(CASE o.status WHEN 'open' THEN o.total ELSE NULL END)
          FROM customers c, orders o WHERE c.customer_id = o.customer_id AND lower(c.tier) = 'basic' GROUP BY 1;
      wrong:
        - |
          SELECT store_id, max(length(notes)), count(CASE WHEN status <> 'done' THEN 1 END), sum(CASE WHEN status = 'open' THEN total END)
          FROM orders JOIN customers USING (customer_id) WHERE lower(tier) = 'basic' GROUP BY 1;
        - |
          SELECT store_id, max(length(notes)), count(*), sum(total) FROM orders JOIN customers USING (customer_id)
          WHERE lower(tier) = 'basic' AND status = 'open' GROUP BY 1;
        - |
          SELECT store_id, max(length(notes)), count(CASE WHEN status = 'open' THEN 1 END), sum(CASE WHEN status = 'open' THEN total ELSE 0 END)
          FROM orders JOIN customers USING (customer_id) WHERE lower(tier) = 'basic' GROUP BY 1;
        - |
          SELECT store_id, max(length(notes)), count(CASE WHEN status = 'open' THEN total END), sum(CASE WHEN status = 'open' THEN total END)
          FROM orders JOIN customers USING (customer_id) WHERE lower(tier) = 'basic' GROUP BY 1;
        - |
          SELECT store_id, max(length(notes)), count(*) FILTER (WHERE status = 'open'), sum(CASE WHEN status = 'open' THEN total END)
          FROM orders JOIN customers USING (customer_id) WHERE lower(tier) = 'basic' GROUP BY 1;
    figures:
      moved: SELECT total_moved_size FROM statements
    claims:
      - SELECT count(*) = 0 FROM exchanges WHERE kind = 'broadcast'

  - id: recap
