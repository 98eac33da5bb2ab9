// The course that is being written: read again whenever one of its files is saved.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Turns } from '../../../engine/runtime/turns';
import { language } from '../../../engine/trace/language/language';
import { starterCourse } from '../../../lessons/class/starter';
import { readCourse } from '../../../lessons/format/folder';
import { describeFault, type Course, type Fault } from '../../../lessons/format/model';
import { t } from '../library-messages';
import type { Signals } from '../signals';
import { describeFolderError, listFiles, reach } from './share';

const POLL_MS = 700;
const COURSE_FILE = /\.(yaml|md|sql)$/i;
const NOTICE = 'authoring';

export async function isOccupied(folder: string): Promise<boolean> {
  return (await readdir(folder).catch(() => [])).some((name) => !name.startsWith('.'));
}

export async function writeStarterCourse(folder: string): Promise<void> {
  if (await isOccupied(folder)) {
    throw new Error(t('{folder} is not empty. A new course needs a new or an empty folder.', { folder }));
  }
  for (const [file, text] of Object.entries(starterCourse(basename(folder)))) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), text, { flag: 'wx' });
  }
}

export class AuthoredCourse {
  /** As it last read well, so that a slip of the keyboard does not take the open lesson away. */
  course?: Course;
  faults: Fault[] = [];
  readonly loaded: Promise<void>;
  private readonly reads = new Turns();
  private stamp?: string;
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    readonly folder: string,
    private readonly signals: Signals,
  ) {
    this.loaded = this.poll();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.signals.clear(NOTICE);
  }

  /** Reads what has been saved since the last look. */
  refresh(): Promise<void> {
    return this.reads.take(async () => {
      try {
        const { files } = await listFiles(this.folder, COURSE_FILE, 1);
        const stamp = JSON.stringify([language(), ...files]);
        if (stamp === this.stamp) return;
        const { course, faults } = await reach(this.folder, () => readCourse(this.folder));
        this.show(stamp, faults, course);
      } catch (error) {
        const cause = describeFolderError(error);
        if (cause !== this.stamp) this.show(cause, [{ file: 'course.yaml', line: 1, cause }]);
      }
    });
  }

  private async poll(): Promise<void> {
    await this.refresh();
    if (!this.closed) this.timer = setTimeout(() => void this.poll(), POLL_MS).unref();
  }

  private show(stamp: string, faults: Fault[], course?: Course): void {
    if (this.closed) return;
    const first = this.stamp === undefined;
    this.stamp = stamp;
    this.faults = faults;
    if (course && (faults.length === 0 || !this.course)) this.course = course;
    const [fault] = faults;
    if (fault && !first)
      this.signals.notify(NOTICE, () => t('Your course was not reloaded. {fault}', { fault: describeFault(fault) }));
    else this.signals.clear(NOTICE);
    this.signals.changed('class');
    if (faults.length === 0 || this.course === course) this.signals.changed('courses');
  }
}
