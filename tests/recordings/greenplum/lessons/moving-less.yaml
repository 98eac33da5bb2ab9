sum-first:
  digest: b8f7e6452302927d
  plans:
    - sql: |-
        SELECT tier, sum(seconds)
        FROM customers JOIN visits USING (customer_id) GROUP BY tier
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.03 rows=3 width=14)
          ->  GroupAggregate  (cost=0.00..863.03 rows=1 width=14)
                Group Key: customers.tier
                ->  Sort  (cost=0.00..863.03 rows=1 width=14)
                      Sort Key: customers.tier
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..863.03 rows=1 width=14)
                            Hash Key: customers.tier
                            ->  Result  (cost=0.00..863.03 rows=1 width=14)
                                  ->  HashAggregate  (cost=0.00..863.03 rows=1 width=14)
                                        Group Key: customers.tier
                                        ->  Hash Join  (cost=0.00..862.78 rows=2000 width=10)
                                              Hash Cond: (visits.customer_id = customers.customer_id)
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.13 rows=2000 width=8)
                                                    Hash Key: visits.customer_id
                                                    ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
                                              ->  Hash  (cost=431.08..431.08 rows=400 width=10)
                                                    ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=314.81..314.84 rows=3 width=40)
          ->  HashAggregate  (cost=314.81..314.84 rows=1 width=40)
                Group Key: customers.tier
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=314.70..314.76 rows=1 width=40)
                      Hash Key: customers.tier
                      ->  HashAggregate  (cost=314.70..314.70 rows=1 width=40)
                            Group Key: customers.tier
                            ->  Hash Join  (cost=120.00..285.30 rows=1961 width=10)
                                  Hash Cond: (visits.customer_id = customers.customer_id)
                                  ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=8)
                                  ->  Hash  (cost=75.00..75.00 rows=1200 width=10)
                                        ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..75.00 rows=1200 width=10)
                                              ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=10)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT tier, sum(seconds)
        FROM customers JOIN (SELECT customer_id, sum(seconds) AS seconds
                             FROM visits GROUP BY customer_id) v USING (customer_id)
        GROUP BY tier
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.54 rows=3 width=14)
          ->  GroupAggregate  (cost=0.00..862.54 rows=1 width=14)
                Group Key: customers.tier
                ->  Sort  (cost=0.00..862.54 rows=1 width=14)
                      Sort Key: customers.tier
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..862.54 rows=1 width=14)
                            Hash Key: customers.tier
                            ->  Result  (cost=0.00..862.54 rows=1 width=14)
                                  ->  HashAggregate  (cost=0.00..862.54 rows=1 width=14)
                                        Group Key: customers.tier
                                        ->  Hash Join  (cost=0.00..862.54 rows=73 width=14)
                                              Hash Cond: (customers.customer_id = visits.customer_id)
                                              ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=10)
                                              ->  Hash  (cost=431.34..431.34 rows=73 width=12)
                                                    ->  HashAggregate  (cost=0.00..431.34 rows=73 width=12)
                                                          Group Key: visits.customer_id
                                                          ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.33 rows=73 width=12)
                                                                Hash Key: visits.customer_id
                                                                ->  Result  (cost=0.00..431.33 rows=73 width=12)
                                                                      ->  HashAggregate  (cost=0.00..431.33 rows=73 width=12)
                                                                            Group Key: visits.customer_id
                                                                            ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=148.01..148.05 rows=3 width=64)
          ->  HashAggregate  (cost=148.01..148.05 rows=1 width=64)
                Group Key: customers.tier
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=147.91..147.97 rows=1 width=64)
                      Hash Key: customers.tier
                      ->  HashAggregate  (cost=147.91..147.91 rows=1 width=64)
                            Group Key: customers.tier
                            ->  Hash Join  (cost=113.24..146.85 rows=71 width=14)
                                  Hash Cond: (customers.customer_id = v.customer_id)
                                  ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=10)
                                  ->  Hash  (cost=110.61..110.61 rows=71 width=12)
                                        ->  Subquery Scan on v  (cost=106.39..110.61 rows=71 width=12)
                                              ->  HashAggregate  (cost=106.39..108.50 rows=71 width=12)
                                                    Group Key: visits.customer_id
                                                    ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=99.00..103.22 rows=71 width=12)
                                                          Hash Key: visits.customer_id
                                                          ->  HashAggregate  (cost=99.00..99.00 rows=71 width=12)
                                                                Group Key: visits.customer_id
                                                                ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=8)
        Optimizer: Postgres query optimizer
average-first:
  digest: 801eebc9c7119d9a
  plans:
    - sql: |-
        SELECT round(avg(seconds)) AS seconds
        FROM customers JOIN visits USING (customer_id)
      gporca: |-
        Result  (cost=0.00..862.68 rows=1 width=8)
          ->  Aggregate  (cost=0.00..862.68 rows=1 width=8)
                ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.68 rows=1 width=8)
                      ->  Aggregate  (cost=0.00..862.68 rows=1 width=8)
                            ->  Hash Join  (cost=0.00..862.68 rows=2000 width=4)
                                  Hash Cond: (visits.customer_id = customers.customer_id)
                                  ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.13 rows=2000 width=8)
                                        Hash Key: visits.customer_id
                                        ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
                                  ->  Hash  (cost=431.08..431.08 rows=400 width=4)
                                        ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=300.07..300.08 rows=1 width=32)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=300.00..300.05 rows=1 width=32)
                ->  Aggregate  (cost=300.00..300.01 rows=1 width=32)
                      ->  Hash Join  (cost=120.00..285.30 rows=1961 width=4)
                            Hash Cond: (visits.customer_id = customers.customer_id)
                            ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=8)
                            ->  Hash  (cost=75.00..75.00 rows=1200 width=4)
                                  ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..75.00 rows=1200 width=4)
                                        ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=4)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT round(avg(seconds)) AS seconds
        FROM customers JOIN (SELECT customer_id, avg(seconds) AS seconds
                             FROM visits GROUP BY customer_id) v USING (customer_id)
      gporca: |-
        Result  (cost=0.00..862.52 rows=1 width=8)
          ->  Aggregate  (cost=0.00..862.52 rows=1 width=8)
                ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.52 rows=1 width=8)
                      ->  Aggregate  (cost=0.00..862.52 rows=1 width=8)
                            ->  Hash Join  (cost=0.00..862.52 rows=73 width=8)
                                  Hash Cond: (visits.customer_id = customers.customer_id)
                                  ->  HashAggregate  (cost=0.00..431.34 rows=73 width=12)
                                        Group Key: visits.customer_id
                                        ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.33 rows=73 width=12)
                                              Hash Key: visits.customer_id
                                              ->  Result  (cost=0.00..431.33 rows=73 width=12)
                                                    ->  HashAggregate  (cost=0.00..431.33 rows=73 width=12)
                                                          Group Key: visits.customer_id
                                                          ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
                                  ->  Hash  (cost=431.08..431.08 rows=400 width=4)
                                        ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=147.97..147.99 rows=1 width=32)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=147.91..147.96 rows=1 width=32)
                ->  Aggregate  (cost=147.91..147.92 rows=1 width=32)
                      ->  Hash Join  (cost=113.77..147.38 rows=71 width=32)
                            Hash Cond: (customers.customer_id = v.customer_id)
                            ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=4)
                            ->  Hash  (cost=111.13..111.13 rows=71 width=36)
                                  ->  Subquery Scan on v  (cost=106.39..111.13 rows=71 width=36)
                                        ->  HashAggregate  (cost=106.39..109.02 rows=71 width=36)
                                              Group Key: visits.customer_id
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=99.00..103.22 rows=71 width=36)
                                                    Hash Key: visits.customer_id
                                                    ->  HashAggregate  (cost=99.00..99.00 rows=71 width=36)
                                                          Group Key: visits.customer_id
                                                          ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=8)
        Optimizer: Postgres query optimizer
distinct-first:
  digest: 415756351e232a62
  plans:
    - sql: |-
        SELECT count(DISTINCT page) AS pages
        FROM customers JOIN visits USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..862.70 rows=1 width=8)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.70 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.70 rows=1 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..862.70 rows=2000 width=4)
                            Hash Key: visits.page
                            ->  Hash Join  (cost=0.00..862.68 rows=2000 width=4)
                                  Hash Cond: (visits.customer_id = customers.customer_id)
                                  ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.13 rows=2000 width=8)
                                        Hash Key: visits.customer_id
                                        ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
                                  ->  Hash  (cost=431.08..431.08 rows=400 width=4)
                                        ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=318.60..318.61 rows=1 width=8)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=316.10..318.10 rows=40 width=4)
                ->  HashAggregate  (cost=316.10..316.50 rows=14 width=4)
                      Group Key: visits.page
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=314.70..315.50 rows=14 width=4)
                            Hash Key: visits.page
                            ->  HashAggregate  (cost=314.70..314.70 rows=14 width=4)
                                  Group Key: visits.page
                                  ->  Hash Join  (cost=120.00..285.30 rows=1961 width=4)
                                        Hash Cond: (visits.customer_id = customers.customer_id)
                                        ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=8)
                                        ->  Hash  (cost=75.00..75.00 rows=1200 width=4)
                                              ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..75.00 rows=1200 width=4)
                                                    ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=4)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT sum(pages) AS pages
        FROM customers JOIN (SELECT customer_id, count(DISTINCT page) AS pages
                             FROM visits GROUP BY customer_id) v USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..863.04 rows=1 width=8)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.04 rows=1 width=8)
                ->  Aggregate  (cost=0.00..863.04 rows=1 width=8)
                      ->  Hash Join  (cost=0.00..863.04 rows=73 width=8)
                            Hash Cond: (visits.customer_id = customers.customer_id)
                            ->  HashAggregate  (cost=0.00..431.86 rows=73 width=12)
                                  Group Key: visits.customer_id
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.66 rows=1643 width=8)
                                        Hash Key: visits.customer_id
                                        ->  HashAggregate  (cost=0.00..431.62 rows=1643 width=8)
                                              Group Key: visits.customer_id, visits.page
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.13 rows=2000 width=8)
                                                    Hash Key: visits.customer_id, visits.page, visits.page
                                                    ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
                            ->  Hash  (cost=431.08..431.08 rows=400 width=4)
                                  ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=192.56..192.57 rows=1 width=32)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=192.50..192.55 rows=1 width=32)
                ->  Aggregate  (cost=192.50..192.51 rows=1 width=32)
                      ->  Hash Join  (cost=158.36..191.97 rows=71 width=8)
                            Hash Cond: (customers.customer_id = v.customer_id)
                            ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=4)
                            ->  Hash  (cost=155.72..155.72 rows=71 width=12)
                                  ->  Subquery Scan on v  (cost=151.50..155.72 rows=71 width=12)
                                        ->  HashAggregate  (cost=151.50..153.61 rows=71 width=12)
                                              Group Key: visits.customer_id
                                              ->  HashAggregate  (cost=136.50..142.50 rows=200 width=8)
                                                    Group Key: visits.customer_id, visits.page
                                                    ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=114.00..126.00 rows=200 width=8)
                                                          Hash Key: visits.customer_id
                                                          ->  HashAggregate  (cost=114.00..114.00 rows=200 width=8)
                                                                Group Key: visits.customer_id, visits.page
                                                                ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=8)
        Optimizer: Postgres query optimizer
outer-join:
  digest: 82c08b77d1f0ad2a
  plans:
    - sql: |-
        SELECT count(DISTINCT c.customer_id) AS customers
        FROM customers c LEFT JOIN visits v ON v.customer_id = c.customer_id AND v.seconds > 290
      gporca: |-
        Aggregate  (cost=0.00..862.29 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.29 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.29 rows=1 width=8)
                      ->  Hash Left Join  (cost=0.00..862.29 rows=400 width=4)
                            Hash Cond: (customers.customer_id = visits.customer_id)
                            ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
                            ->  Hash  (cost=431.12..431.12 rows=54 width=4)
                                  ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.12 rows=54 width=4)
                                        Hash Key: visits.customer_id
                                        ->  Seq Scan on visits  (cost=0.00..431.12 rows=54 width=4)
                                              Filter: (seconds > 290)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=145.34..145.35 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=145.27..145.32 rows=1 width=8)
                ->  Aggregate  (cost=145.27..145.28 rows=1 width=8)
                      ->  Hash Right Join  (cost=42.00..142.27 rows=400 width=4)
                            Hash Cond: (v.customer_id = c.customer_id)
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..87.60 rows=60 width=4)
                                  Hash Key: v.customer_id
                                  ->  Seq Scan on visits v  (cost=0.00..84.00 rows=60 width=4)
                                        Filter: (seconds > 290)
                            ->  Hash  (cost=27.00..27.00 rows=400 width=4)
                                  ->  Seq Scan on customers c  (cost=0.00..27.00 rows=400 width=4)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT count(DISTINCT c.customer_id) AS customers
        FROM customers c LEFT JOIN visits v ON v.customer_id = c.customer_id WHERE v.seconds > 290
      gporca: |-
        Aggregate  (cost=0.00..862.29 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.29 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.29 rows=1 width=8)
                      ->  Hash Join  (cost=0.00..862.29 rows=54 width=4)
                            Hash Cond: (customers.customer_id = visits.customer_id)
                            ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
                            ->  Hash  (cost=431.12..431.12 rows=54 width=4)
                                  ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.12 rows=54 width=4)
                                        Hash Key: visits.customer_id
                                        ->  Seq Scan on visits  (cost=0.00..431.12 rows=54 width=4)
                                              Filter: (seconds > 290)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=132.54..132.55 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=132.48..132.53 rows=1 width=8)
                ->  Aggregate  (cost=132.48..132.49 rows=1 width=8)
                      ->  Hash Join  (cost=42.00..132.04 rows=59 width=4)
                            Hash Cond: (v.customer_id = c.customer_id)
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..87.60 rows=60 width=4)
                                  Hash Key: v.customer_id
                                  ->  Seq Scan on visits v  (cost=0.00..84.00 rows=60 width=4)
                                        Filter: (seconds > 290)
                            ->  Hash  (cost=27.00..27.00 rows=400 width=4)
                                  ->  Seq Scan on customers c  (cost=0.00..27.00 rows=400 width=4)
        Optimizer: Postgres query optimizer
nulls:
  digest: 632d9acdd59b6dad
  plans:
    - sql: |-
        SELECT count(*) FROM customers c
        WHERE NOT EXISTS (SELECT 1 FROM visits v WHERE v.customer_id = c.customer_id)
      gporca: |-
        Aggregate  (cost=0.00..862.54 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.54 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.54 rows=1 width=8)
                      ->  Result  (cost=0.00..862.54 rows=160 width=1)
                            Filter: (COALESCE((count((count()))), '0'::bigint) = '0'::bigint)
                            ->  Result  (cost=0.00..862.53 rows=407 width=8)
                                  ->  Hash Left Join  (cost=0.00..862.52 rows=407 width=8)
                                        Hash Cond: (customers.customer_id = visits.customer_id)
                                        ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
                                        ->  Hash  (cost=431.33..431.33 rows=73 width=12)
                                              ->  Result  (cost=0.00..431.33 rows=73 width=12)
                                                    ->  HashAggregate  (cost=0.00..431.33 rows=73 width=12)
                                                          Group Key: visits.customer_id
                                                          ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.32 rows=73 width=12)
                                                                Hash Key: visits.customer_id
                                                                ->  Result  (cost=0.00..431.32 rows=73 width=12)
                                                                      ->  HashAggregate  (cost=0.00..431.32 rows=73 width=12)
                                                                            Group Key: visits.customer_id
                                                                            ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=299.94..299.95 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=299.87..299.92 rows=1 width=8)
                ->  Aggregate  (cost=299.87..299.88 rows=1 width=8)
                      ->  Hash Anti Join  (cost=264.00..299.84 rows=5 width=0)
                            Hash Cond: (c.customer_id = v.customer_id)
                            ->  Seq Scan on customers c  (cost=0.00..27.00 rows=400 width=4)
                            ->  Hash  (cost=189.00..189.00 rows=2000 width=4)
                                  ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..189.00 rows=2000 width=4)
                                        Hash Key: v.customer_id
                                        ->  Seq Scan on visits v  (cost=0.00..69.00 rows=2000 width=4)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT count(*) FROM customers
        WHERE customer_id NOT IN (SELECT customer_id FROM visits)
      gporca: |-
        Aggregate  (cost=0.00..863.62 rows=1 width=8)
          ->  Hash Left Anti Semi (Not-In) Join  (cost=0.00..863.62 rows=160 width=1)
                Hash Cond: (customers.customer_id = visits.customer_id)
                ->  Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.10 rows=1200 width=4)
                      ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=4)
                ->  Hash  (cost=431.15..431.15 rows=2000 width=4)
                      ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..431.15 rows=6000 width=4)
                            ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=1941.77..1941.78 rows=1 width=8)
          ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=1941.71..1941.76 rows=1 width=8)
                ->  Aggregate  (cost=1941.71..1941.72 rows=1 width=8)
                      ->  Hash Left Anti Semi (Not-In) Join  (cost=534.00..1941.68 rows=5 width=0)
                            Hash Cond: (customers.customer_id = visits.customer_id)
                            ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=4)
                            ->  Hash  (cost=309.00..309.00 rows=6000 width=4)
                                  ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..309.00 rows=6000 width=4)
                                        ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=4)
        Optimizer: Postgres query optimizer
many-to-many:
  digest: a12e73c070e3bd80
  plans:
    - sql: SELECT sum(total) FROM orders JOIN visits USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..862.85 rows=1 width=8)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.85 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.85 rows=1 width=8)
                      ->  Hash Join  (cost=0.00..862.85 rows=5440 width=6)
                            Hash Cond: (orders.customer_id = visits.customer_id)
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                                  Hash Key: orders.customer_id
                                  ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                            ->  Hash  (cost=431.09..431.09 rows=2000 width=4)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.09 rows=2000 width=4)
                                        Hash Key: visits.customer_id
                                        ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=557.88..557.89 rows=1 width=32)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=557.81..557.86 rows=1 width=32)
                ->  Aggregate  (cost=557.81..557.82 rows=1 width=32)
                      ->  Hash Join  (cost=133.50..517.83 rows=5331 width=6)
                            Hash Cond: (visits.customer_id = orders.customer_id)
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..189.00 rows=2000 width=4)
                                  Hash Key: visits.customer_id
                                  ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=4)
                            ->  Hash  (cost=96.00..96.00 rows=1000 width=10)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..96.00 rows=1000 width=10)
                                        Hash Key: orders.customer_id
                                        ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
    - sql: |-
        SELECT sum(total)
        FROM orders JOIN (SELECT DISTINCT customer_id FROM visits) v USING (customer_id)
      gporca: |-
        Aggregate  (cost=0.00..862.60 rows=1 width=8)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.60 rows=1 width=8)
                ->  Aggregate  (cost=0.00..862.60 rows=1 width=8)
                      ->  Hash Join  (cost=0.00..862.60 rows=199 width=6)
                            Hash Cond: (orders.customer_id = visits.customer_id)
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.08 rows=1000 width=10)
                                  Hash Key: orders.customer_id
                                  ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                            ->  Hash  (cost=431.32..431.32 rows=73 width=4)
                                  ->  HashAggregate  (cost=0.00..431.32 rows=73 width=4)
                                        Group Key: visits.customer_id
                                        ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.31 rows=73 width=4)
                                              Hash Key: visits.customer_id
                                              ->  HashAggregate  (cost=0.00..431.31 rows=73 width=4)
                                                    Group Key: visits.customer_id
                                                    ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Aggregate  (cost=173.42..173.43 rows=1 width=32)
          ->  Gather Motion 3:1  (slice3; segments: 3)  (cost=173.36..173.41 rows=1 width=32)
                ->  Aggregate  (cost=173.36..173.37 rows=1 width=32)
                      ->  Hash Join  (cost=111.43..171.92 rows=192 width=6)
                            Hash Cond: (orders.customer_id = visits.customer_id)
                            ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=10)
                            ->  Hash  (cost=103.52..103.52 rows=211 width=4)
                                  ->  Broadcast Motion 3:3  (slice2; segments: 3)  (cost=90.86..103.52 rows=211 width=4)
                                        ->  HashAggregate  (cost=90.86..92.97 rows=71 width=4)
                                              Group Key: visits.customer_id
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=84.00..88.22 rows=71 width=4)
                                                    Hash Key: visits.customer_id
                                                    ->  HashAggregate  (cost=84.00..84.00 rows=71 width=4)
                                                          Group Key: visits.customer_id
                                                          ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=4)
        Optimizer: Postgres query optimizer
task/starter:
  digest: c0703cbf9e0fa869
  plans:
    - sql: |-
        SELECT c.tier, count(v.visit_id) AS visits
        FROM customers c LEFT JOIN visits v ON v.customer_id = c.customer_id
        GROUP BY c.tier
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..863.08 rows=3 width=14)
          ->  GroupAggregate  (cost=0.00..863.08 rows=1 width=14)
                Group Key: customers.tier
                ->  Sort  (cost=0.00..863.08 rows=1 width=14)
                      Sort Key: customers.tier
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..863.08 rows=1 width=14)
                            Hash Key: customers.tier
                            ->  Result  (cost=0.00..863.08 rows=1 width=14)
                                  ->  HashAggregate  (cost=0.00..863.08 rows=1 width=14)
                                        Group Key: customers.tier
                                        ->  Hash Right Join  (cost=0.00..862.79 rows=2334 width=10)
                                              Hash Cond: (visits.customer_id = customers.customer_id)
                                              ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.13 rows=2000 width=8)
                                                    Hash Key: visits.customer_id
                                                    ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=8)
                                              ->  Hash  (cost=431.08..431.08 rows=400 width=10)
                                                    ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=341.81..341.84 rows=3 width=40)
          ->  HashAggregate  (cost=341.81..341.84 rows=1 width=40)
                Group Key: c.tier
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=341.70..341.76 rows=1 width=40)
                      Hash Key: c.tier
                      ->  HashAggregate  (cost=341.70..341.70 rows=1 width=40)
                            Group Key: c.tier
                            ->  Hash Right Join  (cost=42.00..312.30 rows=1961 width=10)
                                  Hash Cond: (v.customer_id = c.customer_id)
                                  ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..189.00 rows=2000 width=8)
                                        Hash Key: v.customer_id
                                        ->  Seq Scan on visits v  (cost=0.00..69.00 rows=2000 width=8)
                                  ->  Hash  (cost=27.00..27.00 rows=400 width=10)
                                        ->  Seq Scan on customers c  (cost=0.00..27.00 rows=400 width=10)
        Optimizer: Postgres query optimizer
task/solution:
  digest: 7d512f93b6ea14eb
  plans:
    - sql: |-
        SELECT c.tier, coalesce(sum(v.visits), 0) AS visits
        FROM customers c
        LEFT JOIN (SELECT customer_id, count(*) AS visits FROM visits GROUP BY customer_id) v
               ON v.customer_id = c.customer_id
        GROUP BY c.tier
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.59 rows=3 width=16)
          ->  Result  (cost=0.00..862.59 rows=1 width=16)
                ->  GroupAggregate  (cost=0.00..862.59 rows=1 width=14)
                      Group Key: customers.tier
                      ->  Sort  (cost=0.00..862.59 rows=1 width=14)
                            Sort Key: customers.tier
                            ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..862.59 rows=1 width=14)
                                  Hash Key: customers.tier
                                  ->  Result  (cost=0.00..862.59 rows=1 width=14)
                                        ->  HashAggregate  (cost=0.00..862.59 rows=1 width=14)
                                              Group Key: customers.tier
                                              ->  Hash Left Join  (cost=0.00..862.54 rows=407 width=14)
                                                    Hash Cond: (customers.customer_id = visits.customer_id)
                                                    ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=10)
                                                    ->  Hash  (cost=431.33..431.33 rows=73 width=12)
                                                          ->  HashAggregate  (cost=0.00..431.33 rows=73 width=12)
                                                                Group Key: visits.customer_id
                                                                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.32 rows=73 width=12)
                                                                      Hash Key: visits.customer_id
                                                                      ->  Result  (cost=0.00..431.32 rows=73 width=12)
                                                                            ->  HashAggregate  (cost=0.00..431.32 rows=73 width=12)
                                                                                  Group Key: visits.customer_id
                                                                                  ->  Seq Scan on visits  (cost=0.00..431.05 rows=2000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=162.85..162.88 rows=3 width=64)
          ->  HashAggregate  (cost=162.85..162.88 rows=1 width=64)
                Group Key: c.tier
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=162.74..162.80 rows=1 width=64)
                      Hash Key: c.tier
                      ->  HashAggregate  (cost=162.74..162.74 rows=1 width=64)
                            Group Key: c.tier
                            ->  Hash Left Join  (cost=113.24..156.74 rows=400 width=14)
                                  Hash Cond: (c.customer_id = v.customer_id)
                                  ->  Seq Scan on customers c  (cost=0.00..27.00 rows=400 width=10)
                                  ->  Hash  (cost=110.61..110.61 rows=71 width=12)
                                        ->  Subquery Scan on v  (cost=106.39..110.61 rows=71 width=12)
                                              ->  HashAggregate  (cost=106.39..108.50 rows=71 width=12)
                                                    Group Key: visits.customer_id
                                                    ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=99.00..103.22 rows=71 width=12)
                                                          Hash Key: visits.customer_id
                                                          ->  HashAggregate  (cost=99.00..99.00 rows=71 width=12)
                                                                Group Key: visits.customer_id
                                                                ->  Seq Scan on visits  (cost=0.00..69.00 rows=2000 width=4)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: efeba806b660811d
  plans:
    - sql: |-
        WITH counted AS (SELECT customer_id, count(visit_id) AS n FROM visits WHERE customer_id IS NOT NULL GROUP BY 1)
        SELECT tier, sum(CASE WHEN n IS NULL THEN 0 ELSE n END) FROM counted RIGHT JOIN customers USING (customer_id) GROUP BY 1
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.66 rows=3 width=14)
          ->  GroupAggregate  (cost=0.00..862.66 rows=1 width=14)
                Group Key: customers.tier
                ->  Sort  (cost=0.00..862.66 rows=1 width=14)
                      Sort Key: customers.tier
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..862.66 rows=1 width=14)
                            Hash Key: customers.tier
                            ->  Result  (cost=0.00..862.66 rows=1 width=14)
                                  ->  HashAggregate  (cost=0.00..862.66 rows=1 width=14)
                                        Group Key: customers.tier
                                        ->  Hash Left Join  (cost=0.00..862.61 rows=407 width=14)
                                              Hash Cond: (customers.customer_id = visits.customer_id)
                                              ->  Seq Scan on customers  (cost=0.00..431.08 rows=400 width=10)
                                              ->  Hash  (cost=431.40..431.40 rows=73 width=12)
                                                    ->  HashAggregate  (cost=0.00..431.40 rows=73 width=12)
                                                          Group Key: visits.customer_id
                                                          ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.39 rows=73 width=12)
                                                                Hash Key: visits.customer_id
                                                                ->  Result  (cost=0.00..431.39 rows=73 width=12)
                                                                      ->  HashAggregate  (cost=0.00..431.39 rows=73 width=12)
                                                                            Group Key: visits.customer_id
                                                                            ->  Seq Scan on visits  (cost=0.00..431.15 rows=1960 width=8)
                                                                                  Filter: (NOT (customer_id IS NULL))
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=56.33..56.37 rows=3 width=64)
          ->  HashAggregate  (cost=56.33..56.37 rows=1 width=64)
                Group Key: customers.tier
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=56.23..56.29 rows=1 width=64)
                      Hash Key: customers.tier
                      ->  HashAggregate  (cost=56.23..56.23 rows=1 width=64)
                            Group Key: customers.tier
                            ->  Hash Left Join  (cost=6.73..50.23 rows=400 width=14)
                                  Hash Cond: (customers.customer_id = counted.customer_id)
                                  ->  Seq Scan on customers  (cost=0.00..27.00 rows=400 width=10)
                                  ->  Hash  (cost=4.14..4.14 rows=69 width=12)
                                        ->  Subquery Scan on counted  (cost=0.00..4.14 rows=69 width=12)
                                              ->  HashAggregate  (cost=105.65..107.72 rows=69 width=12)
                                                    Group Key: visits.customer_id
                                                    ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=98.40..102.54 rows=69 width=12)
                                                          Hash Key: visits.customer_id
                                                          ->  HashAggregate  (cost=98.40..98.40 rows=69 width=12)
                                                                Group Key: visits.customer_id
                                                                ->  Seq Scan on visits  (cost=0.00..69.00 rows=1961 width=8)
                                                                      Filter: (customer_id IS NOT NULL)
        Optimizer: Postgres query optimizer
