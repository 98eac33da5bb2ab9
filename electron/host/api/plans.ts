import { z } from 'zod';
import { PlanError } from '../../../engine/plans/printed';
import { readPlan, type PlanReport } from '../../../engine/plans/reader';
import { procedure } from '../procedure';
import type { Services } from '../services';

/** A refusal is an answer, so that the page can point at its line. */
export type PlanReading = { report: PlanReport } | { refusal: string; line?: number };

export function plansApi(_services: Services) {
  return {
    'plans.read': procedure(z.object({ text: z.string() }), ({ text }): PlanReading => {
      try {
        return { report: readPlan(text) };
      } catch (error) {
        if (error instanceof PlanError) return { refusal: error.message, line: error.line };
        throw error;
      }
    }),
  };
}
