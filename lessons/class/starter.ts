// The course that `segment-lab new` writes: one prediction and one task, to be changed into one's own.
import { stringify } from 'yaml';
import type { CourseFiles } from '../format/model';
import { COURSE_FORMAT } from '../format/schema';

const LOGIC = `# The SQL and the questions. Each step id matches a heading in en.md.
minutes: 5
segments: 3
# GPORCA is a cluster's default. \`verify\` also tries each step under the Postgres planner.
optimizer: gporca
# {{seed}} is 0, unless an assignment gives each learner data of their own.
setup: |
  CREATE TABLE authors (author_id int, name text) DISTRIBUTED BY (author_id);
  CREATE TABLE books (book_id int, author_id int) DISTRIBUTED BY (book_id);
  INSERT INTO authors SELECT n, 'author number ' || n FROM generate_series(1, 300) n;
  INSERT INTO books SELECT n, 1 + n % 90 FROM generate_series(1, 200 + {{seed}} % 50) n;
  ANALYZE;
# A task's answer must also be right after this has changed the data.
unseen: |
  INSERT INTO books VALUES (1001, NULL), (1002, 300), (1002, 300), (1003, 999);
steps:
  - id: predict
    sql: |
      SELECT name, book_id
      FROM authors JOIN books USING (author_id);
    show: [cluster, plan]
    question:
      type: choice
      # The right option is read from the run, never stored.
      answer: SELECT coalesce(min(tables[1]), 'neither') FROM exchanges WHERE kind <> 'gather'
    figures:
      moved: SELECT rows_moved FROM exchanges WHERE kind = 'hash'
    claims:
      - SELECT tables[1] = 'books' FROM exchanges WHERE kind = 'hash'

  - id: fix
    sql: |
      ALTER TABLE books SET DISTRIBUTED BY (book_id);
    show: [cluster, plan]
    question:
      type: sql
      form: script
      # Any other change fails the answer.
      mayChange: { policy: any, statistics: any }
      afterwards: |
        ANALYZE;
        SELECT name, book_id FROM authors JOIN books USING (author_id);
      conditions:
        local:
          holds: SELECT count(*) = 0 FROM exchanges WHERE last AND kind <> 'gather'
          evidence: SELECT exchange_name AS motion, tables, rows AS delivered FROM exchanges WHERE last AND kind <> 'gather'
      solution: ALTER TABLE books SET DISTRIBUTED BY (author_id);
      alsoRight:
        - ALTER TABLE books SET WITH (reorganize = true) DISTRIBUTED BY (author_id);
      wrong:
        - ALTER TABLE books SET DISTRIBUTED RANDOMLY;
`;

const PROSE = `# Books and their authors

Which table moves for a join, and how to keep it still.

### Notes

Five minutes. Learners often expect both tables to move. Ask the room: which table is already where the join needs it?

## Which table moves? {#predict}

\`authors\` is distributed by \`author_id\`, and \`books\` by \`book_id\`. A segment can join only the rows that it holds.

### Question

Which table's rows must travel before the join?

### Options

- authors: The authors
- books: The books
- neither: Neither

### Explanation

The authors already lie where \`author_id\` puts them. A [Motion](term:motion) moved {{moved}} books to another segment, to meet them.

## Keep it still {#fix}

This join runs all day, and moves the books every time.

### Question

Change how a table is distributed, so that the join moves nothing.

### Conditions

- local: The join needs no Motion but the final Gather.

### Hint

Rows with equal distribution keys lie on the same segment.

### Explanation

Each book now has its author on its own segment, so every segment joins alone.
`;

/** `name` is the folder's, and becomes the course's id and title. */
export function starterCourse(name: string): CourseFiles {
  const words =
    name
      .toLowerCase()
      .slice(0, 50)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'course';
  // The built-in courses' ids would hide them.
  const id = /^(course|greenplum|oracle)$/.test(words) ? `my-${words}` : words;
  const summary = 'A course of my own.';
  const manifest = { format: COURSE_FORMAT, id, engine: 'greenplum', title: name, summary, lessons: ['first-join'] };
  return {
    'course.yaml': stringify(manifest),
    'glossary.md': '## Motion\n\nA step of a plan that sends rows from one segment to another.\n',
    'first-join/lesson.yaml': LOGIC,
    'first-join/en.md': PROSE,
  };
}
