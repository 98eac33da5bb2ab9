minutes: 14
optimizer: gporca
# No seed: the prose says that Greenplum 6.24.3 returned the same rows for these very tables.
setup: |
  CREATE TABLE member (id int) DISTRIBUTED BY (id);
  CREATE TABLE banned (member_id int) DISTRIBUTED BY (member_id);
  INSERT INTO member SELECT n FROM generate_series(1, 60) n;
  INSERT INTO banned SELECT nullif(n * 4, 20) FROM generate_series(1, 12) n;
  ANALYZE;
steps:
  - id: right-answer
    optimizer: postgres
    sql: &not-in |
      SELECT id FROM member
      WHERE id IS NOT NULL
        AND id NOT IN (SELECT member_id FROM banned
                       WHERE member_id IS NULL OR member_id < 100);
    show: [cluster, tables, plan]
    question:
      type: number
      answer: SELECT count(*) FROM result
    figures:
      rows: SELECT count(*) FROM result
    claims:
      - SELECT count(*) = 0 FROM result
      - SELECT kind = 'broadcast' FROM exchanges WHERE tables = '{banned}'

  - id: force-not-in
    optimizer: postgres
    sql: *not-in
    unseen: |
      INSERT INTO member SELECT n FROM generate_series(61, 90) n;
      INSERT INTO member VALUES (NULL), (2), (3), (5);
      INSERT INTO banned SELECT n FROM generate_series(1, 90, 7) n;
    show: [cluster, output, plan]
    question:
      type: sql
      forcing: true
      conditions:
        local:
          holds: SELECT count(*) = 0 FROM exchanges WHERE cardinality(tables) = 1
          evidence: |
            SELECT exchange_name AS motion, array_to_string(tables, ', ') AS "rows of", rows AS delivered
            FROM exchanges WHERE cardinality(tables) = 1
      solution: |
        /*+ motion(none) */
        SELECT id FROM member
        WHERE id IS NOT NULL
          AND id NOT IN (SELECT member_id FROM banned
                         WHERE member_id IS NULL OR member_id < 100);
      alsoRight:
        - SELECT /*+ motion(none on m b) */ m.id FROM member m WHERE m.id NOT IN (SELECT b.member_id FROM banned b) ORDER BY 1;
      wrong:
        - SELECT /*+ motion(broadcast banned) */ id FROM member WHERE id NOT IN (SELECT member_id FROM banned);
        - SELECT /*+ motion(none) */ id FROM member WHERE id NOT IN (SELECT member_id FROM banned WHERE member_id IS NOT NULL);
    figures:
      rows: SELECT count(*) FROM result

  - id: not-in-rule
    optimizer: postgres
    sql: |
      -- Where is the NULL?
      SELECT gp_segment_id FROM banned WHERE member_id IS NULL;

      -- Where do the wrong rows come from?
      /*+ motion(none) */
      SELECT gp_segment_id, id FROM member
      WHERE id NOT IN (SELECT member_id FROM banned) ORDER BY 1, 2;
    show: [cluster, output, tables]
    question:
      type: choice
      # Every fourth member up to 48 is banned, except number 20.
      answer: |
        SELECT CASE WHEN count(*) > count(DISTINCT id) THEN 'once'
                    WHEN bool_or(id % 4 = 0 AND id <= 48 AND id <> 20) THEN 'pairs'
                    WHEN NOT bool_or(gp_segment_id IN (TABLE result_1)) THEN 'whole' END
        FROM result_2
    figures:
      segment: SELECT gp_segment_id FROM result_1
      rows: SELECT count(*) FROM result_2
    claims:
      - SELECT count(DISTINCT gp_segment_id) = 2 FROM result_2

  - id: force-exists
    before: &alarms |
      DROP TABLE member, banned;
      CREATE TABLE alarm (degrees int) DISTRIBUTED REPLICATED;
      CREATE TABLE sensor (id int, degrees int) DISTRIBUTED BY (id);
      INSERT INTO alarm VALUES (10), (30), (90);
      INSERT INTO sensor SELECT n, n % 50 FROM generate_series(1, 300) n;
      ANALYZE;
    sql: |
      SELECT a.degrees FROM alarm a
      WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees);

      /*+ motion(none) */
      SELECT a.degrees FROM alarm a
      WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees);
    show: [cluster, tables, output]
    question:
      type: number
      answer: SELECT count(*) FROM result
    figures:
      rows: SELECT count(*) FROM result
      alarms: SELECT count(*) FROM result_1
    claims:
      - SELECT count(*) = 3 * count(DISTINCT degrees) FROM result

  - id: exists-rule
    before: *alarms
    sql: |
      -- The right answer.
      SELECT DISTINCT a.degrees
      FROM alarm a JOIN sensor s ON s.degrees > a.degrees ORDER BY 1;

      /*+ motion(none) */
      SELECT a.degrees FROM alarm a
      WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees) ORDER BY 1;
    show: [output, cluster]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN EXISTS (TABLE result_1 EXCEPT TABLE result_2) THEN 'pairs'
                    WHEN EXISTS (TABLE result_2 EXCEPT TABLE result_1) THEN 'whole'
                    WHEN EXISTS (TABLE result_2 EXCEPT ALL TABLE result_1) THEN 'once' END

  - id: task
    before: |
      DROP TABLE member, banned;
      CREATE TABLE alarm (degrees int) DISTRIBUTED BY (degrees);
      CREATE TABLE sensor (id int, degrees int) DISTRIBUTED BY (id);
      INSERT INTO alarm VALUES (10), (30), (90);
      INSERT INTO sensor SELECT n, n % 50 FROM generate_series(1, 300) n;
      ANALYZE;
    unseen: |
      INSERT INTO alarm VALUES (NULL), (10), (60);
      INSERT INTO sensor VALUES (301, 70), (302, NULL);
    sql: |
      SELECT a.degrees FROM alarm a
      WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees);
    show: [cluster, output, plan]
    question:
      type: sql
      forcing: true
      conditions:
        forced:
          holds: SELECT bool_or(unsafe) FROM statements
      solution: |
        /*+ motion(broadcast a) */
        SELECT a.degrees FROM alarm a
        WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees);
      alsoRight:
        - SELECT /*+ motion(broadcast alarm) */ degrees FROM alarm WHERE EXISTS (SELECT 1 FROM sensor WHERE alarm.degrees < sensor.degrees) ORDER BY 1;
      wrong:
        - SELECT /*+ motion(none) */ a.degrees FROM alarm a WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees);
        - SELECT /*+ motion(broadcast s) */ a.degrees FROM alarm a WHERE EXISTS (SELECT 1 FROM sensor s WHERE s.degrees > a.degrees);
        - SELECT degrees FROM alarm, generate_series(1, 3) WHERE degrees < (SELECT max(degrees) FROM sensor);
    figures:
      rows: SELECT count(*) FROM result

  - id: recap
