// Names for a table and its columns, out of a file's name and its headings, in any script.

/** PostgreSQL's 63 bytes, less room for a number. */
const NAME_BYTES = 58;

/** Needs no quotes in SQL, unless it is a key word. `prefix` goes before a digit. Undefined if `text` has no words. */
export function nameFrom(text: string, prefix: string): string | undefined {
  // A keyboard gives no full-width "ＩＤ" and no half-width katakana, nor the split letters of a Mac's file names.
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const whole = words?.join('_').replace(/^\p{N}/u, `${prefix}_$&`);
  return whole?.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(NAME_BYTES)).read);
}

export function freeName(stem: string, taken: ReadonlySet<string>): string {
  let name = stem;
  for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
  return name;
}
