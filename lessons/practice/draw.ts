// Draws a drill's parameters from a seed, and fills them in.
import { CODE, nounAfter, PARAMETER } from '../format/figures';
import { digest } from '../grading/digest';
import { t } from './messages';
import { DrillFault, type Drill, type DrillProse, type Place } from './model';
import type { Draw } from './schema';

/** By name. A map's fields are `name.field`, and its `id` is also the value of `name`. */
type Parameters = Map<string, string | number>;

const RANGE = /^(\d{1,9})\.\.(\d{1,9})(?: by ([1-9]\d{0,8}))?$/;
const SUM = /^= (\d{1,9}(?: [-+*/] \d{1,9})*)$/;
const CONDITION = /^\[if ([\w.]+) = ([^\]]+)\] ?/;
/** A parameter can hold others, so a few lines could otherwise fill the memory. */
const TEXT_CHARACTERS = 100_000;

export function drawParameters(drill: Drill, seed: number): Parameters {
  const parameters: Parameters = new Map();
  const draw = (name: string, from: Draw, turn: number): void => {
    if (Array.isArray(from)) {
      // Seeds in a row deal out a shuffled list, so that they cover every case and seldom repeat one.
      const deal = Math.floor(turn / from.length);
      const ranked = from.map((item, at) => ({ item, rank: digest([drill.key, name, from.length, deal, at]) }));
      const dealt = ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1))[turn % from.length];
      if (dealt) draw(name, dealt.item, deal);
    } else if (typeof from === 'object') {
      for (const [field, inner] of Object.entries(from)) draw(field === 'id' ? name : `${name}.${field}`, inner, turn);
    } else if (typeof from === 'number') {
      parameters.set(name, from);
    } else {
      const place = drill.locate(['draw', ...name.split('.')]);
      const chance = parseInt(digest([drill.key, name, seed]).slice(0, 12), 16);
      parameters.set(
        name,
        parameters.get(/^\$\{([\w.]+)\}$/.exec(from)?.[1] ?? '') ??
          valueOf(fill(from, parameters, place), chance, place),
      );
    }
  };
  for (const [name, from] of Object.entries(drill.draw)) draw(name, from, seed);
  return parameters;
}

function valueOf(text: string, chance: number, place: Place): string | number {
  const [, least, most, by = '1'] = RANGE.exec(text) ?? [];
  if (least && most) {
    const count = Math.floor((Number(most) - Number(least)) / Number(by)) + 1;
    if (count < 1) throw new DrillFault(place, t('the range {text} is empty', { text }));
    return Number(least) + (chance % count) * Number(by);
  }
  if (!text.startsWith('= ')) return text;
  const [first, ...rest] = SUM.exec(text)?.[1]?.split(/ (?=[-+*/])/) ?? [];
  const value = rest.reduce((sum, term) => {
    const operand = Number(term.slice(2));
    if (term[0] === '+' || term[0] === '-') return term[0] === '+' ? sum + operand : sum - operand;
    return term[0] === '*' ? sum * operand : Math.floor(sum / operand);
  }, Number(first));
  if (!Number.isSafeInteger(value)) throw new DrillFault(place, t('"{text}" gives no whole number', { text }));
  return value;
}

/** With `language`, a number is written as its prose has it. */
export function fill(text: string, parameters: Parameters, place: Place, language?: string): string {
  let length = text.length;
  return text.replace(PARAMETER, (written, name: string, forms?: string) => {
    const value = parameters.get(name);
    if (value === undefined) throw new DrillFault(place, t('{parameter} has not been drawn', { parameter: written }));
    length += String(value).length;
    if (length > TEXT_CHARACTERS) throw new DrillFault(place, t('the text is too long with its parameters filled in'));
    if (!language) return String(value);
    return (
      (typeof value === 'number' ? value.toLocaleString(language) : value) + nounAfter(language, String(value), forms)
    );
  });
}

/** A line that begins with `[if name = a, b]` is kept only for those values. */
export function conditionOf(line: string): { name: string; values: string[]; rest: string } | undefined {
  const [written, name, values] = CONDITION.exec(line) ?? [];
  if (!written || !name || !values) return undefined;
  return { name, values: values.split(',').map((value) => value.trim()), rest: line.slice(written.length) };
}

export function fillProse(text: string, parameters: Parameters, prose: DrillProse): string {
  const kept = text.split('\n').flatMap((line) => {
    const condition = conditionOf(line);
    if (!condition) return line;
    return condition.values.includes(String(parameters.get(condition.name))) ? condition.rest : [];
  });
  return kept
    .join('\n')
    .split(CODE)
    .map((part, at) => fill(part, parameters, prose, at % 2 === 0 ? prose.language : undefined))
    .join('');
}

/** Every value that is written for a name, as `name=value`. */
export function writtenValues(name: string, from: Draw): string[] {
  if (Array.isArray(from)) return from.flatMap((item) => writtenValues(name, item));
  if (typeof from !== 'object') return [`${name}=${from}`];
  return Object.entries(from).flatMap(([field, inner]) =>
    writtenValues(field === 'id' ? name : `${name}.${field}`, inner),
  );
}

/** How many seeds in a row deal out every item of every list. */
export function seedsToCover(from: Draw): number {
  if (typeof from !== 'object') return 1;
  const inner = Math.max(1, ...Object.values(from).map(seedsToCover));
  return Array.isArray(from) ? from.length * inner : inner;
}
