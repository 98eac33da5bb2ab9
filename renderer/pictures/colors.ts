import type { ExchangeKind } from '../../engine/trace/trace';

// Hues in OKLCH. Neighbours lie far apart, and the first two differ for every kind of colour blindness.
const WORKER_HUES = [250, 55, 165, 335, 100, 295, 205, 20];

const themed = (hue: number, chroma: number): string =>
  `light-dark(oklch(0.58 ${chroma} ${hue}), oklch(0.76 ${chroma * 0.85} ${hue}))`;

/** The colour of a segment or PX server. The coordinator, which stores no rows, is grey. */
export function workerColor(id: number): string {
  if (id < 0) return themed(260, 0.025);
  const round = Math.floor(id / WORKER_HUES.length);
  return themed((WORKER_HUES[id % WORKER_HUES.length] ?? 0) + round * 11, 0.15 - (round % 2) * 0.045);
}

/** Dark enough, or light enough, to be used for text. */
const EXCHANGE_COLORS: Record<ExchangeKind, string> = {
  hash: 'light-dark(#6b34c4, #c3a6ff)',
  broadcast: 'light-dark(#b01e5c, #ff9cc4)',
  gather: 'light-dark(#08666e, #66d3dc)',
  'round-robin': 'light-dark(#566400, #c3d45e)',
  range: 'light-dark(#8f4700, #f5b172)',
  explicit: 'light-dark(#3449a8, #a3b4ff)',
};

export function exchangeColor(kind: ExchangeKind): string {
  return EXCHANGE_COLORS[kind];
}
