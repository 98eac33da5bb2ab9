// A drill and a seed make an ordinary step of a lesson, so the lessons' code runs, grades and explains it.
import { stringify } from 'yaml';
import { CODE, FIGURE, nounAfter, valueIn } from '../format/figures';
import type { Lesson, Step } from '../format/model';
import { parseCourse } from '../format/parse';
import { parseWords, partName, sections } from '../format/prose';
import { COURSE_FORMAT } from '../format/schema';
import { drawParameters, fill, fillProse } from './draw';
import { DrillFault, type Drill, type Path } from './model';

/** A step as lesson.yaml and its prose would hold it, but for its id. */
export interface WrittenStep {
  logic: object;
  title: string;
  text: string;
}

/** `given` has the figures that the question shows. Only a run knows them, and none of them sways the answer. */
export function writeStep(drill: Drill, seed: number, given: Record<string, string> = {}): WrittenStep {
  const parameters = drawParameters(drill, seed);
  const filled = (text: string, ...path: Path): string => fill(text, parameters, drill.locate(path));
  const each = (key: 'given' | 'figures'): [string, string][] =>
    Object.entries(drill[key]).map(([name, sql]) => [name, filled(sql, key, name)]);
  const prose = (text: string): string => withGiven(drill, fillProse(text, parameters, drill.prose), given);
  const { engine, segments, optimizer = 'gporca', setup, question } = drill;
  const logic = {
    segments: typeof segments === 'string' ? Number(filled(segments, 'segments')) : segments,
    optimizer: engine === 'greenplum' ? filled(optimizer, 'optimizer') : drill.optimizer,
    bugs: drill.bugs,
    before: setup && filled(setup, 'setup'),
    sql: filled(drill.sql, 'sql')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    hideSql: drill.hideSql || undefined,
    show: drill.show,
    question: { ...question, answer: filled(question.answer, 'question', 'answer') },
    figures: Object.fromEntries([...each('given'), ...each('figures')]),
    claims: (['guards', 'claims'] as const).flatMap((key) => drill[key].map((sql, at) => filled(sql, key, at))),
  };
  return { logic, title: prose(drill.prose.title), text: prose(drill.prose.text) };
}

function withGiven({ given, prose: { language } }: Drill, text: string, values: Record<string, string>): string {
  const words = parseWords(sections(text).find(({ heading }) => partName(heading) === 'words')?.text ?? '');
  const filled = (part: string, at: number): string =>
    part.replace(FIGURE, (written, name: string, forms?: string) => {
      if (!Object.hasOwn(given, name)) return written;
      const value = values[name] ?? '…';
      return at % 2 === 1 ? value : valueIn(language, words, value) + nounAfter(language, value, forms);
    });
  return text.split(CODE).map(filled).join('');
}

/** A lesson.yaml. `steps` are by their ids. */
export function lessonLogic(minutes: number, steps: [string, WrittenStep][]): string {
  const logic = { minutes, steps: steps.map(([id, step]) => ({ id, ...step.logic })) };
  return stringify(logic, { aliasDuplicateObjects: false, lineWidth: 0 });
}

export function lessonProse(heading: string, steps: [string, WrittenStep][]): string {
  return `${[heading, ...steps.map(([id, { title, text }]) => `## ${title} {#${id}}\n\n${text}`)].join('\n\n')}\n`;
}

/** The step, in a lesson that has no other. */
export function drillStep(drill: Drill, seed: number, given?: Record<string, string>): { lesson: Lesson; step: Step } {
  const steps: [string, WrittenStep][] = [[drill.id, writeStep(drill, seed, given)]];
  const { language } = drill.prose;
  const manifest = {
    format: COURSE_FORMAT,
    id: 'practice',
    engine: drill.engine,
    language,
    title: 'Practice',
    lessons: ['drill'],
  };
  const { course, faults } = parseCourse({
    'course.yaml': JSON.stringify(manifest),
    'drill/lesson.yaml': lessonLogic(1, steps),
    [`drill/${language}.md`]: lessonProse('# Practice', steps),
  });
  const lesson = course?.lessons[0];
  if (lesson?.steps[0]) return { lesson, step: lesson.steps[0] };
  const { file = '', cause = '' } = faults[0] ?? {};
  const [, path = '', rest = cause] = /^steps\.0\.([\w.]+): (.*)/.exec(cause) ?? [];
  const place = file.endsWith('.md') ? drill.prose : drill.locate(path.split('.'));
  throw new DrillFault(place, path ? `${path}: ${rest}` : cause);
}
