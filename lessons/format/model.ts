// A course as the app holds it: each lesson's logic joined with its prose.
import type { EngineName } from '../../engine/trace/trace';
import type { CourseManifest, LessonLogic, StepLogic } from './schema';

/** A course's files by their path in its folder, with `/` between names. */
export type CourseFiles = Record<string, string>;

export interface Fault {
  file: string;
  line: number;
  cause: string;
}

export interface Labelled {
  id: string;
  text: string;
}

/** All texts are Markdown. */
export interface StepProse {
  title: string;
  body: string;
  question: string;
  options: Labelled[];
  /** For a task, all that it is judged by: the author's conditions and the lab's demands. */
  conditions: Labelled[];
  hints: string[];
  /** Shown after the run, with its {{figures}} filled in. */
  explanation: string;
  /** For the instructor. */
  notes: string;
  /** Translations of what the step's SQL spells out. */
  words: Record<string, string>;
}

export interface Step extends StepLogic {
  prose: StepProse;
}

export interface Lesson extends Omit<LessonLogic, 'steps' | 'use' | 'setup' | 'engine'> {
  /** `course/lesson`. */
  id: string;
  /** Its course's. */
  format: number;
  engine: EngineName;
  /** Of its prose: the current one if it has a translation, or else the original's. */
  language: string;
  title: string;
  summary: string;
  notes: string;
  /** The shared scripts, then the lesson's own. */
  setup: string[];
  steps: Step[];
  /** Where a value of lesson.yaml stands, for messages. */
  locate(path: (string | number)[]): Omit<Fault, 'cause'>;
}

export interface GlossaryEntry {
  id: string;
  language: string;
  term: string;
  text: string;
}

export interface Chapter {
  id: string;
  title: string;
  /** The ids of its lessons, as `course/lesson`. */
  lessons: string[];
}

export interface Course extends Omit<CourseManifest, 'lessons' | 'chapters'> {
  /** Of its titles. */
  language: string;
  /** As it is written, in the original language. */
  manifest: CourseManifest;
  /** Between them they hold every lesson, in order. Empty if the course has none. */
  chapters: Chapter[];
  /** The lessons that have no fault. */
  lessons: Lesson[];
  glossary: GlossaryEntry[];
  /** Tables for the sandbox. */
  sample?: string;
  files: CourseFiles;
}

export function inListedOrder(courses: Course[]): Course[] {
  return courses.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0));
}

export function describeFault({ file, line, cause }: Fault): string {
  return `${file}:${line}: ${cause}`;
}
