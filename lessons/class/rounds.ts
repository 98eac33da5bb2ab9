// A fixed round of drills in an assignment. It is written out once, as one more lesson of its course.
import { randomInt } from 'node:crypto';
import type { Runner } from '../../engine/runtime/runner';
import type { Supervision } from '../../engine/runtime/supervision';
import { describeFault, type Course } from '../format/model';
import { parseCourse } from '../format/parse';
import { COURSE_FORMAT } from '../format/schema';
import { titleFiles } from '../format/titles';
import { MINUTES_A_QUESTION, skillOfStep, writeFixedRound } from '../practice/fixed-round';
import { t } from '../practice/messages';
import type { Skill } from '../practice/model';
import type { BoardQuestion } from './board';

const NAME = 'round-of-drills';
const QUESTIONS = 12;
const MOST_ON_A_SKILL = 4;
const SEEDS = 1_000_000;

export const ROUND = {
  get title(): string {
    return t('A round of drills');
  },
  get summary(): string {
    return t(
      'New questions on the skills that the picked lessons teach, or on all of the course’s. The same for everyone.',
    );
  },
  questions: QUESTIONS,
  minutes: Math.ceil(QUESTIONS * MINUTES_A_QUESTION),
};

export function roundOf({ id }: Pick<Course, 'id'>): string {
  return `${id}/${NAME}`;
}

/** The course, with a new round as its only lesson. `lessons` are the ids of those that are assigned with it. */
export async function withNewRound(
  runner: Runner,
  course: Course,
  all: Skill[],
  lessons: string[],
  supervision: Supervision,
): Promise<Course> {
  const taught = all.filter(({ taughtIn }) => lessons.some((id) => taughtIn.key.startsWith(`${id}/`)));
  const skills = taught.length > 0 ? taught : all;
  const questions = Math.min(QUESTIONS, MOST_ON_A_SKILL * skills.length);
  const round = { skills, questions, seed: randomInt(SEEDS) };
  const files = await writeFixedRound(runner, round, supervision);
  const parsed = parseCourse({
    ...titleFiles(course, NAME, COURSE_FORMAT),
    ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`${NAME}/${file}`, text])),
  });
  if (!parsed.course?.lessons.length)
    throw new Error(t('The round cannot be read: {fault}', { fault: parsed.faults.map(describeFault)[0] ?? '' }));
  return parsed.course;
}

export interface ClassSkill {
  title: string;
  /** Absent if this computer no longer has the skill. */
  taughtIn?: Skill['taughtIn'];
  answered: number;
  right: number;
  /** The key of its question that was missed most. */
  hardest: string;
}

/** The skills that the class has answered drills on, the weakest first. */
export function classSkills(questions: BoardQuestion[], known: Skill[]): ClassSkill[] {
  const misses = ({ answered, right }: BoardQuestion): number => answered - right;
  const skills = new Map<string, ClassSkill>();
  for (const question of questions.toSorted((a, b) => misses(b) - misses(a))) {
    const [course, lesson, step = ''] = question.key.split('/');
    if (lesson !== NAME || question.answered === 0) continue;
    const key = `${course}/${skillOfStep(step)}`;
    const { title = question.title, taughtIn } = known.find((skill) => skill.key === key) ?? {};
    const skill = skills.get(key) ?? { title, taughtIn, answered: 0, right: 0, hardest: question.key };
    skills.set(key, { ...skill, answered: skill.answered + question.answered, right: skill.right + question.right });
  }
  return [...skills.values()].sort((a, b) => a.right / a.answered - b.right / b.answered);
}
