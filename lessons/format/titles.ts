// The titles of a course and of its chapters, in the current language.
import { stringify } from 'yaml';
import type { Course, CourseFiles } from './model';
import { sections, splitHeading } from './prose';
import type { CourseManifest } from './schema';
import { soundTranslations, spokenText, titlesText } from './texts';
import { stamped } from './translation';

export function withSpokenTitles(files: CourseFiles, manifest: CourseManifest): CourseManifest & { language: string } {
  const original = titlesText(manifest);
  const { language, source } = spokenText(files, original);
  if (language === original.language) return { ...manifest, language };
  const [top, ...rest] = sections(source);
  const titles = new Map(rest.map(({ heading }) => splitHeading(heading)).map(({ id, title }) => [id, title]));
  return {
    ...manifest,
    language,
    title: top?.heading ?? manifest.title,
    summary: top?.text ?? manifest.summary,
    chapters: manifest.chapters?.map((chapter) => ({ ...chapter, title: titles.get(chapter.id) ?? chapter.title })),
  };
}

/** course.yaml and its translations, for a course that has only the lesson `name`. */
export function titleFiles({ manifest, files }: Course, name: string, format = manifest.format): CourseFiles {
  const { id, engine, language, title, summary } = manifest;
  const alone = { format, id, engine, language, title, summary, lessons: [name] };
  const translations = soundTranslations(files, titlesText(manifest)).map(({ file, source }) => {
    const [top] = sections(source);
    return [file, stamped(`# ${top?.heading}\n\n${top?.text}\n`, titlesText(alone).source)] as const;
  });
  return { 'course.yaml': stringify(alone), ...Object.fromEntries(translations) };
}
