import type { StatementError } from '../core/session';
import type { Halt } from '../trace/halts';
import { haltText, interruptionText } from '../trace/wording/halts';

/** The lab ended a call to its engine. */
export class Halted extends Error {
  constructor(readonly halt: Halt) {
    super(haltText(halt));
  }
}

export function haltOf(error: unknown): Halt {
  if (error instanceof Halted) return error.halt;
  return { cause: 'failure', detail: error instanceof Error ? error.message : String(error) };
}

/** For a sentence of the lab's own. What the database said stays as it is. */
export const errorText = ({ message, interruption }: StatementError): string =>
  interruption ? interruptionText(interruption) : message;
