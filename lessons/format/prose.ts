// Reads a lesson's Markdown into the parts that the app shows at different moments.
import MarkdownIt from 'markdown-it';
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

const markdown = new MarkdownIt();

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

export function parseLessonProse(file: string, source: string, faults: Fault[]): LessonProse {
  const lesson: LessonProse = { title: '', summary: '', notes: '', steps: new Map() };
  let step: StepProse | undefined;
  for (const { level, heading, line, text } of sections(source)) {
    const fault = (cause: string): void => void faults.push({ file, line, cause });
    const part = heading.toLowerCase().replace(/\s*\d*:?$/, '');
    if (level === 1) {
      if (lesson.title) fault('a lesson has only one "# Title" heading');
      Object.assign(lesson, { title: heading, summary: text });
    } else if (level === 2) {
      const [, title = heading, id] = /^(.*?)\s*\{#([^}]+)\}$/.exec(heading) ?? [];
      const prose = { ...emptyStep(), title, body: text, line };
      if (!id) fault('a step heading ends with its id, as in "## Title {#step-id}"');
      else if (lesson.steps.has(id)) fault(`the step "${id}" stands twice`);
      else lesson.steps.set(id, prose);
      step = prose;
    } else if (!step) {
      if (part === 'notes') lesson.notes = text;
      else fault('only "### Notes" may stand before the first step');
    } else if (part === 'hint') {
      step.hints.push(text);
    } else if (part === 'options' || part === 'conditions') {
      step[part] = parseLabelled(text, fault);
    } else if (part === 'question' || part === 'explanation' || part === 'notes') {
      if (step[part]) fault(`"${heading}" stands twice in one step`);
      step[part] = text;
    } else {
      fault(`"${heading}" is none of Question, Options, Conditions, Hint, Explanation and Notes; use "####"`);
    }
  }
  if (!lesson.title) faults.push({ file, line: 1, cause: 'the "# Title" heading is missing' });
  return lesson;
}

function emptyStep(): Omit<StepProse, 'title' | 'body'> {
  return { question: '', options: [], conditions: [], hints: [], explanation: '', notes: '' };
}

function parseLabelled(list: string, fault: (cause: string) => void): Labelled[] {
  const items = markdown.parse(list, {}).filter((token) => token.type === 'inline');
  const labelled: Labelled[] = [];
  for (const { content } of items) {
    const [, id, text] = /^([a-z0-9-]+):\s+(.+)$/s.exec(content) ?? [];
    if (!id || !text) fault(`write "- id: text" instead of "${content}"`);
    else if (labelled.some((item) => item.id === id)) fault(`the id "${id}" stands twice`);
    else labelled.push({ id, text });
  }
  return labelled;
}

export function parseGlossary(source: string): GlossaryEntry[] {
  return sections(source)
    .filter(({ level }) => level === 2)
    .map(({ heading, text }) => ({
      id: heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, ''),
      term: heading,
      text,
    }));
}
