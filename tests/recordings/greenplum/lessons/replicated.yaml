no-motion:
  digest: 1541b44b1cd7580d
  plans:
    - sql: SELECT total, city FROM orders JOIN stores USING (store_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.44 rows=3000 width=13)
          ->  Hash Join  (cost=0.00..862.29 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.01..431.01 rows=30 width=11)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.01 rows=30 width=11)
                            ->  Seq Scan on stores  (cost=0.00..431.00 rows=10 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=5.62..90.38 rows=3000 width=13)
          ->  Hash Join  (cost=5.62..90.38 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=4.50..4.50 rows=30 width=11)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..4.50 rows=30 width=11)
                            ->  Seq Scan on stores  (cost=0.00..3.30 rows=10 width=11)
        Optimizer: Postgres query optimizer
    - sql: SELECT total, city FROM orders JOIN stores_everywhere USING (store_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.43 rows=3000 width=13)
          ->  Hash Join  (cost=0.00..862.28 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores_everywhere.store_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.00..431.00 rows=30 width=11)
                      ->  Seq Scan on stores_everywhere  (cost=0.00..431.00 rows=30 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=1.68..78.92 rows=3000 width=13)
          ->  Hash Join  (cost=1.68..78.92 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores_everywhere.store_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=1.30..1.30 rows=10 width=11)
                      ->  Seq Scan on stores_everywhere  (cost=0.00..1.30 rows=30 width=11)
        Optimizer: Postgres query optimizer
writes:
  digest: cc6483d60f35c9af
  plans:
    - sql: |-
        INSERT INTO customers_everywhere
        SELECT * FROM customers WHERE customer_id <= 100
      gporca: |-
        Insert  (cost=0.00..443.80 rows=101 width=347)
          ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.18 rows=101 width=32)
                ->  Result  (cost=0.00..431.12 rows=34 width=32)
                      ->  Seq Scan on customers  (cost=0.00..431.12 rows=34 width=347)
                            Filter: (customer_id <= 100)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Insert on customers_everywhere  (cost=0.00..30.00 rows=34 width=347)
          ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.00 rows=34 width=347)
                ->  Seq Scan on customers  (cost=0.00..30.00 rows=34 width=347)
                      Filter: (customer_id <= 100)
        Optimizer: Postgres query optimizer
    - sql: SELECT count(*) FROM customers_everywhere
      gporca: |-
        Aggregate  (cost=0.00..431.02 rows=1 width=8)
          ->  Gather Motion 1:1  (slice1; segments: 1)  (cost=0.00..431.02 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.02 rows=1 width=8)
                      ->  Seq Scan on customers_everywhere  (cost=0.00..431.02 rows=100 width=1)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 1:1  (slice1; segments: 1)  (cost=3.25..3.26 rows=1 width=8)
          ->  Aggregate  (cost=3.25..3.26 rows=1 width=8)
                ->  Seq Scan on customers_everywhere  (cost=0.00..3.00 rows=100 width=0)
        Optimizer: Postgres query optimizer
branch:
  digest: 7a38668cfd554655
  plans:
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
preserved:
  digest: 11bd26e10c8634f5
  plans:
    - sql: |-
        SELECT s.city, o.total
        FROM stores_everywhere s LEFT JOIN orders o USING (store_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.60 rows=3028 width=13)
          ->  Hash Left Join  (cost=0.00..862.46 rows=1010 width=13)
                Hash Cond: (stores_everywhere.store_id = orders.store_id)
                ->  Result  (cost=0.00..431.00 rows=10 width=11)
                      ->  Seq Scan on stores_everywhere  (cost=0.00..431.00 rows=30 width=11)
                ->  Hash  (cost=431.08..431.08 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                            Hash Key: orders.store_id
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Hash Right Join  (cost=1.68..138.93 rows=3000 width=13)
          Hash Cond: (o.store_id = s.store_id)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..96.00 rows=3000 width=10)
                ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
          ->  Hash  (cost=1.30..1.30 rows=10 width=11)
                ->  Gather Motion 1:1  (slice2; segments: 1)  (cost=1.30..1.30 rows=30 width=11)
                      ->  Seq Scan on stores_everywhere s  (cost=0.00..1.30 rows=30 width=11)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 21401404bef59352
  plans:
    - sql: SELECT total, quantity FROM orders JOIN items USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..863.10 rows=6000 width=10)
          ->  Hash Join  (cost=0.00..862.88 rows=2000 width=10)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=431.03..431.03 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=73.50..225.00 rows=6000 width=10)
          ->  Hash Join  (cost=73.50..225.00 rows=2000 width=10)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT total, name FROM orders JOIN customers USING (customer_id) WHERE tier = 'gold'
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.53 rows=33 width=19)
          ->  Hash Join  (cost=0.00..862.52 rows=11 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.29..431.29 rows=12 width=17)
                      ->  Seq Scan on customers  (cost=0.00..431.29 rows=12 width=17)
                            Filter: (tier = 'gold'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=29.15..76.70 rows=30 width=19)
          ->  Hash Join  (cost=29.15..76.70 rows=10 width=19)
                Hash Cond: (orders.customer_id = customers.customer_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=29.00..29.00 rows=4 width=17)
                      ->  Seq Scan on customers  (cost=0.00..29.00 rows=12 width=17)
                            Filter: (tier = 'gold'::text)
        Optimizer: Postgres query optimizer
    - sql: SELECT total, city FROM orders JOIN stores USING (store_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.43 rows=3000 width=13)
          ->  Hash Join  (cost=0.00..862.28 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.00..431.00 rows=30 width=11)
                      ->  Seq Scan on stores  (cost=0.00..431.00 rows=30 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=1.68..78.92 rows=3000 width=13)
          ->  Hash Join  (cost=1.68..78.92 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=1.30..1.30 rows=10 width=11)
                      ->  Seq Scan on stores  (cost=0.00..1.30 rows=30 width=11)
        Optimizer: Postgres query optimizer
task/solution:
  digest: dce5b69b15e3223e
  plans:
    - sql: SELECT total, quantity FROM orders JOIN items USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..863.10 rows=6000 width=10)
          ->  Hash Join  (cost=0.00..862.88 rows=2000 width=10)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=431.03..431.03 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=73.50..225.00 rows=6000 width=10)
          ->  Hash Join  (cost=73.50..225.00 rows=2000 width=10)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT total, name FROM orders JOIN customers USING (customer_id) WHERE tier = 'gold'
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
    - sql: SELECT total, city FROM orders JOIN stores USING (store_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.43 rows=3000 width=13)
          ->  Hash Join  (cost=0.00..862.28 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.00..431.00 rows=30 width=11)
                      ->  Seq Scan on stores  (cost=0.00..431.00 rows=30 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=1.68..78.92 rows=3000 width=13)
          ->  Hash Join  (cost=1.68..78.92 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=1.30..1.30 rows=10 width=11)
                      ->  Seq Scan on stores  (cost=0.00..1.30 rows=30 width=11)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 855de039853aaa30
  plans:
    - sql: SELECT total, quantity FROM orders JOIN items USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..863.10 rows=6000 width=10)
          ->  Hash Join  (cost=0.00..862.88 rows=2000 width=10)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=431.03..431.03 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=73.50..225.00 rows=6000 width=10)
          ->  Hash Join  (cost=73.50..225.00 rows=2000 width=10)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT total, name FROM orders JOIN customers USING (customer_id) WHERE tier = 'gold'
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
    - sql: SELECT total, city FROM orders JOIN stores USING (store_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.43 rows=3000 width=13)
          ->  Hash Join  (cost=0.00..862.28 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.00..431.00 rows=30 width=11)
                      ->  Seq Scan on stores  (cost=0.00..431.00 rows=30 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=1.68..78.92 rows=3000 width=13)
          ->  Hash Join  (cost=1.68..78.92 rows=1000 width=13)
                Hash Cond: (orders.store_id = stores.store_id)
                ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=1.30..1.30 rows=10 width=11)
                      ->  Seq Scan on stores  (cost=0.00..1.30 rows=30 width=11)
        Optimizer: Postgres query optimizer
