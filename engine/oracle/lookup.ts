/** A table's own entry for a name that the learner chose, which may be "constructor". */
export function entry<Entry>(table: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
