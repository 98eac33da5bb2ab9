minutes: 10
segments: 2
optimizer: gporca
setup: |
  CREATE TABLE hubs (hub text, city text) DISTRIBUTED BY (hub);
  CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED BY (parcel);
  INSERT INTO hubs VALUES ('hub A', 'Athens'), ('hub B', 'Bergen');
  INSERT INTO parcels VALUES (1, 'hub A'), (2, 'hub B');
  ANALYZE;
unseen: |
  INSERT INTO hubs VALUES ('hub C', 'Cork'), (NULL, 'Nowhere');
steps:
  - id: apart
    sql: |
      SELECT parcel, hub, city
      FROM parcels JOIN hubs USING (hub);
    show: [cluster, tables]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN (SELECT count(*) FROM result) = 0 THEN 'nothing'
                    WHEN EXISTS (SELECT FROM exchanges WHERE kind <> 'gather') THEN 'send'
                    ELSE 'coordinator' END
    figures:
      moved: SELECT rows_moved FROM exchanges WHERE kind = 'hash'
      pairs: SELECT count(*) FROM result
    claims:
      - SELECT tables = '{parcels}' AND rows_moved = rows FROM exchanges WHERE kind = 'hash'

  - id: switched-off
    sql: |
      /*+ motion(none) */
      SELECT parcel, hub, city
      FROM parcels JOIN hubs USING (hub);
    show: [cluster, tables]
    question:
      type: number
      answer: SELECT count(*) FROM result
    figures:
      pairs: SELECT count(*) FROM result
    claims:
      - SELECT count(*) = 0 FROM result

  - id: destination
    before: |
      INSERT INTO hubs VALUES ('hub C', 'Cork'), ('hub D', 'Delft');
      INSERT INTO parcels VALUES (3, 'hub C'), (4, 'hub D');
      ANALYZE;
    sql: |
      SELECT parcel, hub, city
      FROM parcels JOIN hubs USING (hub);
    show: [cluster, tables]
    question:
      type: place
      answer: |
        SELECT 'parcel ' || parcel || ' for ' || hub, receiver
        FROM result JOIN samples ON kind = 'hash' AND hub = ANY (cells)
    figures:
      stayed: SELECT rows - rows_moved FROM exchanges WHERE kind = 'hash'
      rows: SELECT rows FROM exchanges WHERE kind = 'hash'
    claims:
      - SELECT tables = '{parcels}' AND rows_moved < rows FROM exchanges WHERE kind = 'hash'

  - id: half-right
    before: |
      INSERT INTO hubs SELECT 'hub ' || n, 'City ' || n FROM generate_series(1, 300) n;
      INSERT INTO parcels SELECT n, 'hub ' || 1 + n * 7 % 300 FROM generate_series(3, 600 + {{seed}} % 100) n;
      ANALYZE;
    sql: |
      SELECT count(city) FROM parcels JOIN hubs USING (hub);

      /*+ motion(none) */
      SELECT count(city) FROM parcels JOIN hubs USING (hub);
    show: [cluster, compare]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN without.count = 0 THEN 'none' WHEN without.count = whole.count THEN 'all' ELSE 'half' END
        FROM result_1 whole, result_2 without
    figures:
      whole: SELECT count FROM result_1
      without: SELECT count FROM result_2
    claims:
      - SELECT b.count / a.count BETWEEN 0.4 AND 0.6 FROM result_1 a, result_2 b

  - id: task
    before: DROP TABLE parcels;
    sql: |
      CREATE TABLE parcels (parcel int, hub text)
      DISTRIBUTED BY (parcel);
    show: [cluster, tables]
    question:
      type: sql
      form: script
      mayChange: { created: [parcels], statistics: any }
      afterwards: |
        TRUNCATE parcels;
        INSERT INTO parcels (parcel, hub) VALUES (1, 'hub A'), (2, 'hub B'), (3, 'hub A'), (4, 'hub C'), (5, NULL);
        SELECT parcel, hub, city FROM parcels JOIN hubs USING (hub);
      conditions:
        local:
          holds: SELECT count(*) = 1 FROM exchanges WHERE last
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges WHERE last AND kind <> 'gather'
        once:
          holds: SELECT count(*) = 0 FROM stored WHERE policy = 'replicated'
          evidence: SELECT name AS table, policy FROM stored WHERE policy = 'replicated'
      solution: |
        CREATE TABLE parcels (parcel int, hub text)
        DISTRIBUTED BY (hub);
      alsoRight:
        - |
          CREATE TABLE parcels (parcel bigint, hub varchar(5)) DISTRIBUTED RANDOMLY;
          ALTER TABLE parcels SET DISTRIBUTED BY (hub);
      wrong:
        - CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED RANDOMLY;
        - CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED BY (parcel, hub);
        - CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED REPLICATED;
        - |
          CREATE TABLE parcels (parcel int, hub text) DISTRIBUTED BY (hub);
          INSERT INTO hubs VALUES ('hub Z', 'Zagreb');

  - id: recap
