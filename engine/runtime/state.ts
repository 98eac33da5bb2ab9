import { isDeepStrictEqual } from 'node:util';
import type { SessionOptions } from '../core/options';

/** A lesson's database, described by the lesson's scripts. What a user has stored is never described like this. */
export interface LabState {
  options: SessionOptions;
  /** Scripts that must run without an error: a lesson's data. */
  setup: string[];
  /** The step's experiment or solution, if it has run. These may cause errors. */
  shown?: string[];
}

/** Whether running more scripts can turn one state into the other. */
export function leadsTo(from: LabState, to: LabState): boolean {
  if (from.shown) return isDeepStrictEqual(from, to);
  return isDeepStrictEqual(from.options, to.options) && from.setup.every((script, at) => script === to.setup[at]);
}
