format: 2
id: oracle
engine: oracle
title: Oracle deferred segment creation
summary: Two real bugs in 11.2.0.1, and the small tests that expose them.
lessons:
  - segments
  - measuring-work
  - parallel-dml
  - bug-9078678
  - bug-9329566
  - sequence
  - capstone
