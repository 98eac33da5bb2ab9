import { z } from 'zod';
import type { EngineName } from '../../../engine/trace/trace';
import type { Chapter, GlossaryEntry, Lesson } from '../../../lessons/format/model';
import { emptyRecord, isFinished, stepStatus, type StepStatus } from '../../../lessons/grading/record';
import type { Question } from '../../../lessons/format/schema';
import { procedure } from '../procedure';
import { searchCourses } from '../search';
import type { Services } from '../services';
import type { LearnerProgress } from '../storage/formats';
import { stepKey, type Study } from '../study';

export interface StepSummary {
  key: string;
  title: string;
  question?: Question['type'];
  status: StepStatus;
  finished: boolean;
}

export interface LessonSummary {
  id: string;
  engine: EngineName;
  language: string;
  title: string;
  summary: string;
  minutes: number;
  steps: StepSummary[];
}

export interface CourseSummary {
  id: string;
  engine: EngineName;
  language: string;
  title: string;
  summary: string;
  lessons: LessonSummary[];
  /** Empty if the course has none, and in an assignment. */
  chapters: Chapter[];
  glossary: GlossaryEntry[];
}

export interface Outline {
  courses: CourseSummary[];
  last?: string;
  allows: Study['allows'];
}

function summarize(lesson: Lesson, progress: LearnerProgress): LessonSummary {
  const steps = lesson.steps.map((step) => {
    const key = stepKey(lesson, step);
    const status = stepStatus(step, progress.steps[key] ?? emptyRecord());
    return { key, title: step.prose.title, question: step.question?.type, status, finished: isFinished(status) };
  });
  const { id, engine, language, title, summary, minutes } = lesson;
  return { id, engine, language, title, summary, minutes, steps };
}

export function coursesApi({ study }: Services) {
  return {
    'courses.outline': procedure(z.object({}), async (): Promise<Outline> => {
      const { courses, progress: file, allows } = await study();
      const progress = await file.read();
      const summaries = courses.map(({ id, engine, language, title, summary, glossary, chapters, lessons }) => ({
        ...{ id, engine, language, title, summary, glossary, chapters },
        lessons: lessons.map((lesson) => summarize(lesson, progress)),
      }));
      return { courses: summaries, last: progress.last, allows };
    }),
    'courses.search': procedure(z.object({ query: z.string().max(200) }), async ({ query }) => {
      const { courses, allows } = await study();
      return searchCourses(courses, allows, query);
    }),
  };
}
