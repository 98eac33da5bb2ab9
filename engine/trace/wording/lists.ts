const LIST = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export const listed = (items: readonly string[]): string => LIST.format(items);
