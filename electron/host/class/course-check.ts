// Replays the lessons that are being written. What it finds belongs to a lesson's text, and ends with it.
import type { Runner } from '../../../engine/runtime/runner';
import { Turns } from '../../../engine/runtime/turns';
import { language, type Language } from '../../../engine/trace/language/language';
import { packLesson } from '../../../lessons/class/assignment';
import { describeFault, type Course, type Fault, type Lesson } from '../../../lessons/format/model';
import { translationFaults } from '../../../lessons/format/texts';
import { digest } from '../../../lessons/grading/digest';
import { verifyLesson } from '../../../lessons/grading/verify';
import { parsePractice } from '../../../lessons/practice/parse';
import type { Library } from '../library';
import type { Signals } from '../signals';
import type { AuthoredCourse } from './authoring';
import { t } from './classroom-messages';

/** The shared data, and two learners' own. */
const SEEDS = [0, 1, 2];

type Reading = Pick<AuthoredCourse, 'course' | 'faults'>;

interface Findings {
  faults: Fault[];
  warnings: Fault[];
}

export class CourseCheck {
  /** By the digest of a lesson's files. */
  private readonly found = new Map<string, Findings & { language: Language }>();
  private readonly mistranslations = new WeakMap<Course, Fault[]>();
  private readonly turns = new Turns();

  constructor(
    private readonly library: Library,
    private readonly runner: Runner,
    private readonly signals: Signals,
  ) {}

  /** A course has `passed` when each of its lessons has, exactly as it stands. */
  findings({ course, faults }: Reading): Findings & { readable: boolean; passed: boolean } {
    if (!course || faults.length > 0) return { faults, warnings: [], readable: false, passed: false };
    const each = course.lessons.map((lesson) => this.shown(textOf(course, lesson)));
    const mistranslated = this.mistranslated(course);
    return {
      faults: [...mistranslated, ...each.flatMap((one) => one?.faults ?? [])],
      warnings: each.flatMap((one) => one?.warnings ?? []),
      readable: true,
      passed: mistranslated.length === 0 && each.every((one) => one?.faults.length === 0),
    };
  }

  /** Checks the wanted lessons that have not passed, and again any that is saved meanwhile. */
  async run(wanted: (lesson: Lesson) => boolean, signal: AbortSignal): Promise<Reading> {
    try {
      return await this.turns.take(() => this.catchUp(wanted, signal), signal);
    } catch (cause) {
      throw signal.aborted ? new Error(t('The check was stopped.'), { cause }) : cause;
    }
  }

  /** This computer's courses, once those of `ids` that are being written have passed. */
  async readyCourses(ids: string[], reissue: boolean, signal: AbortSignal): Promise<Course[]> {
    const wanted = ({ id }: Lesson): boolean => ids.includes(id);
    const { course, faults } = await this.run(wanted, signal);
    // A reissue would carry on the old text of a lesson that cannot be read, and a course that cannot may hold any.
    const concerned = course ? ids.some((id) => id.startsWith(`${course.id}/`)) : reissue;
    if (faults[0] && concerned) {
      throw new Error(t('course fault', { fault: describeFault(faults[0]) }));
    }
    const others = (await this.library.courses()).filter(({ id }) => id !== course?.id);
    if (!course) return others;
    for (const lesson of course.lessons.filter(wanted)) {
      const folder = `${lesson.id.slice(course.id.length + 1)}/`;
      const fault =
        this.mistranslated(course).find(({ file }) => file.startsWith(folder)) ??
        this.found.get(textOf(course, lesson))?.faults[0];
      if (fault) throw new Error(t('lesson fault', { title: lesson.title, fault: describeFault(fault) }));
    }
    return [...others, course];
  }

  /** These need no run, and so are known at once. */
  private mistranslated(course: Course): Fault[] {
    const faults = this.mistranslations.get(course) ?? translationFaults(course, parsePractice(course).texts);
    this.mistranslations.set(course, faults);
    return faults;
  }

  /** What was found in another language has to be found again. A lesson with nothing to report stays passed. */
  private shown(text: string): Findings | undefined {
    const found = this.found.get(text);
    return found?.language === language() || (found?.faults.length === 0 && found.warnings.length === 0)
      ? found
      : undefined;
  }

  private async catchUp(wanted: (lesson: Lesson) => boolean, signal: AbortSignal): Promise<Reading> {
    const stop = (): void => this.runner.close();
    signal.addEventListener('abort', stop);
    // A busy computer may have caused a fault, so each check gives a failed lesson another try.
    const tried = new Set<string>();
    try {
      for (;;) {
        const authored = await this.library.authored();
        await authored?.refresh();
        signal.throwIfAborted();
        const { course, faults = [] } = authored ?? {};
        if (!course || faults.length > 0) return { course, faults };
        const isDue = (text: string): boolean => !tried.has(text) && this.shown(text)?.faults.length !== 0;
        const lesson = course.lessons.find((one) => wanted(one) && isDue(textOf(course, one)));
        if (!lesson) return { course, faults };
        const warnings: Fault[] = [];
        const spoken = language();
        const found = await verifyLesson(this.runner, lesson, SEEDS, (warning) => warnings.push(warning));
        signal.throwIfAborted();
        const text = textOf(course, lesson);
        tried.add(text);
        this.found.set(text, { faults: found, warnings, language: spoken });
        this.signals.changed('class');
      }
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
    }
  }
}

function textOf(course: Course, lesson: Lesson): string {
  return digest(packLesson(course, lesson));
}
