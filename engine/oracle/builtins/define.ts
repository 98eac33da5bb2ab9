// `at`, in every routine, is the offset in the learner's statement that an error points to.

export const inline = (signature: string, body: string): string =>
  `CREATE OR REPLACE FUNCTION ora.${signature} LANGUAGE sql IMMUTABLE AS $$ SELECT ${body} $$`;

/** STABLE keeps PostgreSQL from evaluating a failing constant for a row that never comes. */
export const routine = (signature: string, body: string, volatility = 'IMMUTABLE STRICT'): string =>
  `CREATE OR REPLACE FUNCTION ora.${signature} LANGUAGE plpgsql ${volatility} COST 1 AS $$ ${body} $$`;
