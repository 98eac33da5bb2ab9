import { language, perLanguage } from '../language/language';

// British English has no comma before "and".
const listFormat = (type: Intl.ListFormatType): (() => Intl.ListFormat) =>
  perLanguage((spoken) => new Intl.ListFormat(spoken === 'en' ? 'en-GB' : spoken, { type }));
const [all, any] = [listFormat('conjunction'), listFormat('disjunction')];

/** "a, b and c". */
export const listed = (items: readonly string[]): string => all().format(items);

/** "a, b or c". */
export const listedWithOr = (items: readonly string[]): string => any().format(items);

/** Joins those that are there with the language's comma. */
export const inSeries = (...items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(language() === 'ja' ? '、' : ', ');

/** Joins those that are there. Japanese has no space between sentences. */
export const sentences = (...items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(language() === 'ja' ? '' : ' ');
