import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';

const SOURCES = ['engine', 'lessons', 'electron', 'renderer'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.(ts|vue)$/.test(file)),
);
const isCatalog = (file) => /messages\.ts$/.test(file) && readFileSync(file, 'utf8').includes('translator(');
const CODE = SOURCES.filter((file) => !isCatalog(file)).map((file) => readFileSync(file, 'utf8'));
const SCRIPTS = { ru: /\p{sc=Cyrillic}/u, ja: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u };
const [LITERAL, SELECT, PLURAL, POUND, TAG] = [0, 5, 6, 7, 8];

function elementsOf(text, language) {
  const all = (elements) =>
    elements.flatMap((element) => [
      element,
      ...all(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
    ]);
  return all(new IntlMessageFormat(text, language, {}, { ignoreTag: !/<\/\w+>/.test(text) }).getAst());
}

const namesIn = (elements) =>
  new Set(
    elements
      .filter(({ type }) => type !== LITERAL && type !== POUND)
      .map(({ type, value }) => (type === TAG ? `<${value}>` : value)),
  );

function faultsOf(english, text, language) {
  const [original, elements] = [elementsOf(english, 'en'), elementsOf(text, language)];
  const [offered, used] = [namesIn(original), namesIn(elements)];
  // A language may do without a number or a choice that only picks an English form.
  const shown = namesIn(original.filter(({ type }) => type !== PLURAL && type !== SELECT));
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const words = original.filter(({ type }) => type === LITERAL).map(({ value }) => value);
  return [
    ...[...used].filter((name) => !offered.has(name)).map((name) => `has a stray ${name}`),
    ...[...used].filter((name) => used.has(`<${name}>`)).map((name) => `has a tag and a value named ${name}`),
    ...[...shown].filter((name) => !used.has(name)).map((name) => `lacks ${name}`),
    ...elements
      .filter(({ type, options }) => type === PLURAL && !forms.every((form) => form in options))
      .map(({ value }) => `lacks a plural form of ${value}`),
    ...(/\b[a-z]{3,} [a-z]{3,}/.test(words.join('|')) && SCRIPTS[language]?.test(text) === false
      ? ['is not translated']
      : []),
  ];
}

describe.each(SOURCES.filter(isCatalog))('%s', async (file) => {
  const { catalog } = (await import(resolve(file))).t;

  test('each language has the arguments of the English, and all its own plural forms', () => {
    const faults = Object.entries(catalog).flatMap(([key, { en = key, ...others }]) =>
      Object.entries({ en, ...others }).flatMap(([language, text]) =>
        faultsOf(en, text, language).map((fault) => `${language} ${fault}: ${key}`),
      ),
    );
    expect(faults).toEqual([]);
  });

  test('every message is used', () => {
    const name = `${file.slice(dirname(file).length, -'.ts'.length)}'`;
    const users = CODE.filter((code) => code.includes(name)).join('\n');
    const isQuoted = (key) => [`'${key.replaceAll('\n', '\\n')}'`, `"${key}"`].some((one) => users.includes(one));
    expect(Object.keys(catalog).filter((key) => !isQuoted(key))).toEqual([]);
  });
});
