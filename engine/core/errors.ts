/** PostgreSQL refused a statement. The connection is still sound. */
export class SqlError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly fields: SqlErrorFields = {},
  ) {
    super(message);
  }
}

/** For a query that may well be refused. A broken engine is still passed on. */
export function ignoreSqlError(error: unknown): undefined {
  if (!(error instanceof SqlError)) throw error;
}

export interface SqlErrorFields {
  /** In characters from 1, as PostgreSQL counts. */
  position?: number;
  detail?: string;
  hint?: string;
  where?: string;
  table?: string;
  column?: string;
  constraint?: string;
}

/** The lab will not run something that the real database would. */
export class LabRefusal extends Error {
  constructor(
    message: string,
    /** Offset in the statement's text. */
    readonly position?: number,
  ) {
    super(message);
  }
}

export function notSupported(feature: string, position?: number): LabRefusal {
  return new LabRefusal(`${feature} is not supported in the lab`, position);
}

/** The code of a refusal that is raised inside PostgreSQL. A function's EXCEPTION WHEN OTHERS does not catch it. */
export const UNCAUGHT = 'P0004';

/** PGlite broke or fell silent. Nothing that it says afterwards can be trusted. */
export class EngineFailure extends Error {}

export class NewerDatabase extends EngineFailure {
  constructor() {
    super('it was written by a newer version of Segment Lab');
  }
}

/** The host cancelled the statement. The session is sound, and as it was before the statement. */
export class Cancelled extends Error {}
