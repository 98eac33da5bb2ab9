minutes: 12
steps:
  - id: two
    sql: &first-ticket |
      create sequence ticket_ids start with 1 nocache;
      create table tickets (id number);

      insert into tickets values (ticket_ids.nextval);

      select id from tickets;
    show: [timeline]
    question:
      type: number
      answer: SELECT id FROM result
    figures:
      id: SELECT id FROM result
    claims:
      - SELECT id = 2 FROM result

  - id: no-bug
    bugs: []
    sql: *first-ticket
    question:
      type: number
      answer: SELECT id FROM result
    figures:
      id: SELECT id FROM result
    claims:
      - SELECT id = 2 FROM result

  - id: immediate
    sql: |
      create sequence ticket_ids;
      create table tickets (id number) segment creation immediate;

      insert into tickets values (ticket_ids.nextval);

      select id from tickets;
    show: [timeline, tables]
    question:
      type: number
      answer: SELECT id FROM result
    figures:
      id: SELECT id FROM result
      kilobytes: SELECT blocks * 8 FROM stored
    claims:
      - SELECT count(*) = 0 FROM events WHERE kind = 'restart'

  - id: parameter
    sql: |
      create table older (id number);

      alter session set deferred_segment_creation = false;

      create table newer (id number);

      select table_name, segment_created from user_tables order by 1;
    show: [tables]
    question:
      type: choice
      answer: SELECT CASE count(*) WHEN 2 THEN 'both' WHEN 0 THEN 'neither' ELSE lower(min(name)) END FROM stored WHERE has_segment

  - id: task
    before: |
      create sequence summary_ids;
      create table sales as select rownum as amount, rpad('x', 4000) as note from dual connect by level <= 300 + mod({{seed}}, 100);
      create table summary (id number, amount number);
    unseen: |
      insert into sales values (null, null);
      insert into sales values (5000, null);
      commit;
    sql: |
      alter session set deferred_segment_creation = false;
    show: [timeline, tables]
    question:
      type: sql
      form: script
      mayChange:
        segment: [summary]
        statistics: any
        setting: [deferred_segment_creation, parallel_dml]
      afterwards: |
        set autotrace off
        commit;
        alter session enable parallel dml;
        explain plan for insert /*+ parallel(summary 2) */ into summary select 0, amount from sales;
        insert into summary select summary_ids.nextval, best from (select max(amount) as best from sales);
        select id, amount from summary;
      conditions:
        plan:
          holds: SELECT count(*) > 0 FROM exchanges JOIN statements USING (statement) WHERE NOT own AND NOT executed
          evidence: |
            SELECT write_target AS "insert into", CASE WHEN write_deferred THEN 'no' ELSE 'yes' END AS "has a segment",
                   CASE WHEN slice IS NULL THEN 'serial' ELSE 'parallel' END AS plan
            FROM nodes JOIN statements USING (statement) WHERE NOT own AND NOT executed AND kind = 'write'
        once:
          holds: SELECT count(*) = 0 FROM events JOIN statements USING (statement) WHERE NOT own AND kind = 'restart'
          evidence: |
            SELECT value AS "consistent gets", (SELECT data_blocks FROM stored WHERE name = 'SALES') AS "blocks in SALES"
            FROM counters JOIN statements USING (statement) WHERE NOT own AND name = 'consistent gets' AND sql_command = 'insert'
        kept:
          holds: SELECT count(*) = 0 FROM net_changes WHERE change_kind = 'replaced'
          evidence: SELECT change_object AS "dropped and made again" FROM net_changes WHERE change_kind = 'replaced'
      solution: alter table summary allocate extent;
      alsoRight:
        - |
          insert into summary values (0, 0);
          delete from summary;
        - |
          alter session set deferred_segment_creation = false;
          alter table summary allocate extent (size 1m);
      wrong:
        - insert into summary values (0, 0);
        - |
          exec lab.bug_off(9078678)
          exec lab.bug_off(9329566)
        - |
          drop table summary;
          create table summary (id number, amount number) segment creation immediate;

  - id: recap
