const ENTRIES = 100;
const ENTRY_CHARACTERS = 20_000;

/** A workbench's history with one more script, newest first. */
export function remembering(script: string, history: string[]): string[] {
  return script.trim() && script.length <= ENTRY_CHARACTERS
    ? [...new Set([script, ...history])].slice(0, ENTRIES)
    : history;
}
