one-side:
  digest: e0b0fa0d51c5681f
  plans:
    - sql: |-
        SELECT c.name, o.total
        FROM orders o JOIN customers c ON c.customer_id = o.customer_id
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
                Hash Cond: (o.customer_id = c.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                      Hash Key: o.customer_id
                      ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=27.00..27.00 rows=400 width=17)
                      ->  Seq Scan on customers c  (cost=0.00..27.00 rows=400 width=17)
        Optimizer: Postgres query optimizer
both-sides:
  digest: cd2db5949427e938
  plans:
    - sql: |-
        SELECT o.total, v.seconds
        FROM orders o JOIN visits v ON v.customer_id = o.customer_id
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.12 rows=9046 width=10)
          ->  Hash Join  (cost=0.00..862.78 rows=3016 width=10)
                Hash Cond: (orders.customer_id = visits.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.08..431.08 rows=1200 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.08 rows=1200 width=8)
                            Hash Key: visits.customer_id
                            ->  Seq Scan on visits  (cost=0.00..431.03 rows=1200 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=133.50..359.27 rows=9053 width=10)
          ->  Hash Join  (cost=133.50..359.27 rows=3018 width=10)
                Hash Cond: (v.customer_id = o.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..114.00 rows=1200 width=8)
                      Hash Key: v.customer_id
                      ->  Seq Scan on visits v  (cost=0.00..42.00 rows=1200 width=8)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
again:
  digest: 7ce1518547763252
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
aggregation:
  digest: 2e4eacc0bbf2bd3e
  plans:
    - sql: SELECT status, count(*), sum(total) FROM orders GROUP BY status
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..431.18 rows=2 width=21)
          ->  GroupAggregate  (cost=0.00..431.18 rows=1 width=21)
                Group Key: status
                ->  Sort  (cost=0.00..431.18 rows=1 width=21)
                      Sort Key: status
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.18 rows=1 width=21)
                            Hash Key: status
                            ->  Result  (cost=0.00..431.18 rows=1 width=21)
                                  ->  HashAggregate  (cost=0.00..431.18 rows=1 width=21)
                                        Group Key: status
                                        ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=11)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=58.58..58.60 rows=2 width=72)
          ->  HashAggregate  (cost=58.58..58.60 rows=1 width=72)
                Group Key: orders.status
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=58.50..58.54 rows=1 width=72)
                      Hash Key: orders.status
                      ->  HashAggregate  (cost=58.50..58.50 rows=1 width=72)
                            Group Key: orders.status
                            ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=11)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 4db1c4cf206ae8c0
  plans:
    - sql: SELECT o.total, v.seconds FROM orders o JOIN visits v USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.12 rows=9046 width=10)
          ->  Hash Join  (cost=0.00..862.78 rows=3016 width=10)
                Hash Cond: (orders.customer_id = visits.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.08..431.08 rows=1200 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.08 rows=1200 width=8)
                            Hash Key: visits.customer_id
                            ->  Seq Scan on visits  (cost=0.00..431.03 rows=1200 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=133.50..359.27 rows=9053 width=10)
          ->  Hash Join  (cost=133.50..359.27 rows=3018 width=10)
                Hash Cond: (v.customer_id = o.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..114.00 rows=1200 width=8)
                      Hash Key: v.customer_id
                      ->  Seq Scan on visits v  (cost=0.00..42.00 rows=1200 width=8)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT o.total, i.quantity FROM orders o JOIN items i USING (order_id)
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
                Hash Cond: (i.order_id = o.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT o.total, v.seconds FROM orders o JOIN visits v USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.12 rows=9046 width=10)
          ->  Hash Join  (cost=0.00..862.78 rows=3016 width=10)
                Hash Cond: (orders.customer_id = visits.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.08..431.08 rows=1200 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.08 rows=1200 width=8)
                            Hash Key: visits.customer_id
                            ->  Seq Scan on visits  (cost=0.00..431.03 rows=1200 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=133.50..359.27 rows=9053 width=10)
          ->  Hash Join  (cost=133.50..359.27 rows=3018 width=10)
                Hash Cond: (v.customer_id = o.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..114.00 rows=1200 width=8)
                      Hash Key: v.customer_id
                      ->  Seq Scan on visits v  (cost=0.00..42.00 rows=1200 width=8)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
task/solution:
  digest: ca44ed1f3398a14a
  plans:
    - sql: SELECT o.total, i.quantity FROM orders o JOIN items i USING (order_id)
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
                Hash Cond: (i.order_id = o.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT o.total, v.seconds FROM orders o JOIN visits v USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..863.09 rows=9046 width=10)
          ->  Hash Join  (cost=0.00..862.75 rows=3016 width=10)
                Hash Cond: (orders.customer_id = visits.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.03..431.03 rows=1200 width=8)
                      ->  Seq Scan on visits  (cost=0.00..431.03 rows=1200 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=133.50..287.27 rows=9053 width=10)
          ->  Hash Join  (cost=133.50..287.27 rows=3018 width=10)
                Hash Cond: (v.customer_id = o.customer_id)
                ->  Seq Scan on visits v  (cost=0.00..42.00 rows=1200 width=8)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 49951f7ecbba5998
  plans:
    - sql: INSERT INTO new_visits SELECT * FROM visits
      gporca: |-
        Insert  (cost=0.00..506.12 rows=1200 width=12)
          ->  Result  (cost=0.00..431.12 rows=1200 width=16)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.10 rows=1200 width=12)
                      Hash Key: visits.customer_id
                      ->  Seq Scan on visits  (cost=0.00..431.03 rows=1200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Insert on new_visits  (cost=0.00..42.00 rows=1200 width=12)
          ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..42.00 rows=1200 width=12)
                Hash Key: visits.customer_id
                ->  Seq Scan on visits  (cost=0.00..42.00 rows=1200 width=12)
        Optimizer: Postgres query optimizer
    - sql: SELECT o.total, i.quantity FROM orders o JOIN items i USING (order_id)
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
                Hash Cond: (i.order_id = o.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: SELECT o.total, v.seconds FROM orders o JOIN visits v USING (customer_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..863.09 rows=9046 width=10)
          ->  Hash Join  (cost=0.00..862.75 rows=3016 width=10)
                Hash Cond: (orders.customer_id = visits.customer_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                      Hash Key: orders.customer_id
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                ->  Hash  (cost=431.03..431.03 rows=1200 width=8)
                      ->  Seq Scan on visits  (cost=0.00..431.03 rows=1200 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=133.50..287.27 rows=9053 width=10)
          ->  Hash Join  (cost=133.50..287.27 rows=3018 width=10)
                Hash Cond: (v.customer_id = o.customer_id)
                ->  Seq Scan on visits v  (cost=0.00..42.00 rows=1200 width=8)
                ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                            Hash Key: o.customer_id
                            ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
