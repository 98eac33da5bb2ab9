import { perLanguage } from '../../engine/trace/language/language';
import { findCourses, readCourseFiles } from '../../lessons/format/folder';
import { describeFault, inListedOrder, type Course } from '../../lessons/format/model';
import { parseCourse } from '../../lessons/format/parse';
import type { Skill } from '../../lessons/practice/model';
import { parsePractice } from '../../lessons/practice/parse';
import { AuthoredCourse } from './class/authoring';
import { t } from './library-messages';
import type { Signals } from './signals';

/** The courses on this computer, in the current language. */
export class Library {
  private builtIn?: Promise<() => Course[]>;
  private followed?: AuthoredCourse;
  private readonly skills = new WeakMap<Course, Skill[]>();

  constructor(
    private readonly coursesFolder: string,
    private readonly signals: Signals,
    private readonly authoringFolder: () => Promise<string | undefined>,
  ) {}

  /** A course that is being written stands in for a built-in one with its id. */
  async courses(): Promise<Course[]> {
    const builtIn = (await (this.builtIn ??= this.readBuiltIn()))();
    const own = (await this.authored())?.course;
    return inListedOrder(own ? [...builtIn.filter(({ id }) => id !== own.id), own] : builtIn);
  }

  async authored(): Promise<AuthoredCourse | undefined> {
    const folder = await this.authoringFolder();
    if (folder !== this.followed?.folder) {
      this.followed?.close();
      this.followed = folder === undefined ? undefined : new AuthoredCourse(folder, this.signals);
    }
    await this.followed?.loaded;
    return this.followed;
  }

  /** Read at first use. A skill that has a fault is left out, and the user is told. */
  skillsOf(course: Course): Skill[] {
    const known = this.skills.get(course);
    if (known) return known;
    const { skills, faults } = parsePractice(course);
    const notice = `practice ${course.id}`;
    const [fault] = faults;
    if (!fault) this.signals.clear(notice);
    else
      this.signals.notify(notice, () =>
        t('A drill of “{course}” cannot be read: {fault}', { course: course.title, fault: describeFault(fault) }),
      );
    this.skills.set(course, skills);
    return skills;
  }

  close(): void {
    this.followed?.close();
  }

  private async readBuiltIn(): Promise<() => Course[]> {
    const found = await findCourses(this.coursesFolder);
    const read = await Promise.all(found.map(async ({ folder }) => ({ folder, ...(await readCourseFiles(folder)) })));
    return perLanguage(() =>
      read.flatMap(({ folder, files, faults: unread }) => {
        const {
          course,
          faults: [fault],
        } = unread.length > 0 ? { course: undefined, faults: unread } : parseCourse(files);
        if (fault)
          this.signals.notify(folder, () =>
            t('A lesson in {folder} cannot be read: {fault}', { folder, fault: describeFault(fault) }),
          );
        return course ?? [];
      }),
    );
  }
}
