import { z } from 'zod';
import { PlanError } from '../../../engine/plans/printed';
import { readPlan } from '../../../engine/plans/reader';
import type { PlanReport } from '../../../engine/trace/plan-report';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { spareRunner } from '../spare-runner';
import { findLesson } from '../study';

/** A refusal is an answer, so that the page can point at its line. */
type PlanReading = { report: PlanReport } | { refusal: string; line?: number };

export function plansApi({ study, newRunner }: Services) {
  const withRunner = spareRunner(newRunner());
  return {
    'plans.read': procedure(z.object({ text: z.string() }), ({ text }): PlanReading => {
      try {
        return { report: readPlan(text) };
      } catch (error) {
        if (error instanceof PlanError) return { refusal: error.message, line: error.line };
        throw error;
      }
    }),

    'plans.exportLesson': procedure(z.object({ lesson: z.string() }), async ({ lesson: id }) => {
      const current = await study();
      const lesson = findLesson(current, id);
      const { hints, solutions } = current.allows;
      const { seed } = await current.variation(lesson);
      // It brings Oracle's lexer, which is too slow to build at every launch.
      const { exportLesson } = await import('../../../lessons/export/export');
      return withRunner((runner) => exportLesson(lesson, { seed, hints, solutions }, runner));
    }),
  };
}
