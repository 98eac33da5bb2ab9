format: 5
id: greenplum
engine: greenplum
title: Greenplum joins and Motion
summary: Where rows live, why a join has to move them, and how to read and move fewer.
chapters:
  - id: local-joins
    title: Where rows live
    lessons:
      - why-motion
      - local-join
      - same-key
      - one-stage
  - id: motions
    title: How rows move
    lessons:
      - redistribute
      - broadcast
      - replicated
      - gather
      - moving-less
  - id: plans
    title: Plans and optimizers
    lessons:
      - reading-plans
      - explain-analyze
      - two-optimizers
      - real-one-wrong
  - id: warehouse
    title: Designing a warehouse
    lessons:
      - partitions
      - join-elimination
      - what-a-scan-reads
      - skew-cures
      - capstone
