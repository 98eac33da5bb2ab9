three-sums:
  digest: f01b725db103c199
  plans:
    - sql: SELECT sum(total) FROM orders
      gporca: |-
        Aggregate  (cost=0.00..431.04 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.04 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.04 rows=1 width=8)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=6)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=43.57..43.58 rows=1 width=32)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=43.50..43.55 rows=1 width=32)
                ->  Aggregate  (cost=43.50..43.51 rows=1 width=32)
                      ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=6)
        Optimizer: Postgres query optimizer
wide-rows:
  digest: 26ea3317682b04a9
  plans:
    - sql: SELECT sum(total) FROM orders
      gporca: |-
        Aggregate  (cost=0.00..431.04 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.04 rows=1 width=8)
                ->  Aggregate  (cost=0.00..431.04 rows=1 width=8)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=6)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=43.57..43.58 rows=1 width=32)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=43.50..43.55 rows=1 width=32)
                ->  Aggregate  (cost=43.50..43.51 rows=1 width=32)
                      ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=6)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM customers
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..432.89 rows=1200 width=347)
          ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=347)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..27.00 rows=1200 width=347)
          ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=347)
        Optimizer: Postgres query optimizer
columns:
  digest: ff1f71fd1c148f73
  plans:
    - sql: SELECT * FROM customers
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..432.89 rows=1200 width=347)
          ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=347)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..27.00 rows=1200 width=347)
          ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=347)
        Optimizer: Postgres query optimizer
    - sql: SELECT customer_id, name FROM customers
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.17 rows=1200 width=17)
          ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=17)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..27.00 rows=1200 width=17)
          ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=17)
        Optimizer: Postgres query optimizer
early-filter:
  digest: 9c5eac0cdd7fd8f9
  plans:
    - sql: |-
        SELECT *
        FROM (SELECT name, status, total FROM orders JOIN customers USING (customer_id)) joined
        WHERE status = 'open'
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.31 rows=272 width=24)
          ->  Hash Join  (cost=0.00..862.29 rows=91 width=24)
                Hash Cond: (customers.customer_id = orders.customer_id)
                ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=17)
                ->  Hash  (cost=431.07..431.07 rows=91 width=15)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.07 rows=91 width=15)
                            Hash Key: orders.customer_id
                            ->  Seq Scan on orders  (cost=0.00..431.06 rows=91 width=15)
                                  Filter: (status = 'open'::text)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=52.34..89.14 rows=272 width=24)
          ->  Hash Join  (cost=52.34..89.14 rows=91 width=24)
                Hash Cond: (customers.customer_id = orders.customer_id)
                ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=17)
                ->  Hash  (cost=48.94..48.94 rows=91 width=15)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..48.94 rows=91 width=15)
                            Hash Key: orders.customer_id
                            ->  Seq Scan on orders  (cost=0.00..43.50 rows=91 width=15)
                                  Filter: (status = 'open'::text)
        Optimizer: Postgres query optimizer
direct-dispatch:
  digest: d54b9387f8d176f7
  plans:
    - sql: SELECT * FROM orders WHERE customer_id = 42
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.06 rows=3 width=23)
          ->  Seq Scan on orders  (cost=0.00..431.06 rows=1 width=23)
                Filter: (customer_id = 42)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..43.50 rows=3 width=23)
          ->  Seq Scan on orders  (cost=0.00..43.50 rows=1 width=23)
                Filter: (customer_id = 42)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM orders WHERE order_id = 42
      gporca: |-
        Gather Motion 1:1  (slice1; segments: 1)  (cost=0.00..431.06 rows=1 width=23)
          ->  Seq Scan on orders  (cost=0.00..431.06 rows=1 width=23)
                Filter: (order_id = 42)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 1:1  (slice1; segments: 1)  (cost=0.00..43.50 rows=1 width=23)
          ->  Seq Scan on orders  (cost=0.00..43.50 rows=1 width=23)
                Filter: (order_id = 42)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 88279b3d42e36b68
  plans:
    - sql: |-
        SELECT order_id, total
        FROM (SELECT order_id, total, row_number() OVER (ORDER BY total DESC, order_id) AS place
              FROM orders) ranked
        WHERE place <= 5
        ORDER BY place
      gporca: |-
        Result  (cost=0.00..432.72 rows=400 width=12)
          ->  Sort  (cost=0.00..432.72 rows=400 width=12)
                Sort Key: (row_number() OVER (?))
                ->  Result  (cost=0.00..431.88 rows=400 width=20)
                      Filter: ((row_number() OVER (?)) <= 5)
                      ->  WindowAgg  (cost=0.00..431.78 rows=1000 width=20)
                            Order By: total, order_id
                            ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.72 rows=3000 width=10)
                                  Merge Key: total, order_id
                                  ->  Sort  (cost=0.00..431.61 rows=1000 width=10)
                                        Sort Key: total, order_id
                                        ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Sort  (cost=356.59..359.09 rows=1000 width=18)
          Sort Key: ranked.place
          ->  Subquery Scan on ranked  (cost=209.26..306.76 rows=1000 width=18)
                Filter: (ranked.place <= 5)
                ->  WindowAgg  (cost=209.26..269.26 rows=3000 width=10)
                      Order By: orders.total, orders.order_id
                      ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=209.26..216.76 rows=3000 width=10)
                            Merge Key: orders.total, orders.order_id
                            ->  Sort  (cost=209.26..216.76 rows=1000 width=10)
                                  Sort Key: orders.total, orders.order_id
                                  ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
task/solution:
  digest: 7127cc6f6fcbf309
  plans:
    - sql: |-
        SELECT order_id, total
        FROM orders
        ORDER BY total DESC, order_id
        LIMIT 5
      gporca: |-
        Limit  (cost=0.00..431.61 rows=2 width=10)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.61 rows=5 width=10)
                Merge Key: total, order_id
                ->  Limit  (cost=0.00..431.61 rows=2 width=10)
                      ->  Sort  (cost=0.00..431.61 rows=1000 width=10)
                            Sort Key: total, order_id
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Limit  (cost=85.83..85.94 rows=5 width=10)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=85.83..85.94 rows=5 width=10)
                Merge Key: total, order_id
                ->  Limit  (cost=85.83..85.84 rows=2 width=10)
                      ->  Sort  (cost=85.83..93.33 rows=1000 width=10)
                            Sort Key: total, order_id
                            ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 0f08c55124ffcb57
  plans:
    - sql: SELECT o.order_id AS id, o.total FROM orders o ORDER BY -o.total, 1 FETCH FIRST 5 ROWS ONLY
      gporca: |-
        Result  (cost=0.00..432.20 rows=2 width=12)
          ->  Limit  (cost=0.00..432.20 rows=2 width=12)
                ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..432.20 rows=5 width=20)
                      Merge Key: ((- total)), order_id
                      ->  Limit  (cost=0.00..432.20 rows=2 width=20)
                            ->  Sort  (cost=0.00..432.20 rows=1000 width=20)
                                  Sort Key: ((- total)), order_id
                                  ->  Result  (cost=0.00..431.07 rows=1000 width=20)
                                        ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Limit  (cost=93.33..93.44 rows=5 width=10)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=93.33..93.44 rows=5 width=10)
                Merge Key: ((- total)), order_id
                ->  Limit  (cost=93.33..93.34 rows=2 width=10)
                      ->  Sort  (cost=93.33..100.83 rows=1000 width=10)
                            Sort Key: ((- total)), order_id
                            ->  Seq Scan on orders o  (cost=0.00..43.50 rows=1000 width=10)
        Optimizer: Postgres query optimizer
