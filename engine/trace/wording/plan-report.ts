import type { Basis } from '../plan-report';

const BASES: Record<Basis, string> = {
  shape: 'This plan has no figures, only a shape. Use EXPLAIN ANALYZE to get findings.',
  estimates: 'Estimates only. Wrong estimates, skew and spills show only in EXPLAIN ANALYZE.',
  'busiest-segment': 'Actual rows are those of the busiest segment. The plan has no figure for the others.',
  'every-segment': 'Its allstat lines give the rows of each segment.',
  'one-server': 'It ran on one server, so its rows are totals.',
};

/** What a plan can and cannot show. */
export const basisText = (basis: Basis): string => BASES[basis];
