// Reads a lesson's Markdown into the parts that the app shows at different moments.
import MarkdownIt from 'markdown-it';
import { t } from './messages';
import type { Fault, GlossaryEntry, Labelled, StepProse } from './model';

interface LessonProse {
  title: string;
  summary: string;
  notes: string;
  steps: Map<string, StepProse & { line: number }>;
}

interface Section {
  level: number;
  heading: string;
  line: number;
  text: string;
}

/** The start of an option or a condition. A Japanese keyboard gives a full-width colon. */
export const LIST_ITEM = /^(?:[-*+]|\d+[.)])\s+(?:([a-z0-9-]+)(?::\s+|：\s*))?/;
export const WORD = /^\s*[-*+]\s+(.+?)(?:(?<!\\):\s+|：\s*)(.*\S)\s*$/;

// Only the blocks are needed.
const markdown = new MarkdownIt().disable('inline');

export function sections(source: string): Section[] {
  const lines = source.split(/\r\n?|\n/);
  const tokens = markdown.parse(source, {});
  const headings = tokens.flatMap((token, at) => {
    const level = Number(token.tag.slice(1));
    if (token.type !== 'heading_open' || token.level > 0 || level > 3 || !token.map) return [];
    return [{ level, heading: tokens[at + 1]?.content ?? '', from: token.map[0], to: token.map[1] }];
  });
  return headings.map(({ level, heading, from, to }, at) => {
    const text = lines.slice(to, headings[at + 1]?.from).join('\n');
    return { level, heading, line: from + 1, text: text.trim() };
  });
}

/** `## Title {#id}`. */
export function splitHeading(heading: string): { title: string; id?: string } {
  const [, title = heading, id] = /^(.*?)\s*\{#([^}]+)\}$/.exec(heading) ?? [];
  return { title, id };
}

/** "Hint 2:" is a hint. */
export const partName = (heading: string): string => heading.toLowerCase().replace(/\s*\d*:?$/, '');

export function parseLessonProse(file: string, source: string, faults: Fault[]): LessonProse {
  const lesson: LessonProse = { title: '', summary: '', notes: '', steps: new Map() };
  let step: StepProse | undefined;
  for (const { level, heading, line, text } of sections(source)) {
    const fault = (cause: string): void => void faults.push({ file, line, cause });
    const part = partName(heading);
    if (level === 1) {
      if (lesson.title) fault(t('a lesson has only one "# Title" heading'));
      Object.assign(lesson, { title: heading, summary: text });
    } else if (level === 2) {
      const { title, id } = splitHeading(heading);
      const prose = { ...emptyStep(), title, body: text, line };
      if (!id) fault(t('a step heading ends with its id, as in "## Title {anchor}"', { anchor: '{#step-id}' }));
      else if (lesson.steps.has(id)) fault(t('the step "{id}" stands twice', { id }));
      else lesson.steps.set(id, prose);
      step = prose;
    } else if (!step) {
      if (part === 'notes') lesson.notes = text;
      else fault(t('only "### Notes" may stand before the first step'));
    } else if (part === 'hint') {
      step.hints.push(text);
    } else if (part === 'words') {
      step.words = parseWords(text);
    } else if (part === 'options' || part === 'conditions') {
      step[part] = parseLabelled(text, fault);
    } else if (part === 'question' || part === 'explanation' || part === 'notes') {
      if (step[part]) fault(t('"{heading}" stands twice in one step', { heading }));
      step[part] = text;
    } else {
      fault(
        t('"{heading}" is none of Question, Options, Conditions, Hint, Explanation, Notes and Words; use "####"', {
          heading,
        }),
      );
    }
  }
  if (!lesson.title) faults.push({ file, line: 1, cause: t('the "# Title" heading is missing') });
  return lesson;
}

function emptyStep(): Omit<StepProse, 'title' | 'body'> {
  return { question: '', options: [], conditions: [], hints: [], explanation: '', notes: '', words: {} };
}

export function parseWords(list: string): Record<string, string> {
  const pairs = list.split('\n').map((line) => WORD.exec(line) ?? []);
  return Object.fromEntries(
    pairs.flatMap(([, words, translation]) =>
      words && translation ? [[words.replaceAll('\\:', ':'), translation]] : [],
    ),
  );
}

function parseLabelled(list: string, fault: (cause: string) => void): Labelled[] {
  const items = markdown.parse(list, {}).filter((token) => token.type === 'inline');
  const labelled: Labelled[] = [];
  for (const { content } of items) {
    const [, id, text] = /^([a-z0-9-]+)(?::\s+|：\s*)(.+)$/s.exec(content) ?? [];
    if (!id || !text) fault(t('write "- id: text" instead of "{text}"', { text: content }));
    else if (labelled.some((item) => item.id === id)) fault(t('the id "{id}" stands twice', { id }));
    else labelled.push({ id, text });
  }
  return labelled;
}

/** The id of a term whose heading gives none. */
export function termId(term: string): string {
  return term
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

export function parseGlossary({ source, language }: { source: string; language: string }): GlossaryEntry[] {
  return sections(source)
    .filter(({ level }) => level === 2)
    .map(({ heading, text }) => {
      const { title, id = termId(title) } = splitHeading(heading);
      return { id, language, term: title, text };
    });
}
