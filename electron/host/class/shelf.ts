import { perLanguage } from '../../../engine/trace/language/language';
import { unpackAssignment, type Assignment } from '../../../lessons/class/assignment';
import { learnersFile } from '../../../lessons/class/learners-file';
import { digest } from '../../../lessons/grading/digest';
import { t } from '../library-messages';
import type { DataFolder } from '../storage/data-folder';
import type { StoredFile } from '../storage/stored-file';
import { ASSIGNMENT_COPY, type AssignmentCopy, type Register, type Shelved } from './formats';

/** This computer's copies of assignments, so that work goes on when the stick that brought one is gone. */
export class Shelf {
  private readonly parsed = new Map<string, { digest: string; assignment: () => Assignment }>();

  constructor(
    private readonly data: DataFolder,
    private readonly register: StoredFile<Register>,
  ) {}

  async find(id: string): Promise<Shelved | undefined> {
    return (await this.register.read()).shelf.find((shelved) => shelved.id === id);
  }

  async take(id: string): Promise<Assignment> {
    const shelved = await this.find(id);
    const known = this.parsed.get(id);
    if (known && known.digest === shelved?.digest) return known.assignment();
    const file = shelved && (await this.copy(id).read()).assignment;
    if (!file) throw new Error(t('This assignment is not on this computer. Open its file first.'));
    const assignment = perLanguage(() => unpackAssignment(file));
    this.parsed.set(id, { digest: shelved.digest, assignment });
    return assignment();
  }

  /** Returns what the user should know, if the copy that is here stays. */
  async put({ file, courses }: Assignment): Promise<string | undefined> {
    const { id, issue, title, hints, solutions, ownData, audience } = file;
    const known = (await this.copy(id).read()).assignment;
    const listed = await this.find(id);
    if (known && listed && known.issue > issue) {
      return t('This file is issue {issue}. Issue {known} is already on this computer, and is used instead.', {
        issue,
        known: known.issue,
      });
    }
    const whole = known && listed && known.audience !== 'learners' ? known : undefined;
    if (whole && digest(learnersFile(whole)) === digest(file)) return undefined;
    // Marks come from the instructor's copy, which a file from a learner must not replace.
    if (whole?.issue === issue && listed?.teaching && digest(whole) !== digest(file)) {
      return t('This file differs from your own copy of issue {issue}, which is used instead.', { issue });
    }
    if (whole && listed?.teaching && audience === 'learners') {
      return t('learners’ file', { issue, known: whole.issue });
    }
    await this.copy(id).update((copy) => (copy.assignment = file));
    const lessons = courses.flatMap((course) => course.lessons);
    const entry = {
      ...{ id, issue, title, hints, solutions, ownData, audience, digest: digest(file) },
      lessons: lessons.map((lesson) => lesson.id),
      minutes: lessons.reduce((sum, { minutes }) => sum + minutes, 0),
    };
    await this.register.update((register) => {
      const others = register.shelf.filter((shelved) => shelved.id !== id);
      register.shelf = [{ teaching: false, ...listed, ...entry }, ...others];
    });
    return undefined;
  }

  async amend(id: string, change: Partial<Pick<Shelved, 'teaching' | 'folder'>>): Promise<void> {
    await this.register.update(({ shelf }) => Object.assign(shelf.find((shelved) => shelved.id === id) ?? {}, change));
  }

  private copy(id: string): StoredFile<AssignmentCopy> {
    return this.data.file(`assignments/${id}.json`, ASSIGNMENT_COPY, () => ({}));
  }
}
