const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

export const count = (value: number): string => WHOLE.format(value);

/** "1 row", "2,500 rows". */
export const counted = (value: number, noun: string): string =>
  `${count(value)} ${noun}${count(value) === '1' ? '' : 's'}`;
