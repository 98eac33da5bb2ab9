// The language that the lab speaks now. It is English in the terminal, and in the engine's thread.

export const LANGUAGES = ['en', 'ru', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

let spoken: () => Language = () => 'en';

export const language = (): Language => spoken();

/** `source` is asked for each message, so a page that shows one follows a reactive source. */
export function followLanguage(source: () => Language): void {
  spoken = source;
}

/** `work` must not be asynchronous. */
export function inLanguage<Result>(wanted: Language, work: () => Result): Result {
  const before = spoken;
  spoken = () => wanted;
  try {
    return work();
  } finally {
    spoken = before;
  }
}

export const isLanguage = (code: string): code is Language => (LANGUAGES as readonly string[]).includes(code);

/** The first that the lab speaks of a system's languages, such as `ru-RU`. */
export function pickLanguage(preferred: readonly string[]): Language {
  return preferred.map((tag) => /[a-z]+/.exec(tag.toLowerCase())?.[0] ?? '').find(isLanguage) ?? 'en';
}

/** Makes a value once for each language, at its first use. */
export function perLanguage<Value>(make: (language: Language) => Value): () => Value {
  const made: Partial<Record<Language, Value>> = {};
  return () => (made[language()] ??= make(language()));
}
