import { findCourses, readCourse } from '../../lessons/folder';
import { describeFault, type Course } from '../../lessons/model';
import type { Signals } from './signals';

/** The courses on this computer. */
export class Library {
  private builtIn?: Promise<Course[]>;

  constructor(
    private readonly coursesFolder: string,
    private readonly signals: Signals,
  ) {}

  courses(): Promise<Course[]> {
    return (this.builtIn ??= this.readBuiltIn());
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
