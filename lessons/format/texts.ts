// Where a course's texts stand in each language, and which of them a reader gets.
import { language, LANGUAGES } from '../../engine/trace/language/language';
import { plainText } from './files';
import type { Course, CourseFiles, Fault } from './model';
import { parseLessonProse } from './prose';
import type { CourseManifest } from './schema';
import { compareTranslation, type Text } from './translation';

export interface Original extends Text {
  translationFile: (language: string) => string;
  /** What else keeps a translation from being read. */
  check?: (translation: Text) => Fault[];
}

const originalLanguage = (manifest: CourseManifest): string => manifest.language ?? 'en';

export function lessonText(files: CourseFiles, manifest: CourseManifest, name: string): Original {
  const check = ({ file, source }: Text): Fault[] => {
    const faults: Fault[] = [];
    parseLessonProse(file, source, faults);
    return faults;
  };
  return { ...textAt(files, manifest, (code) => `${name}/${code}.md`), check };
}

/** An original that is named for its language, like its translations. */
export function textAt(files: CourseFiles, manifest: CourseManifest, fileIn: (language: string) => string): Original {
  const code = originalLanguage(manifest);
  return { language: code, file: fileIn(code), source: plainText(files[fileIn(code)] ?? ''), translationFile: fileIn };
}

export function glossaryText(files: CourseFiles, manifest: CourseManifest): Original {
  const file = 'glossary.md';
  const source = plainText(files[file] ?? '');
  return { language: originalLanguage(manifest), file, source, translationFile: (code) => `glossary.${code}.md` };
}

/** The titles of course.yaml, as the Markdown that a translation of them is. */
export function titlesText(manifest: CourseManifest): Original {
  const { title, summary, chapters = [] } = manifest;
  const source = [`# ${title}`, summary, ...chapters.map(({ id, title }) => `## ${title} {#${id}}`)].join('\n\n');
  return { language: originalLanguage(manifest), file: 'course.yaml', source, translationFile: (code) => `${code}.md` };
}

function examine(files: CourseFiles, original: Original, code: string): { sound?: Text; faults: Fault[] } {
  const file = original.translationFile(code);
  const source = files[file];
  if (source === undefined || code === original.language) return { faults: [] };
  const translation = { language: code, file, source: plainText(source) };
  const differences = compareTranslation(original, translation);
  const faults = differences.length > 0 ? differences : (original.check?.(translation) ?? []);
  return { sound: faults.length === 0 ? translation : undefined, faults };
}

/** A translation with a fault might ask another question than the one that is graded, so it is never shown. */
export function spokenText(files: CourseFiles, original: Original): Text {
  return examine(files, original, language()).sound ?? original;
}

export function soundTranslations(files: CourseFiles, original: Original): Text[] {
  return LANGUAGES.flatMap((code) => examine(files, original, code).sound ?? []);
}

/** Of the course's titles, its glossary, its lessons and `others`. */
export function translationFaults({ files, manifest, lessons }: Course, others: Original[] = []): Fault[] {
  const prose = lessons.map(({ id }) => lessonText(files, manifest, id.slice(manifest.id.length + 1)));
  return [titlesText(manifest), glossaryText(files, manifest), ...prose, ...others].flatMap((original) =>
    LANGUAGES.flatMap((code) => examine(files, original, code).faults),
  );
}
