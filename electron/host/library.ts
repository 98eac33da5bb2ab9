import { findCourses, readCourse } from '../../lessons/format/folder';
import { describeFault, type Course } from '../../lessons/format/model';
import { AuthoredCourse } from './class/authoring';
import type { Signals } from './signals';

/** The courses on this computer. */
export class Library {
  private builtIn?: Promise<Course[]>;
  private followed?: AuthoredCourse;

  constructor(
    private readonly coursesFolder: string,
    private readonly signals: Signals,
    private readonly authoringFolder: () => Promise<string | undefined>,
  ) {}

  /** A course that is being written stands in for a built-in one with its id. */
  async courses(): Promise<Course[]> {
    const builtIn = await (this.builtIn ??= this.readBuiltIn());
    const own = (await this.authored())?.course;
    return own ? [...builtIn.filter(({ id }) => id !== own.id), own] : builtIn;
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

  close(): void {
    this.followed?.close();
  }

  private async readBuiltIn(): Promise<Course[]> {
    const courses: Course[] = [];
    for (const { folder } of await findCourses(this.coursesFolder)) {
      const { course, faults } = await readCourse(folder);
      if (course) courses.push(course);
      if (faults[0]) this.signals.notify(folder, `A lesson in ${folder} cannot be read: ${describeFault(faults[0])}`);
    }
    return courses;
  }
}
