export type OracleBug = '9078678' | '9329566';

export interface GreenplumOptions {
  engine: 'greenplum';
  segments: number;
  /** psql variables as `-v` sets them; `-q` is `QUIET=on`. */
  variables?: Record<string, string>;
  /** Print options as `-P` sets them; `-A` is `format=unaligned` and `-t` is `tuples_only=on`. */
  print?: Record<string, string>;
}

export interface OracleOptions {
  engine: 'oracle';
  /** The bugs that are switched on at the start. */
  bugs: OracleBug[];
  /** Refuse to show or change the switches, so that only experiments can find them out. */
  secretBugs?: boolean;
}

export type SessionOptions = GreenplumOptions | OracleOptions;
