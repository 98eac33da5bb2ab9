// Why the lab ended a call to its engine, and what it has to say about a run.

export type Halt =
  | { cause: 'stopped' }
  | { cause: 'time'; seconds: number }
  | { cause: 'memory'; megabytes: number }
  | { cause: 'newer-database' }
  /** `detail` is in English, like all that the engine says. */
  | { cause: 'failure'; detail: string };

/** A statement's halt, and what became of the database: as it was, recovered from disk, or lost with its memory. */
export type Interruption = Halt & { outcome: 'undone' | 'recovered' | 'lost' };

/** About no statement in particular. */
export type RunNote =
  | { code: 'whenever-ended' | 'started-over' | 'unwatched' }
  | { code: 'displaced'; held: number }
  | { code: 'tables-unlisted'; halt: Halt };
