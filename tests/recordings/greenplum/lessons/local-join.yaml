no-crossing:
  digest: c6cda6a739ee73c7
  plans:
    - sql: |-
        SELECT o.order_id, o.total, i.quantity
        FROM orders o JOIN items i ON i.order_id = o.order_id
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..863.22 rows=6000 width=14)
          ->  Hash Join  (cost=0.00..862.91 rows=2000 width=14)
                Hash Cond: (items.order_id = orders.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=431.03..431.03 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=73.50..225.00 rows=6000 width=14)
          ->  Hash Join  (cost=73.50..225.00 rows=2000 width=14)
                Hash Cond: (i.order_id = o.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
beside:
  digest: 6cb318f97af3e20c
  plans:
    - sql: INSERT INTO items SELECT order_id, 1, 3 FROM orders
      gporca: |-
        Insert  (cost=0.00..493.55 rows=1000 width=12)
          ->  Result  (cost=0.00..431.05 rows=1000 width=16)
                ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Insert on items  (cost=0.00..36.00 rows=1000 width=4)
          ->  Seq Scan on orders  (cost=0.00..36.00 rows=1000 width=4)
        Optimizer: Postgres query optimizer
    - sql: SELECT gp_segment_id, * FROM items ORDER BY order_id
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..431.00 rows=4 width=16)
          Merge Key: order_id
          ->  Sort  (cost=0.00..431.00 rows=2 width=16)
                Sort Key: order_id
                ->  Seq Scan on items  (cost=0.00..431.00 rows=2 width=16)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=3.08..3.09 rows=4 width=16)
          Merge Key: order_id
          ->  Sort  (cost=3.08..3.09 rows=2 width=16)
                Sort Key: order_id
                ->  Seq Scan on items  (cost=0.00..3.04 rows=2 width=16)
        Optimizer: Postgres query optimizer
random-copy:
  digest: 0d66feb210e42bef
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
    - sql: SELECT o.total, i.quantity FROM orders o JOIN loose_items i USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..863.15 rows=6000 width=10)
          ->  Hash Join  (cost=0.00..862.93 rows=2000 width=10)
                Hash Cond: (loose_items.order_id = orders.order_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.13 rows=2000 width=8)
                      Hash Key: loose_items.order_id
                      ->  Seq Scan on loose_items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=431.03..431.03 rows=1000 width=10)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=73.50..345.00 rows=6000 width=10)
          ->  Hash Join  (cost=73.50..345.00 rows=2000 width=10)
                Hash Cond: (i.order_id = o.order_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..189.00 rows=2000 width=8)
                      Hash Key: i.order_id
                      ->  Seq Scan on loose_items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                      ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
three-tables:
  digest: b41a98524e6db6c2
  plans:
    - sql: |-
        SELECT o.total, i.quantity, s.days
        FROM orders o
        JOIN items i ON i.order_id = o.order_id
        JOIN shipments s ON s.order_id = i.order_id AND s.days = i.quantity
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..1294.91 rows=2728 width=14)
          ->  Hash Join  (cost=0.00..1294.77 rows=910 width=14)
                Hash Cond: ((orders.order_id = items.order_id) AND (shipments.days = items.quantity))
                ->  Hash Join  (cost=0.00..862.56 rows=910 width=14)
                      Hash Cond: (orders.order_id = shipments.order_id)
                      ->  Seq Scan on orders  (cost=0.00..431.03 rows=1000 width=10)
                      ->  Hash  (cost=431.02..431.02 rows=910 width=8)
                            ->  Seq Scan on shipments  (cost=0.00..431.02 rows=910 width=8)
                ->  Hash  (cost=431.05..431.05 rows=2000 width=8)
                      ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=200.84..254.15 rows=607 width=14)
          ->  Hash Join  (cost=200.84..254.15 rows=203 width=14)
                Hash Cond: (o.order_id = i.order_id)
                ->  Seq Scan on orders o  (cost=0.00..36.00 rows=1000 width=10)
                ->  Hash  (cost=193.26..193.26 rows=203 width=16)
                      ->  Hash Join  (cost=73.20..193.26 rows=203 width=16)
                            Hash Cond: ((i.order_id = s.order_id) AND (i.quantity = s.days))
                            ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                            ->  Hash  (cost=32.28..32.28 rows=910 width=8)
                                  ->  Seq Scan on shipments s  (cost=0.00..32.28 rows=910 width=8)
        Optimizer: Postgres query optimizer
alter:
  digest: 6240de85ccfb3f20
  plans:
    - sql: SELECT DISTINCT mode FROM pg_locks WHERE relation = 'loose_items'::regclass
      gporca: |-
        HashAggregate  (cost=0.00..0.10 rows=134 width=8)
          Group Key: mode
          ->  Result  (cost=0.00..0.04 rows=134 width=8)
                Filter: (relation = '21537'::oid)
                ->  Function Scan on pg_lock_status  (cost=0.00..0.01 rows=334 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        HashAggregate  (cost=12.50..12.51 rows=1 width=32)
          Group Key: l.mode
          ->  Function Scan on pg_lock_status l  (cost=0.00..12.50 rows=1 width=32)
                Filter: (relation = '21565'::oid)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 44dd154eb968ba98
  plans:
    - sql: |-
        SELECT order_id, i.line, p.amount, r.amount
        FROM items i JOIN payments p USING (order_id) JOIN refunds r USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1294.40 rows=3000 width=19)
          ->  Hash Join  (cost=0.00..1294.19 rows=1000 width=19)
                Hash Cond: (items.order_id = payments.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=862.47..862.47 rows=500 width=15)
                      ->  Hash Join  (cost=0.00..862.47 rows=500 width=15)
                            Hash Cond: (payments.order_id = refunds.order_id)
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.07 rows=1000 width=10)
                                  Hash Key: payments.order_id
                                  ->  Seq Scan on payments  (cost=0.00..431.02 rows=1000 width=10)
                            ->  Hash  (cost=431.03..431.03 rows=500 width=9)
                                  ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.03 rows=500 width=9)
                                        Hash Key: refunds.order_id
                                        ->  Seq Scan on refunds  (cost=0.00..431.01 rows=500 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=232.12..353.62 rows=3000 width=19)
          ->  Hash Join  (cost=232.12..353.62 rows=1000 width=19)
                Hash Cond: (i.order_id = p.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=213.38..213.38 rows=500 width=19)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=73.50..213.38 rows=500 width=19)
                            Hash Key: p.order_id
                            ->  Hash Join  (cost=73.50..183.38 rows=500 width=19)
                                  Hash Cond: (r.order_id = p.order_id)
                                  ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..78.00 rows=1500 width=9)
                                        ->  Seq Scan on refunds r  (cost=0.00..18.00 rows=500 width=9)
                                  ->  Hash  (cost=36.00..36.00 rows=1000 width=10)
                                        ->  Seq Scan on payments p  (cost=0.00..36.00 rows=1000 width=10)
        Optimizer: Postgres query optimizer
task/solution:
  digest: c25a7bb8f310c27d
  plans:
    - sql: |-
        SELECT order_id, i.line, p.amount, r.amount
        FROM items i JOIN payments p USING (order_id) JOIN refunds r USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..1294.35 rows=3000 width=19)
          ->  Hash Join  (cost=0.00..1294.14 rows=1000 width=19)
                Hash Cond: (items.order_id = payments.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=862.42..862.42 rows=500 width=15)
                      ->  Hash Join  (cost=0.00..862.42 rows=500 width=15)
                            Hash Cond: (payments.order_id = refunds.order_id)
                            ->  Seq Scan on payments  (cost=0.00..431.02 rows=1000 width=10)
                            ->  Hash  (cost=431.01..431.01 rows=500 width=9)
                                  ->  Seq Scan on refunds  (cost=0.00..431.01 rows=500 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=117.75..239.25 rows=3000 width=19)
          ->  Hash Join  (cost=117.75..239.25 rows=1000 width=19)
                Hash Cond: (i.order_id = p.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=99.00..99.00 rows=500 width=19)
                      ->  Hash Join  (cost=36.75..99.00 rows=500 width=19)
                            Hash Cond: (p.order_id = r.order_id)
                            ->  Seq Scan on payments p  (cost=0.00..36.00 rows=1000 width=10)
                            ->  Hash  (cost=18.00..18.00 rows=500 width=9)
                                  ->  Seq Scan on refunds r  (cost=0.00..18.00 rows=500 width=9)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 5b595dfbe913836f
  plans:
    - sql: |-
        SELECT order_id, i.line, p.amount, r.amount
        FROM items i JOIN payments p USING (order_id) JOIN refunds r USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..1294.35 rows=3000 width=19)
          ->  Hash Join  (cost=0.00..1294.14 rows=1000 width=19)
                Hash Cond: (items.order_id = payments.order_id)
                ->  Seq Scan on items  (cost=0.00..431.05 rows=2000 width=8)
                ->  Hash  (cost=862.42..862.42 rows=500 width=15)
                      ->  Hash Join  (cost=0.00..862.42 rows=500 width=15)
                            Hash Cond: (payments.order_id = refunds.order_id)
                            ->  Seq Scan on payments  (cost=0.00..431.02 rows=1000 width=10)
                            ->  Hash  (cost=431.01..431.01 rows=500 width=9)
                                  ->  Seq Scan on refunds  (cost=0.00..431.01 rows=500 width=9)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=117.75..239.25 rows=3000 width=19)
          ->  Hash Join  (cost=117.75..239.25 rows=1000 width=19)
                Hash Cond: (i.order_id = p.order_id)
                ->  Seq Scan on items i  (cost=0.00..69.00 rows=2000 width=8)
                ->  Hash  (cost=99.00..99.00 rows=500 width=19)
                      ->  Hash Join  (cost=36.75..99.00 rows=500 width=19)
                            Hash Cond: (p.order_id = r.order_id)
                            ->  Seq Scan on payments p  (cost=0.00..36.00 rows=1000 width=10)
                            ->  Hash  (cost=18.00..18.00 rows=500 width=9)
                                  ->  Seq Scan on refunds r  (cost=0.00..18.00 rows=500 width=9)
        Optimizer: Postgres query optimizer
