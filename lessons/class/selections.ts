import { t } from './selections-messages';

export interface Selection {
  title: string;
  lessons: string[];
}

const inCourse = (course: string, names: string): string[] => names.split(' ').map((name) => `${course}/${name}`);

const JOINS = inCourse('greenplum', 'why-motion local-join same-key one-stage redistribute broadcast');
const TUNING = inCourse(
  'greenplum',
  'replicated gather moving-less reading-plans explain-analyze two-optimizers real-one-wrong capstone',
);
const WAREHOUSE = inCourse('greenplum', 'partitions join-elimination what-a-scan-reads skew-cures');
const BUGS = inCourse('oracle', 'segments measuring-work parallel-dml bug-9078678 bug-9329566');
const INQUIRY = inCourse('oracle', 'sequence capstone');
const CASES = inCourse('oracle', 'truncate first-night indexes move append-values investigation');
const WALK_IN = inCourse(
  'clinic',
  'margin-report march-statement store-board regional-sales carrier-report cell-load top-twenty',
);

/** Ready-made classes from the built-in lessons. */
export function selections(): Selection[] {
  return [
    { title: t('Half day: Greenplum joins'), lessons: [...JOINS, ...TUNING] },
    { title: t('One hour: Greenplum warehouse tables'), lessons: WAREHOUSE },
    { title: t('One hour: Greenplum drills and cases'), lessons: ['greenplum/round-of-drills', ...WALK_IN] },
    { title: t('Ninety minutes: two Oracle bugs'), lessons: [...BUGS, ...INQUIRY] },
    { title: t('Half day: Oracle bug cases'), lessons: [...BUGS, ...INQUIRY, ...CASES] },
    { title: t('Half day: a tour of both'), lessons: [...JOINS, ...BUGS] },
    {
      title: t('One day: Greenplum, and two Oracle bugs'),
      lessons: [...JOINS, ...TUNING, ...WAREHOUSE, ...BUGS, ...INQUIRY],
    },
    { title: t('Two days: both courses'), lessons: [...JOINS, ...TUNING, ...WAREHOUSE, ...BUGS, ...INQUIRY, ...CASES] },
  ];
}
