minutes: 15
optimizer: gporca
use: [shop.sql]
setup: |
  -- A few hundred customers visit often, some far more than others. Guests have no id.
  CREATE TABLE visits (visit_id int, customer_id int, seconds int, page int) DISTRIBUTED BY (visit_id);
  INSERT INTO visits
  SELECT n, CASE WHEN n % 50 = 0 THEN NULL WHEN n % 3 = 0 THEN 1 + n % 7 ELSE 1 + n % 211 END,
         CASE WHEN n % 3 = 0 THEN 5 + n % 10 ELSE 100 + n % 200 END, 1 + n % 40
  FROM generate_series(1, 6000 + {{seed}}) n;
  ANALYZE visits;
unseen: |
  INSERT INTO customers VALUES (900001, 'new', 'platinum', ''), (900002, 'untiered', NULL, ''), (5, 'twin', 'gold', '');
  INSERT INTO visits VALUES (900001, 900002, NULL, 1), (900002, 900003, 1, 1), (900003, 5, NULL, NULL);
steps:
  - id: sum-first
    sql: |
      SELECT tier, sum(seconds)
      FROM customers JOIN visits USING (customer_id) GROUP BY tier;

      SELECT tier, sum(seconds)
      FROM customers JOIN (SELECT customer_id, sum(seconds) AS seconds
                           FROM visits GROUP BY customer_id) v USING (customer_id)
      GROUP BY tier;
    show: [compare]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN EXISTS (TABLE result_1 EXCEPT TABLE result_2) THEN 'differs'
                    WHEN sum(rows_moved) FILTER (WHERE last) < sum(rows_moved) FILTER (WHERE NOT last) THEN 'less'
                    ELSE 'same' END
        FROM exchanges
    figures:
      before: SELECT sum(rows_moved) FROM exchanges WHERE NOT last AND kind <> 'gather'
      after: SELECT sum(rows_moved) FROM exchanges WHERE last AND kind <> 'gather'

  - id: average-first
    sql: |
      SELECT round(avg(seconds)) AS seconds
      FROM customers JOIN visits USING (customer_id);

      SELECT round(avg(seconds)) AS seconds
      FROM customers JOIN (SELECT customer_id, avg(seconds) AS seconds
                           FROM visits GROUP BY customer_id) v USING (customer_id);
    question:
      type: choice
      answer: &same-or-not SELECT CASE WHEN EXISTS (TABLE result_1 EXCEPT TABLE result_2) THEN 'differs' ELSE 'same' END
    figures:
      visits: SELECT seconds FROM result_1
      customers: SELECT seconds FROM result_2
    claims:
      - SELECT a.seconds < b.seconds FROM result_1 a, result_2 b

  - id: distinct-first
    sql: |
      SELECT count(DISTINCT page) AS pages
      FROM customers JOIN visits USING (customer_id);

      SELECT sum(pages) AS pages
      FROM customers JOIN (SELECT customer_id, count(DISTINCT page) AS pages
                           FROM visits GROUP BY customer_id) v USING (customer_id);
    question:
      type: choice
      answer: SELECT CASE sign(b.pages - a.pages) WHEN 0 THEN 'same' WHEN 1 THEN 'more' ELSE 'fewer' END FROM result_1 a, result_2 b
    figures:
      pages: SELECT pages FROM result_1
      added: SELECT pages FROM result_2

  - id: outer-join
    sql: |
      SELECT count(DISTINCT c.customer_id) AS customers
      FROM customers c LEFT JOIN visits v ON v.customer_id = c.customer_id AND v.seconds > 290;

      SELECT count(DISTINCT c.customer_id) AS customers
      FROM customers c LEFT JOIN visits v ON v.customer_id = c.customer_id WHERE v.seconds > 290;
    question:
      type: choice
      answer: |
        SELECT CASE WHEN a.customers = s.rows AND b.customers = s.rows THEN 'both' WHEN a.customers = s.rows THEN 'on'
                    WHEN b.customers = s.rows THEN 'where' END
        FROM result_1 a, result_2 b, stored s WHERE s.name = 'customers'
    figures:
      in_on: SELECT customers FROM result_1
      in_where: SELECT customers FROM result_2
    claims:
      - SELECT join_type = 'inner' FROM nodes WHERE last AND kind = 'join'

  - id: nulls
    sql: |
      SELECT count(*) FROM customers c
      WHERE NOT EXISTS (SELECT 1 FROM visits v WHERE v.customer_id = c.customer_id);

      SELECT count(*) FROM customers
      WHERE customer_id NOT IN (SELECT customer_id FROM visits);
    question:
      type: choice
      answer: SELECT CASE b.count WHEN a.count THEN 'same' WHEN 0 THEN 'zero' ELSE 'more' END FROM result_1 a, result_2 b
    figures:
      not_exists: SELECT count FROM result_1
      not_in: SELECT count FROM result_2
    claims:
      - SELECT kind IN ('gather', 'broadcast') FROM exchanges WHERE last AND tables = '{visits}'
      - SELECT sum(rows) FILTER (WHERE last) > 2 * sum(rows) FILTER (WHERE NOT last) FROM exchanges

  - id: many-to-many
    sql: |
      SELECT sum(total) FROM orders JOIN visits USING (customer_id);

      SELECT sum(total)
      FROM orders JOIN (SELECT DISTINCT customer_id FROM visits) v USING (customer_id);
    question:
      type: choice
      answer: *same-or-not
    figures:
      pairs: SELECT rows FROM nodes WHERE NOT last AND kind = 'join'
      orders: SELECT rows FROM nodes WHERE last AND kind = 'join'
      inflated: SELECT round(sum) FROM result_1
      once: SELECT round(sum) FROM result_2

  - id: task
    sql: |
      SELECT c.tier, count(v.visit_id) AS visits
      FROM customers c LEFT JOIN visits v ON v.customer_id = c.customer_id
      GROUP BY c.tier;
    show: [plan, cluster]
    question:
      type: sql
      conditions:
        few:
          holds: SELECT coalesce(sum(rows), 0) < 1000 FROM exchanges
          evidence: SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered FROM exchanges
      solution: |
        SELECT c.tier, coalesce(sum(v.visits), 0) AS visits
        FROM customers c
        LEFT JOIN (SELECT customer_id, count(*) AS visits FROM visits GROUP BY customer_id) v
               ON v.customer_id = c.customer_id
        GROUP BY c.tier;
      alsoRight:
        - |
          WITH counted AS (SELECT customer_id, count(visit_id) AS n FROM visits WHERE customer_id IS NOT NULL GROUP BY 1)
          SELECT tier, sum(CASE WHEN n IS NULL THEN 0 ELSE n END) FROM counted RIGHT JOIN customers USING (customer_id) GROUP BY 1;
      wrong:
        - SELECT tier, sum(n) FROM customers JOIN (SELECT customer_id, count(*) AS n FROM visits GROUP BY 1) v USING (customer_id) GROUP BY 1;
        - SELECT tier, sum(n) FROM customers LEFT JOIN (SELECT customer_id, count(*) AS n FROM visits GROUP BY 1) v USING (customer_id) GROUP BY 1;
        - SELECT tier, count(n) FROM customers LEFT JOIN (SELECT customer_id, count(*) AS n FROM visits GROUP BY 1) v USING (customer_id) GROUP BY 1;
    figures:
      rows: SELECT sum(rows) FROM exchanges
      visits: SELECT rows FROM stored WHERE name = 'visits'

  - id: recap
