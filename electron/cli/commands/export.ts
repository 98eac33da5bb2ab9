import { parseArgs } from 'node:util';
import { exportLesson } from '../../../lessons/export/export';
import { findCourses, readCourse } from '../../../lessons/format/folder';
import type { Lesson } from '../../../lessons/format/model';
import { MAX_SEED } from '../../../lessons/grading/state';
import { builtInCourses } from '../../locations';
import { integerOption, newRunner, UsageError, type Command } from '../command';
import { print } from '../print';

export const command: Command = {
  summary: 'Print a lesson as a commented script for real psql or SQL*Plus',
  help: `
Usage: segment-lab export LESSON [OPTION]...

Prints LESSON ("name" or "course/name") as a script for a real database. The script works on tables of its own,
named seglab_..., and drops them at the end. What only the lab can do becomes a comment.

  --no-answers       leave out hints, solutions and explanations
  --seed N           build the data of this seed (default: 0)
  --courses FOLDER   look in this course, or folder of courses (default: the built-in ones)`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        'no-answers': { type: 'boolean' },
        seed: { type: 'string', default: '0' },
        courses: { type: 'string', default: builtInCourses },
      },
    });
    const seed = integerOption('--seed', values.seed, 0, MAX_SEED);
    const lessons = await lessonsIn(values.courses);
    const wanted = positionals.length === 1 ? positionals[0]?.toLowerCase() : undefined;
    const named = lessons.filter(({ id }) => id === wanted || id.endsWith(`/${wanted}`));
    const [lesson] = named;
    if (!lesson || named.length > 1) {
      const problem = !wanted
        ? 'name one lesson'
        : lesson
          ? `several lessons are called "${wanted}"`
          : `there is no lesson "${wanted}"`;
      throw new UsageError(
        [`${problem}. Choose from:`, ...(lesson ? named : lessons).map(({ id }) => `  ${id}`)].join('\n'),
      );
    }
    const answers = !values['no-answers'];
    const { text } = await exportLesson(lesson, { seed, hints: answers, solutions: answers }, newRunner());
    await print(text);
    return 0;
  },
};

async function lessonsIn(path: string): Promise<Lesson[]> {
  const folders = await findCourses(path).catch(() => []);
  const courses = await Promise.all(folders.map(({ folder }) => readCourse(folder)));
  const lessons = courses.flatMap(({ course }) => course?.lessons ?? []);
  if (lessons.length === 0) throw new Error(`${path} holds no lesson that can be read; "segment-lab verify" tells why`);
  return lessons;
}
