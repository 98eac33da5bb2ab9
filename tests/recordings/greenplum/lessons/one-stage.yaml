grouping:
  digest: 99f4dc7594683a15
  plans:
    - sql: SELECT order_id, sum(quantity) FROM orders JOIN items USING (order_id) GROUP BY order_id
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..863.10 rows=3000 width=12)
          ->  HashAggregate  (cost=0.00..862.97 rows=1000 width=12)
                Group Key: orders.order_id
                ->  Hash Join  (cost=0.00..862.72 rows=2000 width=8)
                      Hash Cond: (items.order_id = orders.order_id)
                      ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                      ->  Hash  (cost=431.03..431.03 rows=1000 width=4)
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=255.00..285.00 rows=3000 width=12)
          ->  HashAggregate  (cost=255.00..285.00 rows=1000 width=12)
                Group Key: orders.order_id
                ->  Hash Join  (cost=73.50..225.00 rows=2000 width=8)
                      Hash Cond: (items.order_id = orders.order_id)
                      ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                      ->  Hash  (cost=36.00..36.00 rows=1000 width=4)
                            ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
    - sql: SELECT customer_id, sum(quantity) FROM orders JOIN items USING (order_id) GROUP BY customer_id
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..863.16 rows=1103 width=12)
          ->  HashAggregate  (cost=0.00..863.11 rows=368 width=12)
                Group Key: orders.customer_id
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..862.87 rows=2000 width=8)
                      Hash Key: orders.customer_id
                      ->  Hash Join  (cost=0.00..862.81 rows=2000 width=8)
                            Hash Cond: (items.order_id = orders.order_id)
                            ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                            ->  Hash  (cost=431.03..431.03 rows=1000 width=8)
                                  ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=293.60..304.63 rows=1103 width=12)
          ->  HashAggregate  (cost=293.60..304.63 rows=368 width=12)
                Group Key: orders.customer_id
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=255.00..277.06 rows=368 width=12)
                      Hash Key: orders.customer_id
                      ->  HashAggregate  (cost=255.00..255.00 rows=368 width=12)
                            Group Key: orders.customer_id
                            ->  Hash Join  (cost=73.50..225.00 rows=2000 width=8)
                                  Hash Cond: (items.order_id = orders.order_id)
                                  ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=8)
                                        ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=8)
        Optimizer: Postgres query optimizer
slices:
  digest: cd7915da44ac9023
  plans:
    - sql: |-
        SELECT customer_id, sum(quantity)
        FROM orders JOIN items USING (order_id)
        GROUP BY customer_id
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..863.16 rows=1103 width=12)
          ->  HashAggregate  (cost=0.00..863.11 rows=368 width=12)
                Group Key: orders.customer_id
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..862.87 rows=2000 width=8)
                      Hash Key: orders.customer_id
                      ->  Hash Join  (cost=0.00..862.81 rows=2000 width=8)
                            Hash Cond: (items.order_id = orders.order_id)
                            ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                            ->  Hash  (cost=431.03..431.03 rows=1000 width=8)
                                  ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=293.60..304.63 rows=1103 width=12)
          ->  HashAggregate  (cost=293.60..304.63 rows=368 width=12)
                Group Key: orders.customer_id
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=255.00..277.06 rows=368 width=12)
                      Hash Key: orders.customer_id
                      ->  HashAggregate  (cost=255.00..255.00 rows=368 width=12)
                            Group Key: orders.customer_id
                            ->  Hash Join  (cost=73.50..225.00 rows=2000 width=8)
                                  Hash Cond: (items.order_id = orders.order_id)
                                  ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=8)
                                        ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=8)
        Optimizer: Postgres query optimizer
sorting:
  digest: d2e14512bf065dc0
  plans:
    - sql: |-
        SELECT order_id, total, quantity
        FROM orders JOIN items USING (order_id)
        ORDER BY total DESC
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..864.96 rows=6000 width=14)
          Merge Key: orders.total
          ->  Sort  (cost=0.00..864.65 rows=2000 width=14)
                Sort Key: orders.total
                ->  Hash Join  (cost=0.00..862.91 rows=2000 width=14)
                      Hash Cond: (items.order_id = orders.order_id)
                      ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                      ->  Hash  (cost=431.03..431.03 rows=1000 width=10)
                            ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=601.52..616.52 rows=6000 width=14)
          Merge Key: orders.total
          ->  Sort  (cost=601.52..616.52 rows=2000 width=14)
                Sort Key: orders.total
                ->  Hash Join  (cost=73.50..225.00 rows=2000 width=14)
                      Hash Cond: (items.order_id = orders.order_id)
                      ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                      ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                            ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
window:
  digest: 6253f5343f1f113a
  plans:
    - sql: |-
        SELECT order_id, rank() OVER (PARTITION BY status ORDER BY quantity)
        FROM orders JOIN items USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..864.87 rows=6000 width=12)
          ->  Result  (cost=0.00..864.60 rows=2000 width=12)
                ->  WindowAgg  (cost=0.00..864.60 rows=2000 width=12)
                      Partition By: orders.status
                      Order By: items.quantity
                      ->  Sort  (cost=0.00..864.57 rows=2000 width=13)
                            Sort Key: orders.status, items.quantity
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..862.96 rows=2000 width=13)
                                  Hash Key: orders.status
                                  ->  Hash Join  (cost=0.00..862.87 rows=2000 width=13)
                                        Hash Cond: (items.order_id = orders.order_id)
                                        ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                                        ->  Hash  (cost=431.03..431.03 rows=1000 width=9)
                                              ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=721.52..841.52 rows=6000 width=13)
          ->  WindowAgg  (cost=721.52..841.52 rows=2000 width=13)
                Partition By: orders.status
                Order By: items.quantity
                ->  Sort  (cost=721.52..736.52 rows=2000 width=13)
                      Sort Key: orders.status, items.quantity
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=73.50..345.00 rows=2000 width=13)
                            Hash Key: orders.status
                            ->  Hash Join  (cost=73.50..225.00 rows=2000 width=13)
                                  Hash Cond: (items.order_id = orders.order_id)
                                  ->  Seq Scan on items  (cost=0.00..69.00 rows=2000 width=8)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=9)
                                        ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=9)
        Optimizer: Postgres query optimizer
frequent-key:
  digest: ee56a29b2db5780f
  plans:
    - sql: SELECT count(*) FROM logins JOIN clicks USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..862.43 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.43 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.43 rows=1 width=8)
                      ->  Hash Join  (cost=0.00..862.43 rows=1052 width=1)
                            Hash Cond: (logins.customer_id = clicks.customer_id)
                            ->  Seq Scan on logins  (cost=0.00..431.02 rows=1000 width=4)
                            ->  Hash  (cost=431.02..431.02 rows=1000 width=4)
                                  ->  Seq Scan on clicks  (cost=0.00..431.02 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=996.44..996.45 rows=1 width=8)
          ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=996.38..996.43 rows=1 width=8)
                ->  Aggregate  (cost=996.38..996.39 rows=1 width=8)
                      ->  Hash Join  (cost=73.50..933.00 rows=8451 width=0)
                            Hash Cond: (logins.customer_id = clicks.customer_id)
                            ->  Seq Scan on logins  (cost=0.00..36.00 rows=1000 width=4)
                            ->  Hash  (cost=36.00..36.00 rows=1000 width=4)
                                  ->  Seq Scan on clicks  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
task/starter:
  digest: c28d6d11538f5a3f
  plans:
    - sql: |-
        SELECT device, count(*) FILTER (WHERE customer_id <> 0) AS clicks
        FROM logins JOIN clicks USING (customer_id)
        GROUP BY device
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=1123.28..1123.32 rows=4 width=12)
          ->  HashAggregate  (cost=1123.28..1123.32 rows=2 width=12)
                Group Key: logins.device
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=1123.13..1123.21 rows=2 width=12)
                      Hash Key: logins.device
                      ->  HashAggregate  (cost=1123.13..1123.13 rows=2 width=12)
                            Group Key: logins.device
                            ->  Hash Join  (cost=73.50..933.00 rows=8451 width=8)
                                  Hash Cond: (logins.customer_id = clicks.customer_id)
                                  ->  Seq Scan on logins  (cost=0.00..36.00 rows=1000 width=8)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=4)
                                        ->  Seq Scan on clicks  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=1123.28..1123.32 rows=4 width=12)
          ->  HashAggregate  (cost=1123.28..1123.32 rows=2 width=12)
                Group Key: logins.device
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=1123.13..1123.21 rows=2 width=12)
                      Hash Key: logins.device
                      ->  HashAggregate  (cost=1123.13..1123.13 rows=2 width=12)
                            Group Key: logins.device
                            ->  Hash Join  (cost=73.50..933.00 rows=8451 width=8)
                                  Hash Cond: (logins.customer_id = clicks.customer_id)
                                  ->  Seq Scan on logins  (cost=0.00..36.00 rows=1000 width=8)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=4)
                                        ->  Seq Scan on clicks  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
task/solution:
  digest: 0654bdb68cb9d826
  plans:
    - sql: |-
        SELECT device, count(*) AS clicks
        FROM logins JOIN clicks USING (customer_id)
        WHERE customer_id <> 0
        GROUP BY device
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.61 rows=4 width=12)
          ->  GroupAggregate  (cost=0.00..862.61 rows=2 width=12)
                Group Key: logins.device
                ->  Sort  (cost=0.00..862.61 rows=2 width=12)
                      Sort Key: logins.device
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..862.61 rows=2 width=12)
                            Hash Key: logins.device
                            ->  Result  (cost=0.00..862.61 rows=2 width=12)
                                  ->  HashAggregate  (cost=0.00..862.61 rows=2 width=12)
                                        Group Key: logins.device
                                        ->  Hash Join  (cost=0.00..862.49 rows=950 width=4)
                                              Hash Cond: (logins.customer_id = clicks.customer_id)
                                              ->  Seq Scan on logins  (cost=0.00..431.07 rows=950 width=8)
                                                    Filter: ((customer_id <> 0) AND ((customer_id < 0) OR (customer_id > 0)))
                                              ->  Hash  (cost=431.06..431.06 rows=951 width=4)
                                                    ->  Seq Scan on clicks  (cost=0.00..431.06 rows=951 width=4)
                                                          Filter: ((customer_id < 0) OR (customer_id > 0))
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=1019.88..1019.92 rows=4 width=12)
          ->  HashAggregate  (cost=1019.88..1019.92 rows=2 width=12)
                Group Key: logins.device
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=1019.74..1019.82 rows=2 width=12)
                      Hash Key: logins.device
                      ->  HashAggregate  (cost=1019.74..1019.74 rows=2 width=12)
                            Group Key: logins.device
                            ->  Hash Join  (cost=73.50..899.33 rows=8028 width=4)
                                  Hash Cond: (logins.customer_id = clicks.customer_id)
                                  ->  Seq Scan on logins  (cost=0.00..43.50 rows=950 width=8)
                                        Filter: (customer_id <> 0)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=4)
                                        ->  Seq Scan on clicks  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: a6b440705ace1657
  plans:
    - sql: |-
        SELECT l.device, sum(c.n) FROM logins l
        JOIN (SELECT customer_id, count(*) AS n FROM clicks WHERE customer_id != 0 GROUP BY 1) c ON c.customer_id = l.customer_id
        GROUP BY 1
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.85 rows=4 width=12)
          ->  GroupAggregate  (cost=0.00..862.85 rows=2 width=12)
                Group Key: logins.device
                ->  Sort  (cost=0.00..862.85 rows=2 width=12)
                      Sort Key: logins.device
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..862.85 rows=2 width=12)
                            Hash Key: logins.device
                            ->  Result  (cost=0.00..862.85 rows=2 width=12)
                                  ->  HashAggregate  (cost=0.00..862.85 rows=2 width=12)
                                        Group Key: logins.device
                                        ->  Hash Join  (cost=0.00..862.73 rows=950 width=12)
                                              Hash Cond: (clicks.customer_id = logins.customer_id)
                                              ->  HashAggregate  (cost=0.00..431.18 rows=950 width=12)
                                                    Group Key: clicks.customer_id
                                                    ->  Seq Scan on clicks  (cost=0.00..431.06 rows=950 width=4)
                                                          Filter: ((customer_id <> 0) AND ((customer_id < 0) OR (customer_id > 0)))
                                              ->  Hash  (cost=431.07..431.07 rows=951 width=8)
                                                    ->  Seq Scan on logins  (cost=0.00..431.07 rows=951 width=8)
                                                          Filter: ((customer_id < 0) OR (customer_id > 0))
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=743.04..743.09 rows=4 width=36)
          ->  HashAggregate  (cost=743.04..743.09 rows=2 width=36)
                Group Key: l.device
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=742.90..742.98 rows=2 width=36)
                      Hash Key: l.device
                      ->  HashAggregate  (cost=742.90..742.90 rows=2 width=36)
                            Group Key: l.device
                            ->  Hash Join  (cost=131.25..728.65 rows=951 width=12)
                                  Hash Cond: (c.customer_id = l.customer_id)
                                  ->  Subquery Scan on c  (cost=57.75..111.93 rows=903 width=12)
                                        ->  HashAggregate  (cost=57.75..84.84 rows=903 width=12)
                                              Group Key: clicks.customer_id
                                              ->  Seq Scan on clicks  (cost=0.00..43.50 rows=950 width=4)
                                                    Filter: (customer_id <> 0)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=8)
                                        ->  Seq Scan on logins l  (cost=0.00..36.00 rows=1000 width=8)
        Optimizer: Postgres query optimizer
task/also-right-2:
  digest: 51f30292659093f7
  plans:
    - sql: |-
        SELECT device, clicks FROM (SELECT DISTINCT device FROM logins) d
        LEFT JOIN (SELECT device, count(*) AS clicks FROM logins JOIN clicks USING (customer_id)
                   WHERE customer_id <> 0 GROUP BY device) c USING (device)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1293.76 rows=4 width=12)
          ->  Hash Right Join  (cost=0.00..1293.76 rows=2 width=12)
                Hash Cond: (logins.device = logins_1.device)
                ->  GroupAggregate  (cost=0.00..862.61 rows=2 width=12)
                      Group Key: logins.device
                      ->  Sort  (cost=0.00..862.61 rows=2 width=12)
                            Sort Key: logins.device
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..862.61 rows=2 width=12)
                                  Hash Key: logins.device
                                  ->  Result  (cost=0.00..862.61 rows=2 width=12)
                                        ->  HashAggregate  (cost=0.00..862.61 rows=2 width=12)
                                              Group Key: logins.device
                                              ->  Hash Join  (cost=0.00..862.49 rows=950 width=4)
                                                    Hash Cond: (logins.customer_id = clicks.customer_id)
                                                    ->  Seq Scan on logins  (cost=0.00..431.07 rows=950 width=8)
                                                          Filter: ((customer_id <> 0) AND ((customer_id < 0) OR (customer_id > 0)))
                                                    ->  Hash  (cost=431.06..431.06 rows=951 width=4)
                                                          ->  Seq Scan on clicks  (cost=0.00..431.06 rows=951 width=4)
                                                                Filter: ((customer_id < 0) OR (customer_id > 0))
                ->  Hash  (cost=431.15..431.15 rows=2 width=4)
                      ->  GroupAggregate  (cost=0.00..431.15 rows=2 width=4)
                            Group Key: logins_1.device
                            ->  Sort  (cost=0.00..431.15 rows=2 width=4)
                                  Sort Key: logins_1.device
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.15 rows=2 width=4)
                                        Hash Key: logins_1.device
                                        ->  HashAggregate  (cost=0.00..431.15 rows=2 width=4)
                                              Group Key: logins_1.device
                                              ->  Seq Scan on logins logins_1  (cost=0.00..431.02 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=1063.64..1063.77 rows=4 width=12)
          ->  Hash Left Join  (cost=1063.64..1063.77 rows=2 width=12)
                Hash Cond: (logins.device = c.device)
                ->  HashAggregate  (cost=43.63..43.67 rows=2 width=4)
                      Group Key: logins.device
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=43.50..43.58 rows=2 width=4)
                            Hash Key: logins.device
                            ->  HashAggregate  (cost=43.50..43.50 rows=2 width=4)
                                  Group Key: logins.device
                                  ->  Seq Scan on logins  (cost=0.00..36.00 rows=1000 width=4)
                ->  Hash  (cost=1019.96..1019.96 rows=2 width=12)
                      ->  Subquery Scan on c  (cost=1019.88..1019.96 rows=2 width=12)
                            ->  HashAggregate  (cost=1019.88..1019.92 rows=2 width=12)
                                  Group Key: logins_1.device
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=1019.74..1019.82 rows=2 width=12)
                                        Hash Key: logins_1.device
                                        ->  HashAggregate  (cost=1019.74..1019.74 rows=2 width=12)
                                              Group Key: logins_1.device
                                              ->  Hash Join  (cost=73.50..899.33 rows=8028 width=4)
                                                    Hash Cond: (logins_1.customer_id = clicks.customer_id)
                                                    ->  Seq Scan on logins logins_1  (cost=0.00..43.50 rows=950 width=8)
                                                          Filter: (customer_id <> 0)
                                                    ->  Hash  (cost=36.00..36.00 rows=1000 width=4)
                                                          ->  Seq Scan on clicks  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
