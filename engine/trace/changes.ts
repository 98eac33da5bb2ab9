// What a statement or a script left different. docs/authoring.md says what each kind covers.

export type ChangeKind =
  | 'data'
  | 'definition'
  | 'options'
  | 'policy'
  | 'segment'
  | 'statistics'
  | 'analyzed'
  | 'setting'
  | 'created'
  | 'dropped'
  | 'replaced';

export interface Change {
  kind: ChangeKind;
  /** A table, another object or a setting, as the database names it. */
  object: string;
  /** Absent where there was, or is, none. */
  before?: string;
  after?: string;
}
