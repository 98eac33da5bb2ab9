// Turns a course's files into a course, with the file, line and cause of each fault.
import { caseProse, isCase, starterOf } from './cases';
import { chaptersOf, listedLessons, misplacedChapters } from './chapters';
import { withDemands } from './demands';
import { parseYaml, readFile } from './files';
import { t } from './messages';
import { caseFaults, mismatches, misplacedOptimizers, needsFormat } from './mismatches';
import type { Course, CourseFiles, Fault, Lesson } from './model';
import { parseGlossary, parseLessonProse } from './prose';
import { courseSchema, lessonSchema, type CourseManifest, type Picture, type StepLogic } from './schema';
import { glossaryText, lessonText, spokenText } from './texts';
import { withSpokenTitles } from './titles';

export interface ParsedCourse {
  course?: Course;
  faults: Fault[];
}

/** The course comes in the current language, as far as it is translated. A fault of a translation is not among `faults`. */
export function parseCourse(files: CourseFiles): ParsedCourse {
  const faults: Fault[] = [];
  const manifest = parseYaml(files, 'course.yaml', courseSchema, faults);
  if (!manifest) return { faults };
  const { value: course, locate } = manifest;
  for (const { path, cause } of misplacedChapters(course)) faults.push({ ...locate(path), cause });
  if (course.language && course.format < 5) faults.push({ ...locate(['language']), cause: needsFormat('language', 5) });
  const listed = listedLessons(course);
  const lessons = listed.flatMap(({ name, path }, at) => {
    if (listed.findIndex((other) => other.name === name) === at) return parseLesson(files, course, name, faults) ?? [];
    faults.push({ ...locate(path), cause: t('the lesson "{id}" is listed twice', { id: name }) });
    return [];
  });
  const titled = withSpokenTitles(files, course);
  const chapters = chaptersOf(titled, lessons);
  const glossary = parseGlossary(spokenText(files, glossaryText(files, course)));
  return {
    course: { ...titled, manifest: course, lessons, chapters, glossary, sample: files['sample.sql'], files },
    faults,
  };
}

function parseLesson(files: CourseFiles, course: CourseManifest, name: string, faults: Fault[]): Lesson | undefined {
  const before = faults.length;
  const logic = parseYaml(files, `${name}/lesson.yaml`, lessonSchema, faults);
  const original = lessonText(files, course, name);
  if (!isWritten(files, original.file, faults) || !logic) return undefined;
  const { file: proseFile, source, language } = spokenText(files, original);
  const { steps: stepProse, ...prose } = parseLessonProse(proseFile, source, faults);
  const { use, setup, steps: stepLogic, engine = course.engine, ...rest } = logic.value;
  if (logic.value.engine && course.format < 4)
    faults.push({ ...logic.locate(['engine']), cause: needsFormat('engine', 4) });
  for (const { path, cause } of misplacedOptimizers({ ...course, engine }, logic.value))
    faults.push({ ...logic.locate(path), cause });

  const shared = use.map((file, at) => {
    if (files[file] === undefined)
      faults.push({ ...logic.locate(['use', at]), cause: t('{file} is missing', { file }) });
    return files[file] ?? '';
  });
  const steps = stepLogic.flatMap((written, at) => {
    const step = course.format === 1 ? written : withSafeDefaults(written);
    const found = stepProse.get(step.id);
    stepProse.delete(step.id);
    if (!found) {
      const cause = t('the step "{id}" stands twice, or {file} has no heading "## Title {anchor}"', {
        id: step.id,
        file: proseFile,
        anchor: `{#${step.id}}`,
      });
      faults.push({ ...logic.locate(['steps', at]), cause });
      return [];
    }
    const { line, ...read } = found;
    const { question } = step;
    const hasUnseen = Boolean(step.unseen ?? rest.unseen);
    const [sql, text] = isCase(question) ? [starterOf(question), caseProse(read)] : [step.sql, read];
    if (isCase(question))
      for (const cause of caseFaults(step, read, course.format, hasUnseen))
        faults.push({ ...logic.locate(['steps', at, 'question']), cause });
    if (question && 'conditions' in question)
      text.conditions = withDemands(text.conditions, question, { engine, hasUnseen });
    faults.push(...mismatches({ ...step, sql }, text, engine).map((cause) => ({ file: proseFile, line, cause })));
    if (question?.type === 'sql' && question.causes && course.format < 4)
      faults.push({ ...logic.locate(['steps', at, 'question']), cause: needsFormat('causes', 4) });
    const show: Picture[] = isCase(question) && step.show.length === 0 ? ['plan'] : step.show;
    return [{ ...step, sql: sql?.trimEnd(), show, prose: text }];
  });
  for (const [id, { line }] of stepProse)
    faults.push({ file: proseFile, line, cause: t('lesson.yaml has no step "{id}"', { id }) });
  if (faults.length > before) return undefined;
  const scripts = setup ? [...shared, setup] : shared;
  return {
    ...rest,
    ...prose,
    id: `${course.id}/${name}`,
    format: course.format,
    engine,
    language,
    setup: scripts,
    steps,
    locate: logic.locate,
  };
}

/** A lesson whose only prose is in another language has most likely not named it. */
function isWritten(files: CourseFiles, file: string, faults: Fault[]): boolean {
  const folder = file.replace(/[^/]+$/, '');
  const others = files[file] === undefined ? Object.keys(files).filter((path) => path.startsWith(folder)) : [];
  const code = others.flatMap((path) => /\/([a-z]{2}[^/]*)\.md$/.exec(path)?.[1] ?? [])[0];
  if (code === undefined) return readFile(files, file, faults) !== undefined;
  const cause = t('the file is missing; if the course is written in "{code}", give course.yaml `language: {code}`', {
    code,
  });
  faults.push({ file, line: 1, cause });
  return false;
}

function withSafeDefaults(step: StepLogic): StepLogic {
  const { question } = step;
  return question?.type === 'sql' ? { ...step, question: { ...question, mayChange: question.mayChange ?? {} } } : step;
}
