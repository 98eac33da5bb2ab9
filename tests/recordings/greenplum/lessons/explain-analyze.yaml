really-runs:
  digest: 72f6136c6382391b
  plans:
    - sql: DELETE FROM orders WHERE status = 'open'
      gporca: |-
        Delete  (cost=0.00..445.95 rows=91 width=1)
          ->  Result  (cost=0.00..431.07 rows=91 width=42)
                ->  Seq Scan on orders  (cost=0.00..431.07 rows=91 width=33)
                      Filter: (status = 'open'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Delete on orders  (cost=0.00..43.50 rows=91 width=10)
          ->  Seq Scan on orders  (cost=0.00..43.50 rows=91 width=10)
                Filter: (status = 'open'::text)
        Optimizer: Postgres query optimizer
    - sql: SELECT count(*) AS open_orders FROM orders WHERE status = 'open'
      gporca: |-
        Aggregate  (cost=0.00..431.06 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.06 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.06 rows=1 width=8)
                      ->  Seq Scan on orders  (cost=0.00..431.06 rows=91 width=1)
                            Filter: (status = 'open'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=44.24..44.25 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=44.18..44.23 rows=1 width=8)
                ->  Aggregate  (cost=44.18..44.19 rows=1 width=8)
                      ->  Seq Scan on orders  (cost=0.00..43.50 rows=91 width=0)
                            Filter: (status = 'open'::text)
        Optimizer: Postgres query optimizer
    - sql: DELETE FROM orders WHERE status = 'open'
      gporca: |-
        Delete  (cost=0.00..445.95 rows=91 width=1)
          ->  Result  (cost=0.00..431.07 rows=91 width=42)
                ->  Seq Scan on orders  (cost=0.00..431.07 rows=91 width=33)
                      Filter: (status = 'open'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Delete on orders  (cost=0.00..43.50 rows=91 width=10)
          ->  Seq Scan on orders  (cost=0.00..43.50 rows=91 width=10)
                Filter: (status = 'open'::text)
        Optimizer: Postgres query optimizer
    - sql: SELECT count(*) AS open_orders FROM orders WHERE status = 'open'
      gporca: |-
        Aggregate  (cost=0.00..431.06 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.06 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.06 rows=1 width=8)
                      ->  Seq Scan on orders  (cost=0.00..431.06 rows=91 width=1)
                            Filter: (status = 'open'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=44.24..44.25 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=44.18..44.23 rows=1 width=8)
                ->  Aggregate  (cost=44.18..44.19 rows=1 width=8)
                      ->  Seq Scan on orders  (cost=0.00..43.50 rows=91 width=0)
                            Filter: (status = 'open'::text)
        Optimizer: Postgres query optimizer
estimates:
  digest: 4308224bf754880f
  plans:
    - sql: SELECT * FROM items
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.36 rows=6000 width=12)
          ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..69.00 rows=6000 width=12)
          ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=12)
        Optimizer: Postgres query optimizer
cost:
  digest: 2df53a1b72599e8c
  plans:
    - sql: SELECT * FROM items ORDER BY quantity
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..432.85 rows=6000 width=12)
          Merge Key: quantity
          ->  Sort  (cost=0.00..432.58 rows=2000 width=12)
                Sort Key: quantity
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=445.52..460.52 rows=6000 width=12)
          Merge Key: quantity
          ->  Sort  (cost=445.52..460.52 rows=2000 width=12)
                Sort Key: quantity
                ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=12)
        Optimizer: Postgres query optimizer
    - sql: INSERT INTO items SELECT order_id, line + 2 * n, quantity FROM items, generate_series(1, 4) n
      gporca: |-
        Insert  (cost=0.00..1142262.80 rows=2000000 width=12)
          ->  Result  (cost=0.00..1017262.80 rows=2000000 width=16)
                ->  Nested Loop  (cost=0.00..1017230.80 rows=2000000 width=16)
                      Join Filter: true
                      ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=12)
                      ->  Function Scan on generate_series  (cost=0.00..0.00 rows=334 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Insert on items  (cost=10000000000.00..10000105094.00 rows=2000000 width=16)
          ->  Nested Loop  (cost=10000000000.00..10000105094.00 rows=2000000 width=16)
                ->  Function Scan on generate_series n  (cost=0.00..10.00 rows=334 width=4)
                ->  Materialize  (cost=0.00..99.00 rows=2000 width=12)
                      ->  Seq Scan on items items_1  (cost=0.00..69.00 rows=2000 width=12)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM items ORDER BY quantity
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..432.85 rows=6000 width=12)
          Merge Key: quantity
          ->  Sort  (cost=0.00..432.58 rows=2000 width=12)
                Sort Key: quantity
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=445.52..460.52 rows=6000 width=12)
          Merge Key: quantity
          ->  Sort  (cost=445.52..460.52 rows=2000 width=12)
                Sort Key: quantity
                ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=12)
        Optimizer: Postgres query optimizer
busiest:
  digest: 4020d551de57d842
  plans:
    - sql: SELECT * FROM events
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.07 rows=3000 width=4)
          ->  Seq Scan on events  (cost=0.00..431.02 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..35.00 rows=3000 width=4)
          ->  Seq Scan on events  (cost=0.00..35.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM events
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.07 rows=3000 width=4)
          ->  Seq Scan on events  (cost=0.00..431.02 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..35.00 rows=3000 width=4)
          ->  Seq Scan on events  (cost=0.00..35.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
spill:
  digest: e4268170d63e5035
  plans:
    - sql: SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.23 rows=28 width=11)
          ->  Hash Join  (cost=0.00..862.23 rows=10 width=11)
                Hash Cond: (orders.customer_id = profiles.customer_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.00..431.00 rows=10 width=9)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.00 rows=10 width=9)
                            ->  Seq Scan on profiles  (cost=0.00..431.00 rows=4 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=3.88..58.90 rows=28 width=11)
          ->  Hash Join  (cost=3.88..58.90 rows=10 width=11)
                Hash Cond: (o.customer_id = p.customer_id)
                ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=3.50..3.50 rows=10 width=9)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..3.50 rows=10 width=9)
                            ->  Seq Scan on profiles p  (cost=0.00..3.10 rows=4 width=9)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 68c9ce49b6f01e0a
  plans:
    - sql: |-
        SELECT max(terms), max(body), max(answers)
        FROM orders JOIN coupons USING (order_id) JOIN leaflets USING (store_id) JOIN surveys USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..1724.56 rows=1 width=24)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1724.56 rows=1 width=24)
                ->  Aggregate  (cost=0.00..1724.56 rows=1 width=24)
                      ->  Hash Join  (cost=0.00..1724.56 rows=10 width=71)
                            Hash Cond: (leaflets.store_id = orders.store_id)
                            ->  Seq Scan on leaflets  (cost=0.00..431.00 rows=14 width=37)
                            ->  Hash  (cost=1293.55..1293.55 rows=10 width=42)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..1293.55 rows=10 width=42)
                                        Hash Key: orders.store_id
                                        ->  Hash Join  (cost=0.00..1293.54 rows=10 width=42)
                                              Hash Cond: (coupons.order_id = orders.order_id)
                                              ->  Seq Scan on coupons  (cost=0.00..431.04 rows=1000 width=37)
                                              ->  Hash  (cost=862.24..862.24 rows=10 width=13)
                                                    ->  Hash Join  (cost=0.00..862.24 rows=10 width=13)
                                                          Hash Cond: (orders.customer_id = surveys.customer_id)
                                                          ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=12)
                                                          ->  Hash  (cost=431.00..431.00 rows=10 width=9)
                                                                ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.00 rows=10 width=9)
                                                                      ->  Seq Scan on surveys  (cost=0.00..431.00 rows=4 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=114.85..114.86 rows=1 width=96)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=114.78..114.83 rows=1 width=96)
                ->  Aggregate  (cost=114.78..114.79 rows=1 width=96)
                      ->  Hash Join  (cost=63.14..114.58 rows=10 width=71)
                            Hash Cond: (orders.store_id = leaflets.store_id)
                            ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=59.24..110.30 rows=10 width=42)
                                  Hash Key: orders.store_id
                                  ->  Hash Join  (cost=59.24..109.76 rows=10 width=42)
                                        Hash Cond: (coupons.order_id = orders.order_id)
                                        ->  Seq Scan on coupons  (cost=0.00..39.00 rows=1000 width=37)
                                        ->  Hash  (cost=58.90..58.90 rows=10 width=13)
                                              ->  Hash Join  (cost=3.88..58.90 rows=10 width=13)
                                                    Hash Cond: (orders.customer_id = surveys.customer_id)
                                                    ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=12)
                                                    ->  Hash  (cost=3.50..3.50 rows=10 width=9)
                                                          ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..3.50 rows=10 width=9)
                                                                ->  Seq Scan on surveys  (cost=0.00..3.10 rows=4 width=9)
                            ->  Hash  (cost=3.40..3.40 rows=14 width=37)
                                  ->  Seq Scan on leaflets  (cost=0.00..3.40 rows=14 width=37)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT max(terms), max(body), max(answers)
        FROM orders JOIN coupons USING (order_id) JOIN leaflets USING (store_id) JOIN surveys USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..1724.56 rows=1 width=24)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1724.56 rows=1 width=24)
                ->  Aggregate  (cost=0.00..1724.56 rows=1 width=24)
                      ->  Hash Join  (cost=0.00..1724.56 rows=10 width=71)
                            Hash Cond: (leaflets.store_id = orders.store_id)
                            ->  Seq Scan on leaflets  (cost=0.00..431.00 rows=14 width=37)
                            ->  Hash  (cost=1293.55..1293.55 rows=10 width=42)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..1293.55 rows=10 width=42)
                                        Hash Key: orders.store_id
                                        ->  Hash Join  (cost=0.00..1293.54 rows=10 width=42)
                                              Hash Cond: (coupons.order_id = orders.order_id)
                                              ->  Seq Scan on coupons  (cost=0.00..431.04 rows=1000 width=37)
                                              ->  Hash  (cost=862.24..862.24 rows=10 width=13)
                                                    ->  Hash Join  (cost=0.00..862.24 rows=10 width=13)
                                                          Hash Cond: (orders.customer_id = surveys.customer_id)
                                                          ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=12)
                                                          ->  Hash  (cost=431.00..431.00 rows=10 width=9)
                                                                ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.00 rows=10 width=9)
                                                                      ->  Seq Scan on surveys  (cost=0.00..431.00 rows=4 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=114.85..114.86 rows=1 width=96)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=114.78..114.83 rows=1 width=96)
                ->  Aggregate  (cost=114.78..114.79 rows=1 width=96)
                      ->  Hash Join  (cost=63.14..114.58 rows=10 width=71)
                            Hash Cond: (orders.store_id = leaflets.store_id)
                            ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=59.24..110.30 rows=10 width=42)
                                  Hash Key: orders.store_id
                                  ->  Hash Join  (cost=59.24..109.76 rows=10 width=42)
                                        Hash Cond: (coupons.order_id = orders.order_id)
                                        ->  Seq Scan on coupons  (cost=0.00..39.00 rows=1000 width=37)
                                        ->  Hash  (cost=58.90..58.90 rows=10 width=13)
                                              ->  Hash Join  (cost=3.88..58.90 rows=10 width=13)
                                                    Hash Cond: (orders.customer_id = surveys.customer_id)
                                                    ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=12)
                                                    ->  Hash  (cost=3.50..3.50 rows=10 width=9)
                                                          ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..3.50 rows=10 width=9)
                                                                ->  Seq Scan on surveys  (cost=0.00..3.10 rows=4 width=9)
                            ->  Hash  (cost=3.40..3.40 rows=14 width=37)
                                  ->  Seq Scan on leaflets  (cost=0.00..3.40 rows=14 width=37)
        Optimizer: Postgres query optimizer
task/solution:
  digest: d21c91633ba79398
  plans:
    - sql: |-
        SELECT max(terms), max(body), max(answers)
        FROM orders JOIN coupons USING (order_id) JOIN leaflets USING (store_id) JOIN surveys USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..1732.07 rows=1 width=24)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1732.07 rows=1 width=24)
                ->  Aggregate  (cost=0.00..1732.07 rows=1 width=24)
                      ->  Hash Join  (cost=0.00..1731.61 rows=1001 width=453)
                            Hash Cond: (surveys.customer_id = orders.customer_id)
                            ->  Seq Scan on surveys  (cost=0.00..431.46 rows=2000 width=391)
                            ->  Hash  (cost=1294.60..1294.60 rows=1001 width=70)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..1294.60 rows=1001 width=70)
                                        Hash Key: orders.customer_id
                                        ->  Hash Join  (cost=0.00..1294.38 rows=1001 width=70)
                                              Hash Cond: (orders.store_id = leaflets.store_id)
                                              ->  Hash Join  (cost=0.00..862.87 rows=1000 width=41)
                                                    Hash Cond: (coupons.order_id = orders.order_id)
                                                    ->  Seq Scan on coupons  (cost=0.00..431.04 rows=1000 width=37)
                                                    ->  Hash  (cost=431.03..431.03 rows=1000 width=12)
                                                          ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=12)
                                              ->  Hash  (cost=431.03..431.03 rows=40 width=37)
                                                    ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.03 rows=40 width=37)
                                                          ->  Seq Scan on leaflets  (cost=0.00..431.00 rows=14 width=37)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=532.47..532.48 rows=1 width=96)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=532.40..532.45 rows=1 width=96)
                ->  Aggregate  (cost=532.40..532.41 rows=1 width=96)
                      ->  Hash Join  (cost=257.75..509.90 rows=1000 width=453)
                            Hash Cond: (orders.store_id = leaflets.store_id)
                            ->  Hash Join  (cost=251.25..454.65 rows=1000 width=424)
                                  Hash Cond: (surveys.customer_id = orders.customer_id)
                                  ->  Seq Scan on surveys  (cost=0.00..138.00 rows=2000 width=391)
                                  ->  Hash  (cost=213.75..213.75 rows=1000 width=41)
                                        ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=73.50..213.75 rows=1000 width=41)
                                              Hash Key: orders.customer_id
                                              ->  Hash Join  (cost=73.50..153.75 rows=1000 width=41)
                                                    Hash Cond: (coupons.order_id = orders.order_id)
                                                    ->  Seq Scan on coupons  (cost=0.00..39.00 rows=1000 width=37)
                                                    ->  Hash  (cost=36.00..36.00 rows=1000 width=12)
                                                          ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=12)
                            ->  Hash  (cost=5.00..5.00 rows=40 width=37)
                                  ->  Broadcast Motion 3:3  (slice2; segments: 3)  (cost=0.00..5.00 rows=40 width=37)
                                        ->  Seq Scan on leaflets  (cost=0.00..3.40 rows=14 width=37)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: a5b6c7118bbfc390
  plans:
    - sql: SELECT count(*) FROM surveys
      gporca: |-
        Aggregate  (cost=0.00..431.00 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.00 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.00 rows=1 width=8)
                      ->  Seq Scan on surveys  (cost=0.00..431.00 rows=4 width=1)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=3.19..3.20 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=3.12..3.17 rows=1 width=8)
                ->  Aggregate  (cost=3.12..3.13 rows=1 width=8)
                      ->  Seq Scan on surveys  (cost=0.00..3.10 rows=4 width=0)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT max(terms), max(body), max(answers)
        FROM orders JOIN coupons USING (order_id) JOIN leaflets USING (store_id) JOIN surveys USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..1732.07 rows=1 width=24)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1732.07 rows=1 width=24)
                ->  Aggregate  (cost=0.00..1732.07 rows=1 width=24)
                      ->  Hash Join  (cost=0.00..1731.61 rows=1001 width=453)
                            Hash Cond: (surveys.customer_id = orders.customer_id)
                            ->  Seq Scan on surveys  (cost=0.00..431.46 rows=2000 width=391)
                            ->  Hash  (cost=1294.60..1294.60 rows=1001 width=70)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..1294.60 rows=1001 width=70)
                                        Hash Key: orders.customer_id
                                        ->  Hash Join  (cost=0.00..1294.38 rows=1001 width=70)
                                              Hash Cond: (orders.store_id = leaflets.store_id)
                                              ->  Hash Join  (cost=0.00..862.87 rows=1000 width=41)
                                                    Hash Cond: (coupons.order_id = orders.order_id)
                                                    ->  Seq Scan on coupons  (cost=0.00..431.04 rows=1000 width=37)
                                                    ->  Hash  (cost=431.03..431.03 rows=1000 width=12)
                                                          ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=12)
                                              ->  Hash  (cost=431.03..431.03 rows=40 width=37)
                                                    ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.03 rows=40 width=37)
                                                          ->  Seq Scan on leaflets  (cost=0.00..431.00 rows=14 width=37)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=532.47..532.48 rows=1 width=96)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=532.40..532.45 rows=1 width=96)
                ->  Aggregate  (cost=532.40..532.41 rows=1 width=96)
                      ->  Hash Join  (cost=257.75..509.90 rows=1000 width=453)
                            Hash Cond: (orders.store_id = leaflets.store_id)
                            ->  Hash Join  (cost=251.25..454.65 rows=1000 width=424)
                                  Hash Cond: (surveys.customer_id = orders.customer_id)
                                  ->  Seq Scan on surveys  (cost=0.00..138.00 rows=2000 width=391)
                                  ->  Hash  (cost=213.75..213.75 rows=1000 width=41)
                                        ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=73.50..213.75 rows=1000 width=41)
                                              Hash Key: orders.customer_id
                                              ->  Hash Join  (cost=73.50..153.75 rows=1000 width=41)
                                                    Hash Cond: (coupons.order_id = orders.order_id)
                                                    ->  Seq Scan on coupons  (cost=0.00..39.00 rows=1000 width=37)
                                                    ->  Hash  (cost=36.00..36.00 rows=1000 width=12)
                                                          ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=12)
                            ->  Hash  (cost=5.00..5.00 rows=40 width=37)
                                  ->  Broadcast Motion 3:3  (slice2; segments: 3)  (cost=0.00..5.00 rows=40 width=37)
                                        ->  Seq Scan on leaflets  (cost=0.00..3.40 rows=14 width=37)
        Optimizer: Postgres query optimizer
