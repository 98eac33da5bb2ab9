// The file that learners get, without what their computers do not need. Solutions stay: answers are checked on them.
import { parse } from 'yaml';
import { listedLessons } from '../format/chapters';
import type { CourseFiles } from '../format/model';
import { plainText } from '../format/files';
import { sections } from '../format/prose';
import { courseSchema } from '../format/schema';
import { lessonText, soundTranslations } from '../format/texts';
import { stamped } from '../format/translation';
import { withholds, type AssignmentFile } from './assignment';

interface WrittenQuestion {
  alsoRight?: unknown;
  wrong?: unknown;
  causes?: Record<string, { alsoRight?: unknown }>;
}

interface WrittenLesson {
  steps: { claims?: unknown; optimizers?: unknown; question?: WrittenQuestion }[];
}

/** Every step keeps its edition, so an answer to this file is an answer to the instructor's. */
export function learnersFile(file: AssignmentFile): AssignmentFile {
  if (!withholds(file)) return file;
  const unwanted = file.hints ? /^notes/i : /^(notes|hint)/i;
  const strip = (files: CourseFiles): CourseFiles => {
    const manifest = courseSchema.parse(parse(plainText(files['course.yaml'] ?? '')));
    const name = listedLessons(manifest)[0]?.name ?? '';
    const original = lessonText(files, manifest, name);
    const prose = stripProse(original.source, unwanted);
    const translations = soundTranslations(files, original).map(
      ({ file, source }) => [file, stamped(stripProse(source, unwanted), prose)] as const,
    );
    const own: CourseFiles = {
      [`${name}/lesson.yaml`]: stripLogic(files[`${name}/lesson.yaml`] ?? ''),
      [original.file]: prose,
      ...Object.fromEntries(translations),
    };
    const kept = Object.entries(files).filter(([path]) => path in own || !path.includes('/'));
    return Object.fromEntries(kept.map(([path, text]) => [path, own[path] ?? text]));
  };
  return {
    ...file,
    audience: 'learners',
    lessons: file.lessons.map(strip),
    replaced: file.replaced.map((old) => ({ ...old, files: strip(old.files) })),
  };
}

/** Drops what only `verify` reads, and the author's comments. JSON is YAML in which every text stays as it is. */
function stripLogic(source: string): string {
  const lesson = parse(plainText(source)) as WrittenLesson;
  for (const step of lesson.steps) {
    delete step.claims;
    // `differ` also makes the step show both plans.
    if (step.optimizers !== 'differ') delete step.optimizers;
    delete step.question?.alsoRight;
    delete step.question?.wrong;
    for (const cause of Object.values(step.question?.causes ?? {})) delete cause.alsoRight;
  }
  return JSON.stringify(lesson).replaceAll('\u00a0', '\\u00a0');
}

function stripProse(text: string, unwanted: RegExp): string {
  const lines = text.split('\n');
  return sections(text)
    .flatMap(({ level, heading, line }, at, all) =>
      level === 3 && unwanted.test(heading) ? [] : lines.slice(line - 1, (all[at + 1]?.line ?? Infinity) - 1),
    )
    .join('\n');
}
