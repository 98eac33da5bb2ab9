right-answer:
  digest: 06e0a345bec8a5ee
  plans:
    - sql: |-
        SELECT id FROM member
        WHERE id IS NOT NULL
          AND id NOT IN (SELECT member_id FROM banned
                         WHERE member_id IS NULL OR member_id < 100)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.01 rows=24 width=4)
          ->  Hash Left Anti Semi (Not-In) Join  (cost=0.00..862.01 rows=8 width=4)
                Hash Cond: (member.id = banned.member_id)
                ->  Seq Scan on member  (cost=0.00..431.00 rows=20 width=4)
                      Filter: (NOT (id IS NULL))
                ->  Hash  (cost=431.00..431.00 rows=12 width=4)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.00 rows=12 width=4)
                            ->  Seq Scan on banned  (cost=0.00..431.00 rows=4 width=4)
                                  Filter: ((member_id IS NULL) OR (member_id < 100))
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=3.29..7.18 rows=6 width=4)
          ->  Hash Left Anti Semi (Not-In) Join  (cost=3.29..7.18 rows=2 width=4)
                Hash Cond: (member.id = banned.member_id)
                ->  Seq Scan on member  (cost=0.00..3.60 rows=20 width=4)
                      Filter: (id IS NOT NULL)
                ->  Hash  (cost=3.15..3.15 rows=4 width=4)
                      ->  Seq Scan on banned  (cost=0.00..3.15 rows=4 width=4)
                            Filter: ((member_id IS NULL) OR (member_id < 100))
        Optimizer: Postgres query optimizer
force-not-in/starter:
  digest: 06e0a345bec8a5ee
  plans:
    - sql: |-
        SELECT id FROM member
        WHERE id IS NOT NULL
          AND id NOT IN (SELECT member_id FROM banned
                         WHERE member_id IS NULL OR member_id < 100)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..862.01 rows=24 width=4)
          ->  Hash Left Anti Semi (Not-In) Join  (cost=0.00..862.01 rows=8 width=4)
                Hash Cond: (member.id = banned.member_id)
                ->  Seq Scan on member  (cost=0.00..431.00 rows=20 width=4)
                      Filter: (NOT (id IS NULL))
                ->  Hash  (cost=431.00..431.00 rows=12 width=4)
                      ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.00 rows=12 width=4)
                            ->  Seq Scan on banned  (cost=0.00..431.00 rows=4 width=4)
                                  Filter: ((member_id IS NULL) OR (member_id < 100))
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice1; segments: 3)  (cost=3.29..7.18 rows=6 width=4)
          ->  Hash Left Anti Semi (Not-In) Join  (cost=3.29..7.18 rows=2 width=4)
                Hash Cond: (member.id = banned.member_id)
                ->  Seq Scan on member  (cost=0.00..3.60 rows=20 width=4)
                      Filter: (id IS NOT NULL)
                ->  Hash  (cost=3.15..3.15 rows=4 width=4)
                      ->  Seq Scan on banned  (cost=0.00..3.15 rows=4 width=4)
                            Filter: ((member_id IS NULL) OR (member_id < 100))
        Optimizer: Postgres query optimizer
not-in-rule:
  digest: 8e333f01e4d8385e
  plans:
    - sql: SELECT gp_segment_id FROM banned WHERE member_id IS NULL
      gporca: |-
        Gather Motion 1:1  (slice1; segments: 1)  (cost=0.00..431.00 rows=1 width=4)
          ->  Seq Scan on banned  (cost=0.00..431.00 rows=1 width=4)
                Filter: (member_id IS NULL)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 1:1  (slice1; segments: 1)  (cost=0.00..3.12 rows=2 width=4)
          ->  Seq Scan on banned  (cost=0.00..3.12 rows=1 width=4)
                Filter: (member_id IS NULL)
        Optimizer: Postgres query optimizer
force-exists:
  digest: 05f87bf66aca3fb5
  plans:
    - sql: |-
        SELECT a.degrees FROM alarm a
        WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees)
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..1324063.12 rows=3 width=4)
          ->  Result  (cost=0.00..1324063.12 rows=1 width=4)
                ->  GroupAggregate  (cost=0.00..1324063.12 rows=1 width=4)
                      Group Key: alarm.degrees, alarm.ctid, alarm.gp_segment_id
                      ->  Sort  (cost=0.00..1324063.12 rows=1 width=14)
                            Sort Key: alarm.ctid, alarm.gp_segment_id
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..1324063.12 rows=1 width=14)
                                  Hash Key: alarm.ctid, alarm.gp_segment_id
                                  ->  HashAggregate  (cost=0.00..1324063.12 rows=1 width=14)
                                        Group Key: alarm.degrees, alarm.ctid, alarm.gp_segment_id
                                        ->  Nested Loop  (cost=0.00..1324063.09 rows=100 width=14)
                                              Join Filter: (sensor.degrees > alarm.degrees)
                                              ->  Seq Scan on alarm  (cost=0.00..431.00 rows=3 width=14)
                                              ->  Materialize  (cost=0.00..431.00 rows=100 width=4)
                                                    ->  Result  (cost=0.00..431.00 rows=100 width=4)
                                                          ->  Seq Scan on sensor  (cost=0.00..431.00 rows=100 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Nested Loop Semi Join  (cost=10000000001.03..10000000023.55 rows=9 width=4)
          Join Filter: (s.degrees > a.degrees)
          ->  Gather Motion 1:1  (slice1; segments: 1)  (cost=1.03..1.03 rows=3 width=4)
                ->  Seq Scan on alarm a  (cost=0.00..1.03 rows=3 width=4)
          ->  Materialize  (cost=0.00..13.50 rows=100 width=4)
                ->  Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..12.00 rows=300 width=4)
                      ->  Seq Scan on sensor s  (cost=0.00..6.00 rows=100 width=4)
        Optimizer: Postgres query optimizer
exists-rule:
  digest: 16a6f110160f7d2a
  plans:
    - sql: |-
        SELECT DISTINCT a.degrees
        FROM alarm a JOIN sensor s ON s.degrees > a.degrees ORDER BY 1
      gporca: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=0.00..1324058.62 rows=3 width=4)
          Merge Key: alarm.degrees
          ->  Sort  (cost=0.00..1324058.62 rows=1 width=4)
                Sort Key: alarm.degrees
                ->  GroupAggregate  (cost=0.00..1324058.62 rows=1 width=4)
                      Group Key: alarm.degrees
                      ->  Sort  (cost=0.00..1324058.62 rows=1 width=4)
                            Sort Key: alarm.degrees
                            ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=0.00..1324058.62 rows=1 width=4)
                                  Hash Key: alarm.degrees
                                  ->  HashAggregate  (cost=0.00..1324058.62 rows=1 width=4)
                                        Group Key: alarm.degrees
                                        ->  Nested Loop  (cost=0.00..1324058.61 rows=100 width=4)
                                              Join Filter: (sensor.degrees > alarm.degrees)
                                              ->  Seq Scan on alarm  (cost=0.00..431.00 rows=3 width=4)
                                              ->  Seq Scan on sensor  (cost=0.00..431.00 rows=100 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice2; segments: 3)  (cost=10000000022.18..10000000022.19 rows=3 width=4)
          Merge Key: a.degrees
          ->  Sort  (cost=10000000022.18..10000000022.19 rows=1 width=4)
                Sort Key: a.degrees
                ->  HashAggregate  (cost=10000000022.13..10000000022.16 rows=1 width=4)
                      Group Key: a.degrees
                      ->  Redistribute Motion 3:3  (slice1; segments: 3)  (cost=10000000022.03..10000000022.09 rows=1 width=4)
                            Hash Key: a.degrees
                            ->  HashAggregate  (cost=10000000022.03..10000000022.03 rows=1 width=4)
                                  Group Key: a.degrees
                                  ->  Nested Loop  (cost=10000000000.00..10000000021.28 rows=100 width=4)
                                        Join Filter: (s.degrees > a.degrees)
                                        ->  Seq Scan on alarm a  (cost=0.00..1.03 rows=3 width=4)
                                        ->  Materialize  (cost=0.00..7.50 rows=100 width=4)
                                              ->  Seq Scan on sensor s  (cost=0.00..6.00 rows=100 width=4)
        Optimizer: Postgres query optimizer
task/starter:
  digest: 8f02c0ab6d5afad5
  plans:
    - sql: |-
        SELECT a.degrees FROM alarm a
        WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees)
      gporca: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=0.00..1324063.80 rows=3 width=4)
          ->  Result  (cost=0.00..1324063.80 rows=1 width=4)
                ->  GroupAggregate  (cost=0.00..1324063.80 rows=1 width=4)
                      Group Key: alarm.degrees, alarm.ctid, alarm.gp_segment_id
                      ->  Sort  (cost=0.00..1324063.80 rows=1 width=14)
                            Sort Key: alarm.ctid, alarm.gp_segment_id
                            ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=0.00..1324063.80 rows=1 width=14)
                                  Hash Key: alarm.ctid, alarm.gp_segment_id
                                  ->  HashAggregate  (cost=0.00..1324063.80 rows=1 width=14)
                                        Group Key: alarm.degrees, alarm.ctid, alarm.gp_segment_id
                                        ->  Nested Loop  (cost=0.00..1324063.77 rows=100 width=14)
                                              Join Filter: (sensor.degrees > alarm.degrees)
                                              ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..431.00 rows=3 width=14)
                                                    ->  Seq Scan on alarm  (cost=0.00..431.00 rows=1 width=14)
                                              ->  Materialize  (cost=0.00..431.00 rows=100 width=4)
                                                    ->  Result  (cost=0.00..431.00 rows=100 width=4)
                                                          ->  Seq Scan on sensor  (cost=0.00..431.00 rows=100 width=4)
        Optimizer: Pivotal Optimizer (GPORCA)
      postgres: |-
        Gather Motion 3:1  (slice3; segments: 3)  (cost=10000000045.39..10000000045.47 rows=9 width=14)
          ->  HashAggregate  (cost=10000000045.39..10000000045.47 rows=3 width=14)
                Group Key: a.ctid, a.gp_segment_id
                ->  Redistribute Motion 3:3  (slice2; segments: 3)  (cost=10000000000.00..10000000045.35 rows=3 width=14)
                      Hash Key: a.ctid
                      ->  Nested Loop  (cost=10000000000.00..10000000045.19 rows=3 width=14)
                            Join Filter: (s.degrees > a.degrees)
                            ->  Seq Scan on sensor s  (cost=0.00..6.00 rows=100 width=4)
                            ->  Materialize  (cost=0.00..3.19 rows=3 width=14)
                                  ->  Broadcast Motion 3:3  (slice1; segments: 3)  (cost=0.00..3.15 rows=3 width=14)
                                        ->  Seq Scan on alarm a  (cost=0.00..3.03 rows=1 width=14)
        Optimizer: Postgres query optimizer
