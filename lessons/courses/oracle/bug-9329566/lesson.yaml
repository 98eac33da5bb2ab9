minutes: 15
setup: |
  create table t1(c1 varchar2(2000), c2 varchar2(2000), c3 varchar2(2000), c4 varchar2(1000));
  create table t2(c1 varchar2(2000), c2 varchar2(2000), c3 varchar2(2000), c4 varchar2(1000));
  -- One row gives t2 its segment.
  insert into t2 values('1','1','1','1');
steps:
  - id: twice
    before: |
      create table t3 as
      select rpad('x',2000) as c1, rpad('x',2000) as c2, rpad('x',2000) as c3, rpad('x',1000) as c4
      from dual connect by level <= 10000;
    sql: |
      exec tpack.begin_session_snapshot;
      insert into t1 select max(c1), max(c2), max(c3), max(c4) from t3;
      exec tpack.add_session_snapshot;
      insert into t2 select max(c1), max(c2), max(c3), max(c4) from t3;
      exec tpack.add_session_snapshot;

      col item format a40
      col deltas format a20
      select item, deltas from table(tpack.session_snapshot_report) where type = 'STAT';
    show: [compare, timeline]
    question:
      type: choice
      answer: &first-against-second |
        SELECT CASE WHEN ratio < 1.2 THEN 'same' WHEN ratio BETWEEN 1.8 AND 2.2 THEN 'double' WHEN ratio > 3 THEN 'more' END
        FROM (SELECT sum(value) FILTER (WHERE NOT last) / sum(value) FILTER (WHERE last) AS ratio
              FROM counters WHERE name = 'consistent gets') x
    figures: &gets
      first: SELECT value FROM counters WHERE NOT last AND name = 'consistent gets'
      second: SELECT value FROM counters WHERE last AND name = 'consistent gets'
      first_read: SELECT round(coalesce(sum(value), 0) / 1e6) FROM counters WHERE NOT last AND name = 'physical read bytes'
      second_read: SELECT round(coalesce(sum(value), 0) / 1e6) FROM counters WHERE last AND name = 'physical read bytes'
    claims:
      - SELECT max(value) / min(value) BETWEEN 1.95 AND 2.05 FROM counters WHERE name = 'physical read bytes'

  - id: restart
    before: &smaller-t3 |
      create table t3 as
      select rpad('x',2000) as c1, rpad('x',2000) as c2, rpad('x',2000) as c3, rpad('x',1000) as c4
      from dual connect by level <= 500 + {{seed}};
    sql: |
      insert into t1 select max(c1), max(c2), max(c3), max(c4) from t3;

      select count(*) from user_segments where segment_name = 'T1';
    show: [timeline, plan]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN built < first_scan THEN 'first' WHEN built > last_scan THEN 'last' ELSE 'between' END
        FROM (SELECT min(event) FILTER (WHERE kind = 'create-segment') AS built,
                     min(event) FILTER (WHERE kind = 'scan') AS first_scan, max(event) FILTER (WHERE kind = 'scan') AS last_scan
              FROM events) x
    figures:
      blocks: SELECT max(blocks) FROM events WHERE kind = 'scan'
      rows: SELECT rows FROM stored WHERE name = 'T1'

  - id: streaming
    before: *smaller-t3
    sql: |
      insert into t1 select c1, c2, c3, c4 from t3;

      insert into t2 select c1, c2, c3, c4 from t3;
    show: [compare, timeline]
    question:
      type: choice
      answer: *first-against-second
    figures:
      first: SELECT value FROM counters WHERE NOT last AND name = 'consistent gets'
      second: SELECT value FROM counters WHERE last AND name = 'consistent gets'
    claims:
      - SELECT count(*) = 1 FROM events WHERE kind = 'restart'

  - id: second-time
    before: *smaller-t3
    sql: |
      insert into t1 select max(c1), max(c2), max(c3), max(c4) from t3;
      delete from t1;

      insert into t1 select max(c1), max(c2), max(c3), max(c4) from t3;
    show: [compare, timeline]
    question:
      type: number
      answer: SELECT count(*) FROM events WHERE last AND kind = 'scan' AND object = 'T3'
    figures:
      first: SELECT value FROM counters WHERE statement = 1 AND name = 'consistent gets'
      second: SELECT value FROM counters WHERE last AND name = 'consistent gets'

  - id: control
    bugs: [9078678]
    before: *smaller-t3
    sql: |
      insert into t1 select max(c1), max(c2), max(c3), max(c4) from t3;

      insert into t2 select max(c1), max(c2), max(c3), max(c4) from t3;
    show: [compare, timeline]
    question:
      type: choice
      answer: *first-against-second
    figures:
      first: SELECT value FROM counters WHERE NOT last AND name = 'consistent gets'
      second: SELECT value FROM counters WHERE last AND name = 'consistent gets'

  - id: task
    before: *smaller-t3
    sql: |
      set autotrace on statistics

      insert into t1 (c4) select c4 from t3;
      insert into t2 (c4) select c4 from t3;
    show: [compare, timeline]
    question:
      type: sql
      form: script
      mayChange:
        data: [t1, t2]
        definition: [t1, t2]
        options: [t1, t2]
        dropped: [t1, t2]
        statistics: any
        created: any
      compare: none
      conditions:
        same-select:
          holds: SELECT count(*) = 2 AND count(DISTINCT source_form) = 1 FROM statements WHERE sql_command = 'insert' AND 'T3' = ANY (objects_read)
          evidence: SELECT source_form AS select, count(*) AS inserts FROM statements WHERE sql_command = 'insert' AND 'T3' = ANY (objects_read) GROUP BY 1
        no-max:
          holds: SELECT count(*) = 0 FROM statements WHERE sql_command = 'insert' AND 'T3' = ANY (objects_read) AND 'MAX' = ANY (functions_called)
          evidence: SELECT normal_form AS "calls MAX" FROM statements WHERE sql_command = 'insert' AND 'T3' = ANY (objects_read) AND 'MAX' = ANY (functions_called)
        doubled:
          holds: |
            SELECT min(value) FILTER (WHERE write_deferred) >= 1.8 * max(value) FILTER (WHERE NOT write_deferred) AND min(value) > 100
            FROM counters JOIN nodes USING (statement) JOIN statements USING (statement)
            WHERE name = 'consistent gets' AND kind = 'write' AND sql_command = 'insert' AND 'T3' = ANY (objects_read)
          evidence: |
            SELECT write_target AS "insert into", CASE WHEN write_deferred THEN 'no' ELSE 'yes' END AS "had a segment", value AS "consistent gets"
            FROM counters JOIN nodes USING (statement) JOIN statements USING (statement)
            WHERE name = 'consistent gets' AND kind = 'write' AND sql_command = 'insert' AND 'T3' = ANY (objects_read) ORDER BY statement
      solution: |
        set autotrace on statistics

        insert into t1 (c4) select c4 from t3 order by c4;
        insert into t2 (c4) select c4 from t3 order by c4;
      alsoRight:
        - |
          INSERT INTO t2 (c1) SELECT COUNT(*) FROM t3;
          INSERT INTO t1 (c1) SELECT COUNT(*) FROM t3;
      wrong:
        - |
          insert into t1 (c4) select max(c4) from t3;
          insert into t2 (c4) select max(c4) from t3;
        - |
          insert into t1 (c4) select c4 from t3 order by c4;
          insert into t2 (c4) select c4 from t3 where rownum = 1;
        - |
          insert into t1 (c4) select upper(c4) from t3 where c1 is not null;
          insert into t2 (c4) select upper(c4) from t3 where c1 is not null;

  - id: recap
