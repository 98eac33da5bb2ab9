// Sets a translation against its original, part by part.
import { createHash } from 'node:crypto';
import { CODE, FIGURE, PARAMETER } from './figures';
import { t } from './messages';
import type { Fault } from './model';
import { LIST_ITEM, partName, sections, splitHeading, termId, WORD } from './prose';

export interface Text {
  language: string;
  file: string;
  source: string;
}

/** A heading with its text, an option, a condition, or the lines under one `[if]`. */
interface Part {
  line: number;
  text: string;
}

const STAMP = /^\s*<!--\s*translated from\s+(\w+)\s*-->\s*/i;
const CONDITION = /^\[if [^\]]+\]/;
const LINK = /\]\(([^)]*)\)/g;

/** White space does not count, so wrapping the original anew outdates no translation. */
function stampOf(original: string): string {
  return createHash('sha256').update(original.trim().replace(/\s+/g, ' ')).digest('hex').slice(0, 12);
}

const stampLine = (original: string): string => `<!-- translated from ${stampOf(original)} -->`;

/** For a text that the lab itself derives from a sound translation. */
export function stamped(translation: string, original: string): string {
  return `${stampLine(original)}\n\n${translation.replace(STAMP, '')}`;
}

export function compareTranslation(original: Text, translation: Text): Fault[] {
  const faults: Fault[] = [];
  const fault = (line: number, cause: string): unknown => faults.push({ file: translation.file, line, cause });
  const [, stamp] = STAMP.exec(translation.source) ?? [];
  const names = { original: original.file, stamp: stampLine(original.source) };
  if (stamp === undefined)
    fault(1, t('when this says what {original} says now, begin it with the line {stamp}', names));
  else if (stamp !== stampOf(original.source)) fault(1, t('outdated', names));

  const [theirs, own] = [partsOf(original.source), partsOf(translation.source, fault)];
  let line = 1;
  for (const [part, source] of theirs) {
    const translated = own.get(part);
    line = translated?.line ?? line;
    if (!translated || (isBare(translated) && !isBare(source)))
      fault(line, t('{part} is missing; see line {line} of {original}', { ...names, part, line: source.line }));
    else
      for (const cause of differences(
        { ...original, source: source.text },
        { ...translation, source: translated.text },
      ))
        fault(line, `${part}: ${cause}`);
  }
  for (const [part, stray] of own)
    if (!theirs.has(part)) fault(stray.line, t('{original} has no {part}', { ...names, part }));
  const order = [...theirs.keys()].filter((part) => own.has(part));
  const moved = [...own].filter(([part]) => theirs.has(part)).find(([part], at) => part !== order[at]);
  if (moved) fault(moved[1].line, t('{part} stands elsewhere in {original}', { ...names, part: moved[0] }));
  return faults;
}

/** A part's first line is its heading's or its item's. */
const isBare = ({ text }: Part): boolean => text.slice(text.indexOf('\n')).trim() === '';

/** By names such as `#group › options › yes`. `### Words` has no counterpart, so only its form is checked. */
function partsOf(source: string, fault?: (line: number, cause: string) => unknown): Map<string, Part> {
  const parts = new Map<string, Part>();
  const lines = source.split('\n');
  const add = (name: string, line: number, text: string): [string, Part] => {
    let free = name;
    for (let count = 2; parts.has(free); count++) free = `${name} ${count}`;
    const part = { line, text };
    parts.set(free, part);
    return [free, part];
  };
  let step = '#';
  const all = sections(source);
  for (const [at, { level, heading, line }] of all.entries()) {
    const { title, id } = splitHeading(heading);
    const kind = level === 3 ? partName(heading) : '';
    if (level < 3) step = level === 1 ? '#' : `#${id ?? termId(title)}`;
    const body = lines.slice(line, (all[at + 1]?.line ?? Infinity) - 1);
    if (kind === 'words') {
      const wrong = body.findIndex((text) => text.trim() !== '' && !WORD.test(text));
      if (wrong >= 0)
        fault?.(line + 1 + wrong, t('write "- words: translation" instead of "{text}"', { text: body[wrong] ?? '' }));
      continue;
    }
    const [name, section] = add(kind ? `${step} › ${kind}` : step, line, kind ? '\n' : `${title}\n`);
    let open = section;
    for (const [offset, written] of body.entries()) {
      const [condition = ''] = CONDITION.exec(written) ?? [];
      const text = written.slice(condition.length).trim();
      const item = kind === 'options' || kind === 'conditions' ? LIST_ITEM.exec(text) : null;
      const label = [condition.replace(/\s+/g, ' '), item?.[1] ?? item?.[0]].filter(Boolean).join(' ');
      const part = label ? add(`${name} › ${label}`, line + 1 + offset, '\n')[1] : open;
      part.text += `${text.slice(item?.[0].length)}\n`;
      if (item) open = part;
    }
  }
  return parts;
}

function differences(original: Text, translation: Text): string[] {
  const [theirs, own] = [marksIn(original.source), marksIn(translation.source)];
  const squeezed = (text: string): string => text.replace(/\s+/g, ' ');
  const code = original.source.split(CODE).filter((_, at) => at % 2 === 1);
  const missing = [
    ...theirs.filter((mark) => !own.includes(mark)),
    ...code.map(squeezed).filter((piece) => !squeezed(translation.source).includes(piece)),
    ...missingNumbers(original, translation),
  ];
  const stray = own.filter((mark) => !theirs.includes(mark));
  const forms = new Set([0, 1, 2, 5].map((count) => new Intl.PluralRules(translation.language).select(count))).size;
  const short = [FIGURE, PARAMETER]
    .flatMap((pattern) => [...translation.source.matchAll(pattern)])
    .filter(([, , listed]) => listed !== undefined && listed.split(',').length < forms);
  return [
    ...[...new Set(missing)].map((what) =>
      t('{what} is in {original}, but not here', { what, original: original.file }),
    ),
    ...[...new Set(stray)].map((what) => t('{what} is here, but not in {original}', { what, original: original.file })),
    ...short.map(([what]) => t('{what} needs {forms} forms', { what, forms })),
  ];
}

/** Figures, parameters and the targets of links. */
function marksIn(text: string): string[] {
  return [
    ...[...text.matchAll(FIGURE)].map(([, name]) => `{{${name}}}`),
    ...[...text.matchAll(PARAMETER)].map(([, name]) => `\${${name}}`),
    ...[...text.matchAll(LINK)].map(([, target]) => `(${target})`),
  ];
}

/** One digit may be spelt out, unless another number has come in its place. */
function missingNumbers(original: Text, translation: Text): string[] {
  const [theirs, own] = [numbersIn(original), numbersIn(translation)];
  const hasOthers = own.some((number) => !theirs.includes(number));
  return theirs.filter((number) => !own.includes(number) && (number.length > 1 || hasOthers));
}

/** Without the separators of thousands. A fraction gives two numbers, whichever its sign. */
function numbersIn({ source, language }: Text): string[] {
  const prose = [new RegExp(CODE, 'g'), FIGURE, PARAMETER, LINK].reduce(
    (text, mark) => text.replace(mark, '_'),
    source,
  );
  const separator = /\s/.test((1000000).toLocaleString(language)) ? '[,. ]' : '[,.]';
  return (
    prose
      .normalize('NFKC')
      .replace(new RegExp(`(?<=\\d)${separator}(?=\\d{3}(?!\\d))`, 'g'), '')
      .match(/\d+/g) ?? []
  );
}
