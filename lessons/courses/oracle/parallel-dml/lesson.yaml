minutes: 13
setup: |
  create table target (n number) segment creation immediate;
steps:
  - id: hint-alone
    sql: |
      insert /*+ parallel(target 4) */ into target
      select level from dual connect by level <= 1000;
      commit;

      select statistic, session_total from v$pq_sesstat where statistic like 'DML%';
    show: [plan]
    question:
      type: choice
      answer: SELECT CASE WHEN EXISTS (SELECT FROM node_rows WHERE kind = 'write' AND worker >= 0) THEN 'servers' ELSE 'session' END
    figures:
      count: SELECT session_total FROM result

  - id: round-robin
    sql: |
      alter session enable parallel dml;

      insert /*+ parallel(target 4) */ into target
      select level from dual connect by level <= 1000;
    show: [cluster, plan]
    question:
      type: number
      answer: SELECT max(rows) FROM flows WHERE kind = 'round-robin'
    figures:
      each: SELECT max(rows) FROM flows WHERE kind = 'round-robin'
    claims:
      - SELECT count(*) = 4 AND count(DISTINCT rows) = 1 FROM flows WHERE kind = 'round-robin'

  - id: way-back
    sql: |
      alter session enable parallel dml;
      insert /*+ parallel(target 4) */ into target
      select level from dual connect by level <= 1000;
      commit;

      select tq_id, server_type, process, num_rows from v$pq_tqstat order by 1, 2, 3;
    question:
      type: number
      answer: SELECT num_rows FROM result WHERE tq_id = 1 AND process = 'QC'
    figures:
      back: SELECT num_rows FROM result WHERE tq_id = 1 AND process = 'QC'
      out: SELECT num_rows FROM result WHERE tq_id = 0 AND process = 'QC'

  - id: before-commit
    sql: |
      alter session enable parallel dml;
      insert /*+ parallel(target 4) */ into target
      select level from dual connect by level <= 1000;

      select count(*) as queue_rows from v$pq_tqstat;
      select count(*) from target;
    errors: [ORA-12838]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN error IS NOT NULL THEN 'error' WHEN (TABLE result) = 1000 THEN 'all' ELSE 'zero' END
        FROM statements ORDER BY statement DESC LIMIT 1
    figures:
      code: SELECT error FROM statements WHERE error IS NOT NULL
      queue_rows: SELECT queue_rows FROM result_3

  - id: task
    before: |
      create table source as select rownum as n from dual connect by level <= 6000 + {{seed}};
    unseen: |
      insert into source values (null);
      insert into source values (1);
      commit;
    sql: |
      insert /*+ parallel(target 3) */ into target select n from source;
    show: [output, plan, cluster]
    question:
      type: sql
      form: script
      mayChange:
        data: [target]
        options: any
        statistics: any
        setting: [parallel_dml, parallel_query, parallel_ddl]
      afterwards: |
        set autotrace off
        commit;
        select count(*), count(distinct n), sum(n) from target;
      conditions:
        three:
          holds: |
            SELECT count(*) FILTER (WHERE worker >= 0) = 3 AND sum(rows) = (SELECT rows FROM stored WHERE name = 'TARGET')
            FROM node_rows WHERE kind = 'write'
             AND statement = (SELECT max(statement) FROM nodes WHERE write_action = 'insert' AND write_target = 'TARGET' AND rows > 0)
          evidence: |
            SELECT statement, write_action || ' on ' || write_target AS operation, count(*) FILTER (WHERE worker >= 0) AS "PX servers"
            FROM nodes JOIN node_rows USING (statement, node) WHERE nodes.executed AND nodes.kind = 'write' GROUP BY 1, 2
        proof:
          # The view holds the queues of the last parallel statement, and that must be the INSERT.
          holds: |
            SELECT count(DISTINCT upper(server[1])) >= 3
            FROM statements s JOIN result_cells USING (statement), regexp_matches(result_cell, 'P\d{3}', 'gi') server
            WHERE own AND 'V$PQ_TQSTAT' = ANY (objects_read)
              AND (SELECT max(statement) FROM exchanges WHERE executed AND statement < s.statement)
                  IN (SELECT statement FROM nodes WHERE write_action = 'insert' AND write_target = 'TARGET')
          evidence: |
            SELECT statement AS "V$PQ_TQSTAT read by statement", coalesce(string_agg(DISTINCT server[1], ', '), 'none') AS "servers printed"
            FROM statements LEFT JOIN result_cells USING (statement) LEFT JOIN regexp_matches(result_cell, 'P\d{3}', 'gi') server ON true
            WHERE own AND 'V$PQ_TQSTAT' = ANY (objects_read) GROUP BY 1
      solution: |
        alter session enable parallel dml;
        insert /*+ parallel(target 3) */ into target select n from source;
        commit;
        select tq_id, server_type, process, num_rows from v$pq_tqstat order by 1, 2, 3;
      alsoRight:
        - |
          ALTER TABLE target PARALLEL 3;
          ALTER SESSION ENABLE PARALLEL DML;
          INSERT INTO target SELECT * FROM source;
          COMMIT;
          @pq_stat
        - |
          alter session force parallel dml parallel 3;
          insert into target select n from source;
          commit;
          set serveroutput on
          begin
            for q in (select process, num_rows from v$pq_tqstat) loop
              dbms_output.put_line(q.process || ' ' || q.num_rows);
            end loop;
          end;
          /
      wrong:
        - |
          insert /*+ parallel(target 3) */ into target select /*+ parallel(source 3) */ n from source;
          commit;
          @pq_stat
        - |
          alter session enable parallel dml;
          insert /*+ parallel(target 3) */ into target select n from source;
          select * from v$pq_tqstat;
          commit;

  - id: recap
