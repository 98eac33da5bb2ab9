names:
  digest: 4d95e277ebb2da9d
  plans:
    - sql: SELECT * FROM orders o JOIN payments p ON p.order_id = o.order_id
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.26 rows=900 width=20)
          ->  Hash Join  (cost=0.00..862.20 rows=300 width=20)
                Hash Cond: (payments.order_id = orders.order_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=300 width=12)
                      Hash Key: payments.order_id
                      ->  Seq Scan on payments  (cost=0.00..431.01 rows=300 width=12)
                ->  Hash  (cost=431.01..431.01 rows=300 width=8)
                      ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=23.25..65.62 rows=900 width=20)
          ->  Hash Join  (cost=23.25..65.62 rows=300 width=20)
                Hash Cond: (p.order_id = o.order_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.00 rows=300 width=12)
                      Hash Key: p.order_id
                      ->  Seq Scan on payments p  (cost=0.00..12.00 rows=300 width=12)
                ->  Hash  (cost=12.00..12.00 rows=300 width=8)
                      ->  Seq Scan on orders o  (cost=0.00..12.00 rows=300 width=8)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM orders o JOIN reviews r ON r.about = o.order_id
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.23 rows=900 width=16)
          ->  Hash Join  (cost=0.00..862.18 rows=300 width=16)
                Hash Cond: (orders.order_id = reviews.about)
                ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
                ->  Hash  (cost=431.01..431.01 rows=300 width=8)
                      ->  Seq Scan on reviews  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=23.25..47.62 rows=900 width=16)
          ->  Hash Join  (cost=23.25..47.62 rows=300 width=16)
                Hash Cond: (o.order_id = r.about)
                ->  Seq Scan on orders o  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=12.00..12.00 rows=300 width=8)
                      ->  Seq Scan on reviews r  (cost=0.00..12.00 rows=300 width=8)
        Optimizer: Postgres query optimizer
types:
  digest: ed48647ca2422c34
  plans:
    - sql: SELECT * FROM orders JOIN invoices USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.23 rows=900 width=13)
          ->  Hash Join  (cost=0.00..862.18 rows=300 width=13)
                Hash Cond: (invoices.order_id = (orders.order_id)::numeric)
                ->  Seq Scan on invoices  (cost=0.00..431.01 rows=300 width=9)
                ->  Hash  (cost=431.02..431.02 rows=300 width=8)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=300 width=8)
                            Hash Key: (orders.order_id)::numeric
                            ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=23.25..66.75 rows=900 width=13)
          ->  Hash Join  (cost=23.25..66.75 rows=300 width=13)
                Hash Cond: ((orders.order_id)::numeric = invoices.order_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.00 rows=300 width=8)
                      Hash Key: (orders.order_id)::numeric
                      ->  Seq Scan on orders  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=12.00..12.00 rows=300 width=9)
                      ->  Seq Scan on invoices  (cost=0.00..12.00 rows=300 width=9)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM orders JOIN shipments USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.24 rows=900 width=16)
          ->  Hash Join  (cost=0.00..862.19 rows=300 width=16)
                Hash Cond: (shipments.order_id = (orders.order_id)::bigint)
                ->  Seq Scan on shipments  (cost=0.00..431.01 rows=300 width=12)
                ->  Hash  (cost=431.02..431.02 rows=300 width=8)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=300 width=8)
                            Hash Key: (orders.order_id)::bigint
                            ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=23.25..47.62 rows=900 width=16)
          ->  Hash Join  (cost=23.25..47.62 rows=300 width=16)
                Hash Cond: (orders.order_id = shipments.order_id)
                ->  Seq Scan on orders  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=12.00..12.00 rows=300 width=12)
                      ->  Seq Scan on shipments  (cost=0.00..12.00 rows=300 width=12)
        Optimizer: Postgres query optimizer
expressions:
  digest: 5d387e3c616f1a0f
  plans:
    - sql: SELECT * FROM orders o JOIN reviews r ON r.about = o.order_id + 0
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.24 rows=900 width=16)
          ->  Hash Join  (cost=0.00..862.18 rows=300 width=16)
                Hash Cond: ((orders.order_id + 0) = reviews.about)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=300 width=8)
                      Hash Key: (orders.order_id + 0)
                      ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
                ->  Hash  (cost=431.01..431.01 rows=300 width=8)
                      ->  Seq Scan on reviews  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=23.25..66.75 rows=900 width=16)
          ->  Hash Join  (cost=23.25..66.75 rows=300 width=16)
                Hash Cond: ((o.order_id + 0) = r.about)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.00 rows=300 width=8)
                      Hash Key: (o.order_id + 0)
                      ->  Seq Scan on orders o  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=12.00..12.00 rows=300 width=8)
                      ->  Seq Scan on reviews r  (cost=0.00..12.00 rows=300 width=8)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM orders o JOIN reviews r ON r.about::numeric = o.order_id::numeric
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.25 rows=900 width=16)
          ->  Hash Join  (cost=0.00..862.19 rows=300 width=16)
                Hash Cond: ((orders.order_id)::numeric = (reviews.about)::numeric)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=300 width=8)
                      Hash Key: (orders.order_id)::numeric
                      ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
                ->  Hash  (cost=431.02..431.02 rows=300 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.02 rows=300 width=8)
                            Hash Key: (reviews.about)::numeric
                            ->  Seq Scan on reviews  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=41.25..85.88 rows=900 width=16)
          ->  Hash Join  (cost=41.25..85.88 rows=300 width=16)
                Hash Cond: ((o.order_id)::numeric = (r.about)::numeric)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.00 rows=300 width=8)
                      Hash Key: (o.order_id)::numeric
                      ->  Seq Scan on orders o  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=30.00..30.00 rows=300 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..30.00 rows=300 width=8)
                            Hash Key: (r.about)::numeric
                            ->  Seq Scan on reviews r  (cost=0.00..12.00 rows=300 width=8)
        Optimizer: Postgres query optimizer
composite:
  digest: 7e8f06f244bf289e
  plans:
    - sql: SELECT * FROM stock JOIN targets USING (product, store)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.23 rows=600 width=16)
          ->  Hash Join  (cost=0.00..862.19 rows=200 width=16)
                Hash Cond: ((stock.product = targets.product) AND (stock.store = targets.store))
                ->  Seq Scan on stock  (cost=0.00..431.00 rows=200 width=12)
                ->  Hash  (cost=431.00..431.00 rows=200 width=12)
                      ->  Seq Scan on targets  (cost=0.00..431.00 rows=200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=18.00..54.00 rows=601 width=16)
          ->  Hash Join  (cost=18.00..54.00 rows=201 width=16)
                Hash Cond: ((stock.product = targets.product) AND (stock.store = targets.store))
                ->  Seq Scan on stock  (cost=0.00..9.00 rows=200 width=12)
                ->  Hash  (cost=9.00..9.00 rows=200 width=12)
                      ->  Seq Scan on targets  (cost=0.00..9.00 rows=200 width=12)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM stock JOIN targets USING (product)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.85 rows=7200 width=20)
          ->  Hash Join  (cost=0.00..862.31 rows=2400 width=20)
                Hash Cond: (stock.product = targets.product)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=200 width=12)
                      Hash Key: stock.product
                      ->  Seq Scan on stock  (cost=0.00..431.00 rows=200 width=12)
                ->  Hash  (cost=431.02..431.02 rows=200 width=12)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.02 rows=200 width=12)
                            Hash Key: targets.product
                            ->  Seq Scan on targets  (cost=0.00..431.00 rows=200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=28.50..132.00 rows=7200 width=20)
          ->  Hash Join  (cost=28.50..132.00 rows=2400 width=20)
                Hash Cond: (stock.product = targets.product)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..21.00 rows=200 width=12)
                      Hash Key: stock.product
                      ->  Seq Scan on stock  (cost=0.00..9.00 rows=200 width=12)
                ->  Hash  (cost=21.00..21.00 rows=200 width=12)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..21.00 rows=200 width=12)
                            Hash Key: targets.product
                            ->  Seq Scan on targets  (cost=0.00..9.00 rows=200 width=12)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM stock JOIN prices USING (store, product)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.33 rows=600 width=16)
          ->  Hash Join  (cost=0.00..862.29 rows=200 width=16)
                Hash Cond: ((prices.store = stock.store) AND (prices.product = stock.product))
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.03 rows=400 width=12)
                      Hash Key: prices.store, prices.product
                      ->  Seq Scan on prices  (cost=0.00..431.01 rows=400 width=12)
                ->  Hash  (cost=431.00..431.00 rows=200 width=12)
                      ->  Seq Scan on stock  (cost=0.00..431.00 rows=200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=33.00..81.00 rows=601 width=16)
          ->  Hash Join  (cost=33.00..81.00 rows=201 width=16)
                Hash Cond: ((stock.store = prices.store) AND (stock.product = prices.product))
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..21.00 rows=200 width=12)
                      Hash Key: stock.product, stock.store
                      ->  Seq Scan on stock  (cost=0.00..9.00 rows=200 width=12)
                ->  Hash  (cost=15.00..15.00 rows=400 width=12)
                      ->  Seq Scan on prices  (cost=0.00..15.00 rows=400 width=12)
        Optimizer: Postgres query optimizer
policies:
  digest: c517bbb79b1f9bff
  plans:
    - sql: SELECT * FROM orders JOIN shipments USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..862.25 rows=900 width=16)
          ->  Hash Join  (cost=0.00..862.20 rows=300 width=16)
                Hash Cond: (shipments.order_id = (orders.order_id)::bigint)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=300 width=12)
                      Hash Key: shipments.order_id
                      ->  Seq Scan on shipments  (cost=0.00..431.01 rows=300 width=12)
                ->  Hash  (cost=431.02..431.02 rows=300 width=8)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.02 rows=300 width=8)
                            Hash Key: (orders.order_id)::bigint
                            ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=41.25..83.62 rows=900 width=16)
          ->  Hash Join  (cost=41.25..83.62 rows=300 width=16)
                Hash Cond: (orders.order_id = shipments.order_id)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..30.00 rows=300 width=8)
                      Hash Key: orders.order_id
                      ->  Seq Scan on orders  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=30.00..30.00 rows=300 width=12)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..30.00 rows=300 width=12)
                            Hash Key: shipments.order_id
                            ->  Seq Scan on shipments  (cost=0.00..12.00 rows=300 width=12)
        Optimizer: Postgres query optimizer
segment-sets:
  digest: 8caebe7d785c8810
  plans:
    - sql: SELECT * FROM orders JOIN old_orders USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=27.50..48.88 rows=600 width=12)
          ->  Hash Join  (cost=27.50..48.88 rows=200 width=12)
                Hash Cond: (orders.order_id = old_orders.order_id)
                ->  Seq Scan on orders  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=20.00..20.00 rows=200 width=8)
                      ->  Redistribute Motion 2:3  (slice1; segments: 2)  (cost=0.00..20.00 rows=300 width=8)
                            Hash Key: old_orders.order_id
                            ->  Seq Scan on old_orders  (cost=0.00..8.00 rows=300 width=8)
        Optimizer: Postgres query optimizer
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=27.50..48.88 rows=600 width=12)
          ->  Hash Join  (cost=27.50..48.88 rows=200 width=12)
                Hash Cond: (orders.order_id = old_orders.order_id)
                ->  Seq Scan on orders  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=20.00..20.00 rows=200 width=8)
                      ->  Redistribute Motion 2:3  (slice1; segments: 2)  (cost=0.00..20.00 rows=300 width=8)
                            Hash Key: old_orders.order_id
                            ->  Seq Scan on old_orders  (cost=0.00..8.00 rows=300 width=8)
        Optimizer: Postgres query optimizer
    - sql: SELECT * FROM orders JOIN old_orders USING (order_id)
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.16 rows=600 width=12)
          ->  Hash Join  (cost=0.00..862.14 rows=200 width=12)
                Hash Cond: (orders.order_id = old_orders.order_id)
                ->  Seq Scan on orders  (cost=0.00..431.01 rows=300 width=8)
                ->  Hash  (cost=431.00..431.00 rows=200 width=8)
                      ->  Seq Scan on old_orders  (cost=0.00..431.00 rows=200 width=8)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=15.50..36.88 rows=600 width=12)
          ->  Hash Join  (cost=15.50..36.88 rows=200 width=12)
                Hash Cond: (orders.order_id = old_orders.order_id)
                ->  Seq Scan on orders  (cost=0.00..12.00 rows=300 width=8)
                ->  Hash  (cost=8.00..8.00 rows=200 width=8)
                      ->  Seq Scan on old_orders  (cost=0.00..8.00 rows=200 width=8)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 1450d8f5db517d7d
  plans:
    - sql: |-
        SELECT s.store, s.product, t.wanted - s.on_hand AS short_by
        FROM stock s
        JOIN targets t ON t.store || '/' || t.product = s.store || '/' || s.product
        WHERE s.on_hand < t.wanted
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..865.49 rows=48000 width=12)
          ->  Result  (cost=0.00..863.34 rows=16000 width=12)
                ->  Hash Join  (cost=0.00..863.15 rows=16000 width=16)
                      Hash Cond: ((((stock.store)::text || '/'::text) || (stock.product)::text) = (((targets.store)::text || '/'::text) || (targets.product)::text))
                      Join Filter: (stock.on_hand < targets.wanted)
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.02 rows=200 width=12)
                            Hash Key: (((stock.store)::text || '/'::text) || (stock.product)::text)
                            ->  Seq Scan on stock  (cost=0.00..431.00 rows=200 width=12)
                      ->  Hash  (cost=431.02..431.02 rows=200 width=12)
                            ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..431.02 rows=200 width=12)
                                  Hash Key: (((targets.store)::text || '/'::text) || (targets.product)::text)
                                  ->  Seq Scan on targets  (cost=0.00..431.00 rows=200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=28.50..64.75 rows=200 width=16)
          ->  Hash Join  (cost=28.50..64.75 rows=67 width=16)
                Hash Cond: ((((s.store)::text || '/'::text) || (s.product)::text) = (((t.store)::text || '/'::text) || (t.product)::text))
                Join Filter: (s.on_hand < t.wanted)
                ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..21.00 rows=200 width=12)
                      Hash Key: (((s.store)::text || '/'::text) || (s.product)::text)
                      ->  Seq Scan on stock s  (cost=0.00..9.00 rows=200 width=12)
                ->  Hash  (cost=21.00..21.00 rows=200 width=12)
                      ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..21.00 rows=200 width=12)
                            Hash Key: (((t.store)::text || '/'::text) || (t.product)::text)
                            ->  Seq Scan on targets t  (cost=0.00..9.00 rows=200 width=12)
        Optimizer: Postgres query optimizer
task/solution:
  digest: 95fbcbf1733898ca
  plans:
    - sql: |-
        SELECT s.store, s.product, t.wanted - s.on_hand AS short_by
        FROM stock s
        JOIN targets t ON t.store = s.store AND t.product = s.product
        WHERE s.on_hand < t.wanted
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.28 rows=600 width=12)
          ->  Result  (cost=0.00..862.25 rows=200 width=12)
                ->  Hash Join  (cost=0.00..862.25 rows=200 width=16)
                      Hash Cond: ((stock.store = targets.store) AND (stock.product = targets.product))
                      Join Filter: (stock.on_hand < targets.wanted)
                      ->  Seq Scan on stock  (cost=0.00..431.00 rows=200 width=12)
                      ->  Hash  (cost=431.00..431.00 rows=200 width=12)
                            ->  Seq Scan on targets  (cost=0.00..431.00 rows=200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=18.00..52.00 rows=201 width=16)
          ->  Hash Join  (cost=18.00..52.00 rows=67 width=16)
                Hash Cond: ((s.store = t.store) AND (s.product = t.product))
                Join Filter: (s.on_hand < t.wanted)
                ->  Seq Scan on stock s  (cost=0.00..9.00 rows=200 width=12)
                ->  Hash  (cost=9.00..9.00 rows=200 width=12)
                      ->  Seq Scan on targets t  (cost=0.00..9.00 rows=200 width=12)
        Optimizer: Postgres query optimizer
task/also-right-1:
  digest: 6069bcd19d84a7f1
  plans:
    - sql: SELECT store, product, wanted - on_hand FROM targets JOIN stock USING (product, store) WHERE wanted > on_hand ORDER BY 3
      gporca: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=0.00..862.38 rows=600 width=12)
          Merge Key: ((targets.wanted - stock.on_hand))
          ->  Sort  (cost=0.00..862.36 rows=200 width=12)
                Sort Key: ((targets.wanted - stock.on_hand))
                ->  Result  (cost=0.00..862.25 rows=200 width=12)
                      ->  Hash Join  (cost=0.00..862.25 rows=200 width=16)
                            Hash Cond: ((targets.product = stock.product) AND (targets.store = stock.store))
                            Join Filter: (targets.wanted > stock.on_hand)
                            ->  Seq Scan on targets  (cost=0.00..431.00 rows=200 width=12)
                            ->  Hash  (cost=431.00..431.00 rows=200 width=12)
                                  ->  Seq Scan on stock  (cost=0.00..431.00 rows=200 width=12)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=59.64..60.14 rows=201 width=16)
          Merge Key: ((targets.wanted - stock.on_hand))
          ->  Sort  (cost=59.64..60.14 rows=67 width=16)
                Sort Key: ((targets.wanted - stock.on_hand))
                ->  Hash Join  (cost=18.00..52.00 rows=67 width=16)
                      Hash Cond: ((targets.product = stock.product) AND (targets.store = stock.store))
                      Join Filter: (targets.wanted > stock.on_hand)
                      ->  Seq Scan on targets  (cost=0.00..9.00 rows=200 width=12)
                      ->  Hash  (cost=9.00..9.00 rows=200 width=12)
                            ->  Seq Scan on stock  (cost=0.00..9.00 rows=200 width=12)
        Optimizer: Postgres query optimizer
