import type { Statement } from '../../engine/core/session';
import type { Token } from '../../engine/greenplum/sql/tokens';
import type { EngineName } from '../../engine/trace/trace';
import type { Picture } from '../format/schema';
import { comment } from './comments';
import type { Mention } from './mentions';
import { t } from './messages';

/** A statement without its comments. psql's lexical rules serve for a lesson's Oracle SQL too. */
export interface Parsed {
  text: string;
  tokens: Token[];
  /** Its first words in lower case, such as `create table orders`. */
  opening: string;
  mentions: Mention[];
}

/** Where a statement stands in its step. */
export interface Surroundings {
  /** The pictures that the lab would draw of it. */
  pictures: Picture[];
  earlier: Parsed[];
  later: Parsed[];
  /** How many rows it returned in the lab, if they are too many for a terminal. */
  flood?: number;
}

export interface LiveObject {
  kind: 'table' | 'view' | 'sequence';
  name: string;
}

/** What differs between a script for psql and one for SQL*Plus. */
export interface Dialect {
  engine: EngineName;
  /** The header's words on how to run the file. */
  howToRun(file: string): string;
  /** Sets up the client, and stops the script if any of the names is taken. */
  opening(names: string[]): string;
  split(script: string): Statement[];
  /** Prints a line of English letters, digits and hyphens. */
  announce(text: string): string;
  /** Why a statement must stay a comment. Whatever is not known to stay within the lesson's own tables does. */
  objection(statement: Parsed): string | undefined;
  /** What a real database can do instead of a statement that stays a comment. */
  standIn?(statement: Parsed): string | undefined;
  /** What a real database needs in the statement's place. */
  replacement(statement: Parsed, live: LiveObject[]): string | undefined;
  /** The statement, with whatever prints what the lab would draw. */
  printing(statement: Parsed, surroundings: Surroundings): string[];
  /** What puts back a setting that the statement changes. */
  undo(statement: Parsed): string | undefined;
  /** Whether a transaction is open after the statement. */
  inTransaction(statement: Parsed, before: boolean): boolean;
  /** Whether ROLLBACK undoes CREATE and DROP. */
  transactionalDdl: boolean;
  /** The statement with its terminator. */
  terminated(statement: Statement): string;
  drop(object: LiveObject): string;
  rollback: string;
}

export const outOfBounds = (): string => t('it could reach beyond the tables of this script');

/** `error` is what the database calls a division by zero. */
export const takenNote = (error: string): string =>
  comment(t('"{error}" here means that one of these names is taken. Nothing has been changed.', { error }));

export const nameList = (names: string[]): string =>
  names.map((name) => `'${name.replaceAll("'", "''")}'`).join(',\n  ');
