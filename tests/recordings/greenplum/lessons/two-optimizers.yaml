which-ran:
  digest: 4df9eb697bba1359
  plans:
    - sql: |-
        SELECT name, total
        FROM orders JOIN customers USING (customer_id) WHERE tier = 'silver'
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.40 rows=294 width=19)
          ->  Hash Join  (cost=0.00..862.38 rows=98 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.10..431.10 rows=36 width=17)
                      ->  Seq Scan on customers  (cost=0.00..431.10 rows=36 width=17)
                            Filter: (tier = 'silver'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.40 rows=294 width=19)
          ->  Hash Join  (cost=0.00..862.38 rows=98 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.10..431.10 rows=36 width=17)
                      ->  Seq Scan on customers  (cost=0.00..431.10 rows=36 width=17)
                            Filter: (tier = 'silver'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
    - sql: |-
        SELECT name, total
        FROM orders JOIN customers USING (customer_id) WHERE tier = 'silver'
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=38.37..95.82 rows=271 width=19)
          ->  Hash Join  (cost=38.37..95.82 rows=91 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=34.32..34.32 rows=109 width=17)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..34.32 rows=109 width=17)
                            ->  Seq Scan on customers  (cost=0.00..30.00 rows=37 width=17)
                                  Filter: (tier = 'silver'::text)
        Optimizer: Postgres query optimizer
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=38.37..95.82 rows=271 width=19)
          ->  Hash Join  (cost=38.37..95.82 rows=91 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=34.32..34.32 rows=109 width=17)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..34.32 rows=109 width=17)
                            ->  Seq Scan on customers  (cost=0.00..30.00 rows=37 width=17)
                                  Filter: (tier = 'silver'::text)
        Optimizer: Postgres query optimizer
guess:
  digest: 88463b7614e94185
  plans:
    - sql: |-
        SELECT name, total FROM orders JOIN customers USING (customer_id)
        WHERE lower(tier) = 'basic'
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.56 rows=1306 width=19)
          ->  Hash Join  (cost=0.00..862.47 rows=436 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.10..431.10 rows=160 width=17)
                      ->  Seq Scan on customers  (cost=0.00..431.10 rows=160 width=17)
                            Filter: (lower(tier) = 'basic'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=33.09..87.96 rows=12 width=19)
          ->  Hash Join  (cost=33.09..87.96 rows=4 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=33.05..33.05 rows=2 width=17)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..33.05 rows=2 width=17)
                            ->  Seq Scan on customers  (cost=0.00..33.00 rows=1 width=17)
                                  Filter: (lower(tier) = 'basic'::text)
        Optimizer: Postgres query optimizer
shared:
  digest: 2bc879a71fe0f9ab
  plans:
    - sql: |-
        WITH spend AS (SELECT customer_id, sum(total) AS total FROM orders GROUP BY customer_id)
        SELECT customer_id FROM spend WHERE total > (SELECT avg(total) FROM spend)
      gporca: |-
        Gather Motion 3:1  (slice4; segments: 3)  (cost=0.00..1324527.81 rows=1103 width=4)
          ->  Sequence  (cost=0.00..1324527.79 rows=368 width=4)
                ->  Shared Scan (share slice:id 4:0)  (cost=0.00..431.20 rows=368 width=1)
                      ->  Materialize  (cost=0.00..431.20 rows=368 width=1)
                            ->  HashAggregate  (cost=0.00..431.20 rows=368 width=12)
                                  Group Key: orders.customer_id
                                  ->  Redistribute Motion 3:3  (slice3; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                                        Hash Key: orders.customer_id
                                        ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Nested Loop  (cost=0.00..1324096.59 rows=368 width=4)
                      Join Filter: (share0_ref2.total > (pg_catalog.avg((avg(share0_ref3.total)))))
                      ->  Broadcast Motion 1:3  (slice2)  (cost=0.00..431.01 rows=3 width=8)
                            ->  Aggregate  (cost=0.00..431.01 rows=1 width=8)
                                  ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.01 rows=1 width=8)
                                        ->  Aggregate  (cost=0.00..431.01 rows=1 width=8)
                                              ->  Shared Scan (share slice:id 1:0)  (cost=0.00..431.01 rows=368 width=8)
                      ->  Materialize  (cost=0.00..431.02 rows=368 width=12)
                            ->  Shared Scan (share slice:id 4:0)  (cost=0.00..431.01 rows=368 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice4; segments: 3)  (cost=24.90..46.96 rows=1103 width=4)
          ->  Subquery Scan on spend  (cost=24.90..46.96 rows=368 width=4)
                InitPlan 1 (returns $0)  (slice5)
                  ->  Aggregate  (cost=24.89..24.90 rows=1 width=32)
                        ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=24.82..24.87 rows=1 width=32)
                              ->  Aggregate  (cost=24.82..24.83 rows=1 width=32)
                                    ->  Subquery Scan on spend_1  (cost=0.00..22.06 rows=368 width=32)
                                          ->  HashAggregate  (cost=89.60..103.39 rows=368 width=36)
                                                Group Key: orders_1.customer_id
                                                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=51.00..73.06 rows=368 width=36)
                                                      Hash Key: orders_1.customer_id
                                                      ->  HashAggregate  (cost=51.00..51.00 rows=368 width=36)
                                                            Group Key: orders_1.customer_id
                                                            ->  Seq Scan on orders orders_1  (cost=0.00..36.00 rows=1000 width=10)
                ->  HashAggregate  (cost=99.86..119.16 rows=368 width=36)
                      Group Key: orders.customer_id
                      Filter: (pg_catalog.sum((sum(orders.total))) > $0)
                      ->  Redistribute Motion 3:3  (slice3; segments: 3)  (cost=58.50..80.56 rows=368 width=36)
                            Hash Key: orders.customer_id
                            ->  HashAggregate  (cost=58.50..58.50 rows=368 width=36)
                                  Group Key: orders.customer_id
                                  ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
fallback:
  digest: 70be69406681750b
  plans:
    - sql: SELECT count(DISTINCT customer_id) FROM orders
      gporca: |-
        Aggregate  (cost=0.00..431.05 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..431.05 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.05 rows=1 width=8)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.05 rows=1000 width=4)
                            Hash Key: customer_id
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=0.00..431.05 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..431.05 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.05 rows=1 width=8)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.05 rows=1000 width=4)
                            Hash Key: customer_id
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
    - sql: SELECT count(DISTINCT customer_id), count(DISTINCT store_id) FROM orders
      gporca: |-
        Nested Loop  (cost=270.33..270.38 rows=1 width=16)
          ->  Aggregate  (cost=80.17..80.19 rows=1 width=8)
                ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=78.22..79.72 rows=30 width=4)
                      ->  HashAggregate  (cost=78.22..78.52 rows=10 width=4)
                            Group Key: share0_ref1.store_id
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=77.10..77.70 rows=10 width=4)
                                  Hash Key: share0_ref1.store_id
                                  ->  HashAggregate  (cost=77.10..77.10 rows=10 width=4)
                                        Group Key: share0_ref1.store_id
                                        ->  Shared Scan (share slice:id 1:0)  (cost=51.00..54.60 rows=1000 width=8)
                                              ->  Materialize  (cost=0.00..51.00 rows=1000 width=8)
                                                    ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=8)
          ->  Aggregate  (cost=190.16..190.17 rows=1 width=8)
                ->  Gather Motion 3:1  (slice4; segments: 3)  (cost=118.46..173.61 rows=1103 width=4)
                      ->  HashAggregate  (cost=118.46..129.49 rows=368 width=4)
                            Group Key: share0_ref2.customer_id
                            ->  Redistribute Motion 3:3  (slice3; segments: 3)  (cost=77.10..99.16 rows=368 width=4)
                                  Hash Key: share0_ref2.customer_id
                                  ->  HashAggregate  (cost=77.10..77.10 rows=368 width=4)
                                        Group Key: share0_ref2.customer_id
                                        ->  Shared Scan (share slice:id 3:0)  (cost=51.00..54.60 rows=1000 width=8)
        Optimizer: Postgres query optimizer
      postgres: |-
        Nested Loop  (cost=270.33..270.38 rows=1 width=16)
          ->  Aggregate  (cost=80.17..80.19 rows=1 width=8)
                ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=78.22..79.72 rows=30 width=4)
                      ->  HashAggregate  (cost=78.22..78.52 rows=10 width=4)
                            Group Key: share0_ref1.store_id
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=77.10..77.70 rows=10 width=4)
                                  Hash Key: share0_ref1.store_id
                                  ->  HashAggregate  (cost=77.10..77.10 rows=10 width=4)
                                        Group Key: share0_ref1.store_id
                                        ->  Shared Scan (share slice:id 1:0)  (cost=51.00..54.60 rows=1000 width=8)
                                              ->  Materialize  (cost=0.00..51.00 rows=1000 width=8)
                                                    ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=8)
          ->  Aggregate  (cost=190.16..190.17 rows=1 width=8)
                ->  Gather Motion 3:1  (slice4; segments: 3)  (cost=118.46..173.61 rows=1103 width=4)
                      ->  HashAggregate  (cost=118.46..129.49 rows=368 width=4)
                            Group Key: share0_ref2.customer_id
                            ->  Redistribute Motion 3:3  (slice3; segments: 3)  (cost=77.10..99.16 rows=368 width=4)
                                  Hash Key: share0_ref2.customer_id
                                  ->  HashAggregate  (cost=77.10..77.10 rows=368 width=4)
                                        Group Key: share0_ref2.customer_id
                                        ->  Shared Scan (share slice:id 3:0)  (cost=51.00..54.60 rows=1000 width=8)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 11117d5180b85608
  plans:
    - sql: |-
        SELECT store_id, max(length(notes)) AS longest_note,
               count(*) FILTER (WHERE status = 'open') AS open_orders,
               sum(total) FILTER (WHERE status = 'open') AS open_total
        FROM orders JOIN customers USING (customer_id)
        WHERE lower(tier) = 'basic'
        GROUP BY store_id
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=88.68..88.82 rows=11 width=48)
          ->  HashAggregate  (cost=88.68..88.82 rows=4 width=48)
                Group Key: orders.store_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=88.16..88.38 rows=4 width=48)
                      Hash Key: orders.store_id
                      ->  HashAggregate  (cost=88.16..88.16 rows=4 width=48)
                            Group Key: orders.store_id
                            ->  Hash Join  (cost=33.09..87.96 rows=4 width=339)
                                  Hash Cond: (orders.customer_id = customers.customer_id)
                                  ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=19)
                                  ->  Hash  (cost=33.05..33.05 rows=2 width=328)
                                        ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..33.05 rows=2 width=328)
                                              ->  Seq Scan on customers  (cost=0.00..33.00 rows=1 width=328)
                                                    Filter: (lower(tier) = 'basic'::text)
        Optimizer: Postgres query optimizer
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=88.68..88.82 rows=11 width=48)
          ->  HashAggregate  (cost=88.68..88.82 rows=4 width=48)
                Group Key: orders.store_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=88.16..88.38 rows=4 width=48)
                      Hash Key: orders.store_id
                      ->  HashAggregate  (cost=88.16..88.16 rows=4 width=48)
                            Group Key: orders.store_id
                            ->  Hash Join  (cost=33.09..87.96 rows=4 width=339)
                                  Hash Cond: (orders.customer_id = customers.customer_id)
                                  ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=19)
                                  ->  Hash  (cost=33.05..33.05 rows=2 width=328)
                                        ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..33.05 rows=2 width=328)
                                              ->  Seq Scan on customers  (cost=0.00..33.00 rows=1 width=328)
                                                    Filter: (lower(tier) = 'basic'::text)
        Optimizer: Postgres query optimizer
task/solution:
  digest: 10b9cdb5965c6e95
  plans:
    - sql: |-
        SELECT store_id, max(length(notes)) AS longest_note,
               count(CASE WHEN status = 'open' THEN 1 END) AS open_orders,
               sum(CASE WHEN status = 'open' THEN total END) AS open_total
        FROM orders JOIN customers USING (customer_id)
        WHERE lower(tier) = 'basic'
        GROUP BY store_id
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.49 rows=30 width=24)
          ->  HashAggregate  (cost=0.00..863.49 rows=10 width=24)
                Group Key: orders.store_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..863.48 rows=10 width=24)
                      Hash Key: orders.store_id
                      ->  Result  (cost=0.00..863.48 rows=10 width=24)
                            ->  HashAggregate  (cost=0.00..863.48 rows=10 width=24)
                                  Group Key: orders.store_id
                                  ->  Hash Join  (cost=0.00..863.43 rows=436 width=339)
                                        Hash Cond: (customers.customer_id = orders.customer_id)
                                        ->  Seq Scan on customers  (cost=0.00..431.20 rows=160 width=328)
                                              Filter: (lower(tier) = 'basic'::text)
                                        ->  Hash  (cost=431.12..431.12 rows=1000 width=19)
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.12 rows=1000 width=19)
                                                    Hash Key: orders.customer_id
                                                    ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=19)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=88.68..88.82 rows=11 width=48)
          ->  HashAggregate  (cost=88.68..88.82 rows=4 width=48)
                Group Key: orders.store_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=88.16..88.38 rows=4 width=48)
                      Hash Key: orders.store_id
                      ->  HashAggregate  (cost=88.16..88.16 rows=4 width=48)
                            Group Key: orders.store_id
                            ->  Hash Join  (cost=33.09..87.96 rows=4 width=339)
                                  Hash Cond: (orders.customer_id = customers.customer_id)
                                  ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=19)
                                  ->  Hash  (cost=33.05..33.05 rows=2 width=328)
                                        ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..33.05 rows=2 width=328)
                                              ->  Seq Scan on customers  (cost=0.00..33.00 rows=1 width=328)
                                                    Filter: (lower(tier) = 'basic'::text)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 89a651ee77d1f622
  plans:
    - sql: |-
        SELECT o.store_id, max(char_length(c.notes)), sum(CASE o.status WHEN 'open' THEN 1 ELSE 0 END), sum(CASE o.status WHEN 'open' THEN o.total ELSE NULL END)
        FROM customers c, orders o WHERE c.customer_id = o.customer_id AND lower(c.tier) = 'basic' GROUP BY 1
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.49 rows=30 width=24)
          ->  HashAggregate  (cost=0.00..863.49 rows=10 width=24)
                Group Key: orders.store_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..863.48 rows=10 width=24)
                      Hash Key: orders.store_id
                      ->  Result  (cost=0.00..863.48 rows=10 width=24)
                            ->  HashAggregate  (cost=0.00..863.48 rows=10 width=24)
                                  Group Key: orders.store_id
                                  ->  Hash Join  (cost=0.00..863.43 rows=436 width=339)
                                        Hash Cond: (customers.customer_id = orders.customer_id)
                                        ->  Seq Scan on customers  (cost=0.00..431.20 rows=160 width=328)
                                              Filter: (lower(tier) = 'basic'::text)
                                        ->  Hash  (cost=431.12..431.12 rows=1000 width=19)
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.12 rows=1000 width=19)
                                                    Hash Key: orders.customer_id
                                                    ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=19)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=88.68..88.82 rows=11 width=48)
          ->  HashAggregate  (cost=88.68..88.82 rows=4 width=48)
                Group Key: o.store_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=88.16..88.38 rows=4 width=48)
                      Hash Key: o.store_id
                      ->  HashAggregate  (cost=88.16..88.16 rows=4 width=48)
                            Group Key: o.store_id
                            ->  Hash Join  (cost=33.09..87.96 rows=4 width=339)
                                  Hash Cond: (o.customer_id = c.customer_id)
                                  ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=19)
                                  ->  Hash  (cost=33.05..33.05 rows=2 width=328)
                                        ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..33.05 rows=2 width=328)
                                              ->  Seq Scan on customers c  (cost=0.00..33.00 rows=1 width=328)
                                                    Filter: (lower(tier) = 'basic'::text)
        Optimizer: Postgres query optimizer
