// Messages in ICU's syntax. The English text is the key, so the compiler finds a translation that it has outgrown.
import { IntlMessageFormat } from 'intl-messageformat';
import { language, perLanguage, type Language } from './language';

/** `en` is for a key that is only a name: of a long text, or of one word in two senses. */
type Translations = Record<Exclude<Language, 'en'>, string> & { en?: string };
type Catalog = Record<string, Translations>;

/** What `<tag>text</tag>` in a message becomes. */
export interface Tagged {
  tag: string;
  text: string;
}
export type RichPart = string | Tagged;

/** Each brace leads from text into an argument, or back. */
type AfterClosing<Text, InText> = Text extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, InText extends true ? false : true>
  : InText;
type NameAt<Text> = Text extends `${infer Inner}}${string}`
  ? Inner extends `${infer Name},${string}`
    ? Name
    : Inner
  : never;
type NamesIn<Text, InText = true, Found = never> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosing<Before, InText> extends true
    ? NamesIn<Rest, false, Found | NameAt<Rest>>
    : NamesIn<Rest, true, Found>
  : Found;

type Values = Record<string, string | number>;
type ValuesOf<Text> = [NamesIn<Text>] extends [never] ? [] : [Record<NamesIn<Text> & string, string | number>];
type English<Messages, Key extends keyof Messages> = Messages[Key] extends { en: infer Text } ? Text : Key;

interface Translator<Messages> {
  <Key extends keyof Messages & string>(key: Key, ...values: ValuesOf<English<Messages, Key>>): string;
  /** For a sentence with markup in it. Values stay text, whatever they hold. */
  rich<Key extends keyof Messages & string>(key: Key, ...values: ValuesOf<English<Messages, Key>>): RichPart[];
  catalog: Messages;
}

const JAPANESE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}（）]/u;

/** A Japanese message has spaces around a value, as Latin letters need. They go where the value is Japanese too. */
function closedUp(text: string, values: Values = {}): string {
  const meet = (one = '', other = ''): boolean => JAPANESE.test(one) && JAPANESE.test(other);
  return text.replace(/(?<=(.)?)( ?)\{(\w+)\}( ?)(?=(.)?)/gu, (_, ...found: (string | undefined)[]) => {
    const [previous, before, name = '', after, next] = found;
    const value = String(values[name] ?? '');
    return `${meet(previous, value.at(0)) ? '' : before}{${name}}${meet(value.at(-1), next) ? '' : after}`;
  });
}

export function translator<const Messages extends Catalog>(catalog: Messages): Translator<Messages> {
  const textOf = (key: string, values?: Values): string => {
    const text = catalog[key]?.[language()] ?? key;
    return language() === 'ja' ? closedUp(text, values) : text;
  };
  const compiled = perLanguage(() => new Map<string, IntlMessageFormat>());

  function t(key: string, values?: Values): string {
    if (!values) return textOf(key);
    const text = textOf(key, values);
    const message = compiled().get(text) ?? new IntlMessageFormat(text, language(), {}, { ignoreTag: true });
    compiled().set(text, message);
    return String(message.format(values));
  }

  function rich(key: string, values?: Values): RichPart[] {
    const tags = [...textOf(key).matchAll(/<\/(\w+)>/g)].map(
      ([, tag = '']) => [tag, (inner: RichPart[]): Tagged => ({ tag, text: (inner as string[]).join('') })] as const,
    );
    return [
      new IntlMessageFormat(textOf(key, values), language()).format<Tagged>({ ...values, ...Object.fromEntries(tags) }),
    ].flat();
  }

  return Object.assign(t, { rich, catalog }) as Translator<Messages>;
}
