/** Every limit of the engine. The manual lists them; change both together. */
export const LIMITS = {
  segments: 32,
  /** One script in the window. */
  scriptCharacters: 50_000_000,
  /** One statement in the terminal, with the data of a COPY. A script there may be of any length. */
  statementCharacters: 200_000_000,
  /** Depth of brackets, subqueries and operator chains in one statement. */
  nesting: 1000,
  /** Rows that one step of a plan may produce, copies included. */
  intermediateRows: 20_000_000,
  /** Rows of one result in the window. The count is always complete. */
  rowsShown: 1000,
  /** Rows of one result in the terminal. */
  rowsPrinted: 2_000_000,
  statementSeconds: 300,
  /** Memory that one statement may add to the process; less on a small machine. */
  statementMegabytes: 3000,
  /** Rows that a trace keeps of each scan, join and exchange. */
  sampleRows: 48,
  /** Characters that a trace keeps of a sampled value. */
  sampleCharacters: 40,
} as const;
