format: 5
id: oracle
engine: oracle
title: An Oracle casebook
summary: Two real bugs in 11.2.0.1, side effects that surprise, and the small tests that expose them.
chapters:
  - id: first-bug
    title: Segments, and a first bug
    lessons:
      - segments
      - measuring-work
      - parallel-dml
      - bug-9078678
  - id: first-insert
    title: What a first INSERT does
    lessons:
      - bug-9329566
      - sequence
      - capstone
      - truncate
      - first-night
  - id: upkeep
    title: Indexes, loads and upkeep
    lessons:
      - indexes
      - move
      - append-values
      - investigation
