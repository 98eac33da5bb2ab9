small-side:
  digest: 9a5f5d274a67e36f
  plans:
    - sql: |-
        SELECT o.order_id, o.status, o.total, s.city
        FROM orders o JOIN stores s ON s.store_id = o.store_id
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.59 rows=3000 width=22)
          ->  Hash Join  (cost=0.00..862.34 rows=1000 width=22)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=19)
                ->  Hash  (cost=431.01..431.01 rows=30 width=11)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.01 rows=30 width=11)
                            ->  Seq Scan on stores  (cost=0.00..431.00 rows=10 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=5.62..90.38 rows=3000 width=22)
          ->  Hash Join  (cost=5.62..90.38 rows=1000 width=22)
                Hash Cond: (o.store_id = s.store_id)
                ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=19)
                ->  Hash  (cost=4.50..4.50 rows=30 width=11)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..4.50 rows=30 width=11)
                            ->  Seq Scan on stores s  (cost=0.00..3.30 rows=10 width=11)
        Optimizer: Postgres query optimizer
after-filter:
  digest: f82286bc5200ecbf
  plans:
    - sql: SELECT name, total FROM orders JOIN customers USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.83 rows=3000 width=19)
          ->  Hash Join  (cost=0.00..862.62 rows=1000 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.08..431.08 rows=400 width=17)
                      ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=17)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=42.00..179.25 rows=3000 width=19)
          ->  Hash Join  (cost=42.00..179.25 rows=1000 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=27.00..27.00 rows=400 width=17)
                      ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=17)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT name, total FROM orders JOIN customers USING (customer_id)
        WHERE tier = 'gold'
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.34 rows=33 width=19)
          ->  Hash Join  (cost=0.00..862.33 rows=11 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.10..431.10 rows=12 width=17)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.10 rows=12 width=17)
                            ->  Seq Scan on customers  (cost=0.00..431.10 rows=4 width=17)
                                  Filter: (tier = 'gold'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=30.93..85.98 rows=30 width=19)
          ->  Hash Join  (cost=30.93..85.98 rows=10 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=30.48..30.48 rows=12 width=17)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.48 rows=12 width=17)
                            ->  Seq Scan on customers  (cost=0.00..30.00 rows=4 width=17)
                                  Filter: (tier = 'gold'::text)
        Optimizer: Postgres query optimizer
wrong-estimate:
  digest: b38b688aadf4fc89
  plans:
    - sql: |-
        SELECT o.total, p.history
        FROM orders o JOIN profiles p USING (customer_id)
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
  digest: cde5e585dc912543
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
task/solution:
  digest: 68dcbbb68204ee7b
  plans:
    - sql: SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..866.68 rows=3000 width=201)
          ->  Hash Join  (cost=0.00..864.43 rows=1000 width=201)
                Hash Cond: (profiles.customer_id = orders.customer_id)
                ->  Seq Scan on profiles  (cost=0.00..431.21 rows=1667 width=199)
                ->  Hash  (cost=431.08..431.08 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                            Hash Key: orders.customer_id
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=133.50..279.00 rows=3000 width=201)
          ->  Hash Join  (cost=133.50..279.00 rows=1000 width=201)
                Hash Cond: (p.customer_id = o.customer_id)
                ->  Seq Scan on profiles p  (cost=0.00..86.00 rows=1667 width=199)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 649e21ef2eb5ffc6
  plans:
    - sql: SELECT o.total, p.history FROM orders o JOIN profiles p USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..866.68 rows=3000 width=201)
          ->  Hash Join  (cost=0.00..864.43 rows=1000 width=201)
                Hash Cond: (profiles.customer_id = orders.customer_id)
                ->  Seq Scan on profiles  (cost=0.00..431.21 rows=1667 width=199)
                ->  Hash  (cost=431.08..431.08 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                            Hash Key: orders.customer_id
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=133.50..279.00 rows=3000 width=201)
          ->  Hash Join  (cost=133.50..279.00 rows=1000 width=201)
                Hash Cond: (p.customer_id = o.customer_id)
                ->  Seq Scan on profiles p  (cost=0.00..86.00 rows=1667 width=199)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
