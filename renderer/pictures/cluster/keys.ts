// Finds the columns that a plan node names as its keys. Anything but plain columns gives no key.

/** Without casts, brackets, quotes and Oracle's `(+)`. */
const plain = (expression: string): string => expression.replace(/::\w+|\(\+\)|[()"]/g, '');

/** The position of `o.id` among columns that are called `o.id` or just `id`; -1 if it is not there. */
export function columnIndex(columns: string[], expression: string): number {
  const [names, name] = [columns.map(plain), plain(expression)];
  if (names.includes(name)) return names.indexOf(name);
  const bare = name.slice(name.lastIndexOf('.') + 1);
  // Two tables may each have brought a column of that name.
  return names.indexOf(bare) === names.lastIndexOf(bare) ? names.indexOf(bare) : -1;
}
