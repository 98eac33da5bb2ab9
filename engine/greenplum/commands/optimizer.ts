import type { Sublink } from '../binder/query';
import type { Planner } from '../planning/planner';
import { PostgresPlanner } from '../postgres-planner/planner';
import type { Hint } from '../sql/hints';
import type { Request } from './request';

/** The one place that says which optimizer plans a statement. */
export async function newPlanner(
  { catalog }: Request,
  sublinks = new Map<number, Sublink>(),
  hints: Hint[] = [],
): Promise<Planner> {
  return new PostgresPlanner(await catalog.settings(), sublinks, hints);
}
