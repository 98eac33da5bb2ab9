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
      afterwards: select count(*), count(distinct n), sum(n) from target;
      conditions:
        three:
          holds: SELECT count(DISTINCT worker) = 3 FROM node_rows WHERE executed AND kind = 'write' AND worker >= 0
          evidence: |
            SELECT statement, write_action || ' on ' || write_target AS operation, count(*) FILTER (WHERE worker >= 0) AS "PX servers"
            FROM nodes JOIN node_rows USING (statement, node) WHERE nodes.executed AND nodes.kind = 'write' GROUP BY 1, 2
        proof:
          holds: SELECT count(*) > 0 FROM statements JOIN result_cells USING (statement) WHERE own AND sql ~* 'pq_tqstat|pq_stat' AND result_cell ~ 'P002'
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
