// The one list of Oracle's bugs. Each is a switch that a single place in engine/oracle obeys.
import { t } from './wording/oracle-messages';

/** The database prints `symptom`, and the window shows `inBrief`. */
export const ORACLE_BUGS = {
  '9078678': {
    symptom: 'Without a segment, a parallel INSERT is explained as serial',
    get inBrief(): string {
      return t('EXPLAIN hides parallel DML');
    },
  },
  '9329566': {
    symptom: 'Without a segment, INSERT ... SELECT runs its SELECT twice',
    get inBrief(): string {
      return t('The first INSERT reads twice');
    },
  },
};

export type OracleBug = keyof typeof ORACLE_BUGS;

export const ALL_BUGS = Object.keys(ORACLE_BUGS) as OracleBug[];

/** What a lesson, or a version 1 file, means where it names no bug. Never add to it. */
export const FIRST_BUGS: OracleBug[] = ['9078678', '9329566'];

export function isBug(text: string): text is OracleBug {
  return Object.hasOwn(ORACLE_BUGS, text);
}
