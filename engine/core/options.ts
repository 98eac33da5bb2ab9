import type { OptimizerName } from '../trace/optimizers';
import type { OracleBug } from '../trace/oracle-bugs';

interface CommonOptions {
  /**
   * For migrating a version 1 sandbox, whose statements must still store what they did then. Whatever a model has
   * refused or obeyed only since that release, it must let pass when this is set.
   */
  lenient?: boolean;
}

export interface GreenplumOptions extends CommonOptions {
  engine: 'greenplum';
  segments: number;
  /** The cluster's own setting, which RESET returns to. Without it GPORCA, as in Greenplum. */
  optimizer?: OptimizerName;
  /** psql variables as `-v` sets them; `-q` is `QUIET=on`. */
  variables?: Record<string, string>;
  /** Print options as `-P` sets them; `-A` is `format=unaligned` and `-t` is `tuples_only=on`. */
  print?: Record<string, string>;
}

export interface OracleOptions extends CommonOptions {
  engine: 'oracle';
  /** The bugs that are switched on at the start. */
  bugs: OracleBug[];
  /** Refuse to show or change the switches, so that only experiments can find them out. */
  secretBugs?: boolean;
}

export type SessionOptions = GreenplumOptions | OracleOptions;
