minutes: 12
steps:
  - id: empty-table
    sql: |
      create table notes (id number, body varchar2(2000));

      select count(*) as segments from user_segments where segment_name = 'NOTES';
      select table_name, segment_created from user_tables;
    show: [tables]
    question:
      type: choice
      answer: SELECT CASE blocks WHEN 0 THEN 'nothing' WHEN 1 THEN 'block' ELSE 'extent' END FROM stored
    figures:
      segments: SELECT segments FROM result_2
      created: SELECT segment_created FROM result

  - id: first-row
    before: create table notes (id number, body varchar2(2000));
    sql: |
      insert into notes values (1, 'hello');

      select bytes, blocks, extents from user_segments where segment_name = 'NOTES';
    show: [tables, timeline]
    question:
      type: choice
      answer: SELECT CASE WHEN bytes < 8192 THEN 'row' WHEN bytes = 8192 THEN 'block' WHEN bytes = 65536 THEN 'extent' END FROM result
    figures:
      bytes: SELECT bytes FROM result
      blocks: SELECT blocks FROM result

  - id: rows-per-block
    before: create table notes (id number, body varchar2(2000));
    sql: |
      insert into notes select level, rpad('x', 2000) from dual connect by level <= 30;

      select max(count(*)) as rows_per_block
      from notes group by dbms_rowid.rowid_block_number(rowid);
    show: [tables]
    question:
      type: number
      answer: SELECT rows_per_block FROM result
    figures:
      rows: SELECT rows_per_block FROM result
      blocks: SELECT data_blocks FROM stored
    claims:
      - SELECT rows_per_block = 3 FROM result

  - id: growth
    before: create table notes (id number, body varchar2(2000));
    sql: |
      insert into notes select level, rpad('x', 2000) from dual connect by level <= 900;

      select blocks as extent_size, count(*) as extents
      from user_extents where segment_name = 'NOTES' group by blocks order by blocks;
    show: [tables]
    question:
      type: choice
      answer: SELECT CASE WHEN sum(extents) = 1 THEN 'one' WHEN count(*) = 1 THEN 'equal' ELSE 'steps' END FROM result
    figures:
      small: SELECT extents FROM result ORDER BY extent_size LIMIT 1
      small_size: SELECT min(extent_size) FROM result
      large: SELECT extents FROM result ORDER BY extent_size DESC LIMIT 1
      large_size: SELECT max(extent_size) FROM result

  - id: indexes
    before: |
      create table people (id number primary key, name varchar2(40), nickname varchar2(40));
      create index people_nickname on people (nickname);
    sql: |
      select count(*) as segments from user_segments;

      insert into people (id, name) values (1, 'Ada');

      select segment_type, bytes from user_segments order by 1;
    question:
      type: number
      answer: SELECT count(*) FROM result
    figures:
      before: SELECT segments FROM result_1
      after: SELECT count(*) FROM result

  - id: task
    before: |
      create table customers (id number);
      create table invoices (id number);
      create table audit_log (id number);
      create table archive (id number);
      create table staging (id number);
      insert into customers values (1);
      insert into staging values (1);
      delete from staging;
      insert into invoices select level from dual connect by level <= 5 + mod({{seed}}, 20);
      commit;
    unseen: |
      create table imports (id number) segment creation immediate;
      create table drafts (id number);
      create table returns (id number);
      insert into archive values (1);
      commit;
    sql: |
      select table_name from user_tables;
    show: [output]
    question:
      type: sql
      solution: select table_name from user_tables where segment_created = 'NO';
      alsoRight:
        - select table_name from user_tables minus select segment_name from user_segments;
      wrong:
        - select table_name from user_tables where num_rows = 0;
        - select segment_name from user_segments where bytes = 0;
        - select table_name from user_tables where table_name like 'A%';

  - id: recap
