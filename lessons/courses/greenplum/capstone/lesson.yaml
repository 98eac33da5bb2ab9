minutes: 15
segments: 4
optimizer: gporca
setup: |
  CREATE TABLE zones (zone_id int, zone text) DISTRIBUTED RANDOMLY;
  CREATE TABLE riders (rider_id int, plan text, profile text) DISTRIBUTED RANDOMLY;
  CREATE TABLE trips (trip_id int, rider_id int, zone_id int, minutes int) DISTRIBUTED RANDOMLY;
  CREATE TABLE fares (fare_id int, trip_id int, cents int) DISTRIBUTED RANDOMLY;
  CREATE TABLE pings (trip_id int, second int, speed int) DISTRIBUTED RANDOMLY;

  INSERT INTO zones SELECT n, 'zone ' || n FROM generate_series(1, 20) n;
  INSERT INTO riders SELECT n, 'plan ' || n % 3, repeat(md5(n::text), 8) FROM generate_series(1, 1500) n;
  -- Four trips in ten start in zone 1, the centre.
  INSERT INTO trips
  SELECT n, 1 + n * 37 % 1499, CASE WHEN n % 10 < 4 THEN 1 ELSE 2 + n * 7 % 19 END, 3 + n % 40
  FROM generate_series(1, 3000 + {{seed}} % 200) n;
  INSERT INTO fares SELECT 50000 + trip_id, trip_id, 90 * minutes FROM trips;
  INSERT INTO pings SELECT trip_id, 30 * n, (trip_id + n) % 35 FROM trips, generate_series(1, 3) n;
  ANALYZE;
steps:
  - id: baseline
    sql: |
      SELECT max(speed), max(minutes) FROM trips JOIN pings USING (trip_id);

      SELECT sum(cents), sum(minutes) FROM trips JOIN fares USING (trip_id);

      SELECT max(zone), sum(minutes) FROM trips JOIN zones USING (zone_id);

      SELECT max(profile), sum(minutes) FROM trips JOIN riders USING (rider_id);
    show: [plan, tables, cluster]
    question:
      type: choice
      answer: |
        SELECT (ARRAY['pings', 'fares', 'zones', 'riders'])[statement] FROM exchanges WHERE cardinality(tables) = 1
        GROUP BY statement ORDER BY sum(bytes_moved) LIMIT 1
    figures:
      total: SELECT trim_scale(round(sum(bytes_moved) / 1024, 1)) || ' kB' FROM exchanges WHERE cardinality(tables) = 1
      zones: SELECT total_moved_size FROM statements WHERE statement = 3
    claims:
      - SELECT count(DISTINCT statement) = 4 FROM exchanges WHERE cardinality(tables) = 1

  - id: by-zone
    sql: |
      ALTER TABLE trips SET DISTRIBUTED BY (zone_id);

      SELECT gp_segment_id, count(*) FROM trips GROUP BY 1 ORDER BY 1;
    show: [tables]
    question:
      type: choice
      answer: SELECT CASE WHEN max(count) / sum(count) < 0.3 THEN 'quarter' WHEN max(count) / sum(count) < 0.75 THEN 'half' ELSE 'all' END FROM result
    figures:
      share: SELECT round(100 * max(count) / sum(count)) FROM result
      skew: SELECT round(max(count) / avg(count), 1) FROM result

  - id: replicate
    sql: |
      ALTER TABLE zones SET DISTRIBUTED REPLICATED;
      ALTER TABLE riders SET DISTRIBUTED REPLICATED;
    show: [tables]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN growth < 1.1 THEN 'little' WHEN growth < 1.8 THEN 'half' ELSE 'double' END
        FROM (SELECT sum(bytes) / sum(bytes / CASE policy WHEN 'replicated' THEN 4 ELSE 1 END) AS growth FROM stored) x
    figures:
      before: SELECT round(sum(bytes / CASE policy WHEN 'replicated' THEN 4 ELSE 1 END) / 1024) FROM stored
      after: SELECT round(sum(bytes) / 1024) FROM stored
      zones: SELECT round(bytes * 3 / 4 / 1024) FROM stored WHERE name = 'zones'

  - id: task
    sql: |
      ALTER TABLE zones  SET DISTRIBUTED RANDOMLY;
      ALTER TABLE riders SET DISTRIBUTED RANDOMLY;
      ALTER TABLE trips  SET DISTRIBUTED RANDOMLY;
      ALTER TABLE fares  SET DISTRIBUTED RANDOMLY;
      ALTER TABLE pings  SET DISTRIBUTED RANDOMLY;
    show: [tables, plan, cluster]
    question:
      type: sql
      form: script
      compare: none
      mayChange: { policy: any, statistics: any }
      # Fresh statistics, so that only the policies decide the plans.
      afterwards: |
        ANALYZE;
        SELECT max(speed), max(minutes) FROM trips JOIN pings USING (trip_id);
        SELECT sum(cents), sum(minutes) FROM trips JOIN fares USING (trip_id);
        SELECT max(zone), sum(minutes) FROM trips JOIN zones USING (zone_id);
        SELECT max(profile), sum(minutes) FROM trips JOIN riders USING (rider_id);
      conditions:
        moved:
          holds: |
            SELECT (SELECT coalesce(sum(bytes_moved), 0) FROM exchanges JOIN statements USING (statement) WHERE NOT own AND cardinality(tables) = 1)
                <= 1.25 * (SELECT sum(bytes_moved) FROM solution_exchanges JOIN solution_statements USING (statement) WHERE NOT own AND cardinality(tables) = 1)
          evidence: |
            WITH yours AS (SELECT (array_remove(objects_read, 'trips'))[1] AS partner, coalesce(sum(bytes_moved), 0) AS bytes
                           FROM statements s LEFT JOIN exchanges e ON e.statement = s.statement AND cardinality(tables) = 1 WHERE NOT own AND sql_command = 'select' GROUP BY 1)
            SELECT score, round(bytes / 1024, 1) AS "kB moved" FROM (
              SELECT 1 AS place, 'join with ' || partner AS score, bytes FROM yours
              UNION ALL SELECT 2, 'your total', sum(bytes) FROM yours
              UNION ALL SELECT 3, 'reference design', sum(bytes_moved)
                        FROM solution_exchanges JOIN solution_statements USING (statement) WHERE NOT own AND cardinality(tables) = 1) x
            ORDER BY place, bytes DESC
        skew:
          holds: SELECT bool_and(most <= 1.3 * total / 4) FROM (SELECT max(rows) AS most, sum(rows) AS total FROM stored_rows GROUP BY name) t WHERE total > 1000
          evidence: |
            SELECT name AS table, round(4.0 * max(rows) / sum(rows), 2) AS "busiest ÷ average"
            FROM stored_rows GROUP BY name HAVING sum(rows) > 1000 ORDER BY 2 DESC LIMIT 1
        storage:
          holds: SELECT sum(bytes) <= 1.1 * sum(bytes / CASE policy WHEN 'replicated' THEN 4 ELSE 1 END) FROM stored
          evidence: |
            SELECT round(sum(bytes) / 1024) AS "kB stored",
                   round(sum(bytes / CASE policy WHEN 'replicated' THEN 4 ELSE 1 END) / 1024) AS "kB without replicas" FROM stored
      solution: |
        ALTER TABLE zones  SET DISTRIBUTED REPLICATED;
        ALTER TABLE riders SET DISTRIBUTED BY (rider_id);
        ALTER TABLE trips  SET DISTRIBUTED BY (trip_id);
        ALTER TABLE fares  SET DISTRIBUTED BY (trip_id);
        ALTER TABLE pings  SET DISTRIBUTED BY (trip_id);
      alsoRight:
        - |
          ALTER TABLE pings SET DISTRIBUTED BY (trip_id);
          ALTER TABLE fares SET DISTRIBUTED BY (trip_id);
          ALTER TABLE trips SET DISTRIBUTED BY (trip_id);
          ALTER TABLE riders SET DISTRIBUTED BY (rider_id);
          ALTER TABLE zones SET DISTRIBUTED BY (zone_id);
      wrong:
        - |
          ALTER TABLE zones SET DISTRIBUTED BY (zone_id);
          ALTER TABLE riders SET DISTRIBUTED BY (rider_id);
          ALTER TABLE trips SET DISTRIBUTED BY (trip_id);
          ALTER TABLE fares SET DISTRIBUTED BY (fare_id);
          ALTER TABLE pings SET DISTRIBUTED BY (trip_id, second);
        - |
          ALTER TABLE zones SET DISTRIBUTED REPLICATED;
          ALTER TABLE riders SET DISTRIBUTED REPLICATED;
          ALTER TABLE trips SET DISTRIBUTED BY (trip_id);
          ALTER TABLE fares SET DISTRIBUTED BY (trip_id);
          ALTER TABLE pings SET DISTRIBUTED BY (trip_id);
        - |
          ALTER TABLE zones SET DISTRIBUTED BY (zone_id);
          ALTER TABLE trips SET DISTRIBUTED BY (zone_id);
    figures:
      moved: SELECT round(coalesce(sum(bytes_moved), 0) / 1024, 1) FROM exchanges JOIN statements USING (statement) WHERE NOT own AND cardinality(tables) = 1

  - id: recap
