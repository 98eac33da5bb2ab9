import { language, perLanguage } from '../language/language';

// British English has no comma before "and".
const list = perLanguage((spoken) => new Intl.ListFormat(spoken === 'en' ? 'en-GB' : spoken));

/** "a, b and c". */
export const listed = (items: readonly string[]): string => list().format(items);

/** Joins those that are there. Japanese has no space between sentences. */
export const sentences = (...items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(language() === 'ja' ? '' : ' ');
