import { isDeepStrictEqual } from 'node:util';
import type { SessionOptions } from './core/options';

/** A statement that changed something, with what a replay needs to repeat it. */
export interface JournalEntry {
  statement: string;
  clock: number;
  failed?: boolean;
}

/** A database, described by how to build it. Equal states give equal databases. */
export interface LabState {
  options: SessionOptions;
  /** Scripts that must run without an error: a lesson's data. */
  setup: string[];
  journal: JournalEntry[];
}

/** Whether running more statements can turn one state into the other. */
export function leadsTo(from: LabState, to: LabState): boolean {
  return (
    isDeepStrictEqual(from.options, to.options) &&
    from.setup.every((script, at) => script === to.setup[at]) &&
    (from.journal.length === 0 || from.setup.length === to.setup.length) &&
    startsWith(to.journal, from.journal)
  );
}

function startsWith(journal: JournalEntry[], start: JournalEntry[]): boolean {
  // An entry object only ever follows the entries that it ran after, which spares a long script the full comparison.
  if (start.at(-1) === journal[start.length - 1]) return true;
  return start.every(({ clock, statement }, at) => journal[at]?.clock === clock && journal[at].statement === statement);
}
