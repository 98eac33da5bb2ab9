import type { Halt, Interruption, RunNote } from '../halts';
import { t } from './halt-messages';

/** A clause, as a database's error message is. */
export function haltText(halt: Halt): string {
  switch (halt.cause) {
    case 'stopped':
      return t('the statement was stopped');
    case 'time':
      return t('the statement ran past the limit of {seconds} seconds', halt);
    case 'memory':
      return t('the statement needed more than the limit of {megabytes} MB of memory', halt);
    case 'newer-database':
      return t('it was written by a newer version of Segment Lab');
    case 'failure':
      return t('failure', halt);
  }
}

export function interruptionText(interruption: Interruption): string {
  const halt = haltText(interruption);
  switch (interruption.outcome) {
    case 'undone':
      return t('{halt}; its own uncommitted changes are undone', { halt });
    case 'recovered':
      return t('recovered', { halt });
    case 'lost':
      return t('lost', { halt });
  }
}

export function runNoteText(note: RunNote): string {
  switch (note.code) {
    case 'whenever-ended':
      return t('WHENEVER SQLERROR has ended with this run. It does not apply to the next one.');
    case 'started-over':
      return t("This script ran on the step's fresh database, not on what it had left before.");
    case 'unwatched':
      return t('No page was showing this run, and on a real server nothing starts unseen.');
    case 'displaced':
      return t('displaced', note);
    case 'tables-unlisted':
      return t('The tables cannot be listed: {halt}.', { halt: haltText(note.halt) });
  }
}
