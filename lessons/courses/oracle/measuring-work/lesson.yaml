minutes: 13
setup: |
  -- Each row is so long that it fills a block.
  create table pages as
  select rownum as id, rpad('x', 4000) as top, rpad('x', 3000) as bottom
  from dual connect by level <= 300 + mod({{seed}}, 100);
steps:
  - id: gets
    sql: |
      set autotrace on statistics
      select count(*) from pages where id = 7;
    show: [output, timeline, tables]
    question:
      type: number
      answer: SELECT value FROM counters WHERE last AND name = 'consistent gets'
      tolerance: 0.05
    figures:
      gets: SELECT value FROM counters WHERE last AND name = 'consistent gets'
      blocks: SELECT data_blocks FROM stored WHERE name = 'PAGES'
    claims:
      - SELECT c.value - s.data_blocks BETWEEN 0 AND 5 FROM counters c, stored s WHERE c.last AND c.name = 'consistent gets'

  - id: cache
    sql: |
      set autotrace on statistics
      select count(*) from pages;
      select count(*) from pages;
    show: [compare]
    question:
      type: choice
      answer: &what-falls |
        SELECT CASE WHEN fell ? 'consistent gets' THEN 'both' WHEN fell ? 'physical reads' THEN 'reads' ELSE 'neither' END
        FROM (SELECT coalesce(jsonb_agg(name), '[]') AS fell
              FROM (SELECT name FROM counters GROUP BY name
                    HAVING coalesce(sum(value) FILTER (WHERE last), 0) < 0.5 * sum(value) FILTER (WHERE NOT last)) f) x
    figures:
      first_reads: SELECT value FROM counters WHERE NOT last AND name = 'physical reads'
      second_reads: SELECT coalesce(sum(value), 0) FROM counters WHERE last AND name = 'physical reads'
      gets: SELECT value FROM counters WHERE last AND name = 'consistent gets'

  - id: direct
    before: |
      create table volumes as
      select rownum as id, rpad('x', 4000) as top, rpad('x', 3000) as bottom
      from dual connect by level <= 4000;
    sql: |
      set autotrace on statistics
      select count(*) from volumes;
      select count(*) from volumes;
    show: [compare]
    question:
      type: choice
      answer: *what-falls
    figures:
      reads: SELECT value FROM counters WHERE last AND name = 'physical reads'
    claims:
      - SELECT value >= 4000 FROM counters WHERE last AND name = 'physical reads'

  - id: snapshots
    sql: |
      exec tpack.begin_session_snapshot
      select max(id) from pages;
      exec tpack.add_session_snapshot
      select max(id) from pages;
      select min(id) from pages;
      exec tpack.add_session_snapshot

      col item format a30
      col deltas format a20
      select item, deltas from table(tpack.session_snapshot_report) where item = 'consistent gets';
    question:
      type: choice
      answer: |
        SELECT CASE round(split_part(deltas, '->', 2)::numeric / split_part(deltas, '->', 1)::numeric)
               WHEN 1 THEN 'same' WHEN 2 THEN 'double' WHEN 3 THEN 'triple' END FROM result
    figures:
      deltas: SELECT deltas FROM result

  - id: high-water-mark
    sql: |
      delete from pages where id > 10;
      commit;

      set autotrace on statistics
      select count(*) from pages;
    show: [tables, timeline]
    question:
      type: choice
      answer: SELECT CASE WHEN value < 30 THEN 'ten' ELSE 'same' END FROM counters WHERE last AND name = 'consistent gets'
    figures:
      gets: SELECT value FROM counters WHERE last AND name = 'consistent gets'
      rows: SELECT rows FROM stored WHERE name = 'PAGES'

  - id: task
    before: |
      delete from pages where mod(id, 30) <> 0;
      commit;
    unseen: |
      insert into pages values (null, 'a', null);
      insert into pages values (30, 'twin', 'twin');
      commit;
    sql: |
      set autotrace on statistics
      select count(*) from pages;
    show: [tables]
    question:
      type: sql
      form: script
      mayChange: { segment: [pages], options: [pages], statistics: any, created: any }
      afterwards: |
        set autotrace off
        commit;
        select id, length(top), length(bottom) from pages;
      conditions:
        cheap:
          holds: SELECT value <= 30 FROM counters WHERE last AND name = 'consistent gets'
          evidence: SELECT name AS statistic, value FROM counters WHERE last AND name = 'consistent gets'
      solution: |
        create table kept as select * from pages;
        truncate table pages;
        insert /*+ append */ into pages select * from kept;
        commit;
        drop table kept;
      alsoRight:
        - |
          alter table pages enable row movement;
          alter table pages shrink space;
      wrong:
        - truncate table pages;
        - exec dbms_stats.gather_table_stats(user, 'PAGES')
        - |
          create table kept as select * from pages;
          delete from pages;
          insert /*+ append */ into pages select * from kept;
          commit;
    figures:
      gets: SELECT value FROM counters WHERE last AND name = 'consistent gets'

  - id: recap
