const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/\w+/g));

/** Which earlier statement to set beside the last: the latest that shares at least half its words, else the one before. */
export function counterpart(statements: string[]): number {
  const last = wordsOf(statements.at(-1) ?? '');
  const alike = statements.slice(0, -1).findLastIndex((statement) => {
    const words = wordsOf(statement);
    return 2 * [...words].filter((word) => last.has(word)).length >= new Set([...words, ...last]).size;
  });
  return alike >= 0 ? alike : statements.length - 2;
}
