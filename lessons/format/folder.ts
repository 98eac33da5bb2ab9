// Reads courses from disk. A course may come from a stranger, so nothing outside its folder is read.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { t } from './messages';
import type { CourseFiles, Fault } from './model';
import { parseCourse, type ParsedCourse } from './parse';

const COURSE_BYTES = 20_000_000;

const COURSE_FILE = /^(course\.yaml|(glossary|(glossary\.)?(en|ru|ja))\.md|[\w-]+\.sql)$/i;
const LESSON_FILE = /^(lesson\.yaml|[a-z]{2}(-[a-z]{2,4})?\.md)$/i;
const PRACTICE_FILE = /^practice\/[a-z0-9-]+\.(yaml|[a-z]{2}(-[A-Za-z]{2,4})?\.md)$/;

/** The course comes in the current language. */
export async function readCourse(folder: string): Promise<ParsedCourse> {
  const { files, faults } = await readCourseFiles(folder);
  return faults.length > 0 ? { faults } : parseCourse(files);
}

export async function readCourseFiles(folder: string): Promise<{ files: CourseFiles; faults: Fault[] }> {
  const files: CourseFiles = {};
  const faults: Fault[] = [];
  const names = await listCourseFiles(folder);
  let bytes = 0;
  for (const [at, { size }] of (await Promise.all(names.map((file) => stat(join(folder, file))))).entries()) {
    bytes += size;
    if (bytes <= COURSE_BYTES) continue;
    const cause = t('a course may hold up to {megabytes} MB', { megabytes: COURSE_BYTES / 1e6 });
    return { files, faults: [{ file: names[at] ?? '', line: 1, cause }] };
  }
  const contents = await Promise.all(names.map((file) => readFile(join(folder, file))));
  for (const [at, file] of names.entries()) {
    try {
      files[file] = new TextDecoder('utf-8', { fatal: true }).decode(contents[at]);
    } catch {
      faults.push({ file, line: 1, cause: t('the file is not UTF-8; save it in that encoding') });
    }
  }
  return { files, faults };
}

/** Links are neither files nor folders to `readdir`, so none is followed. */
async function listCourseFiles(folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isFile() && COURSE_FILE.test(entry.name)) found.push(entry.name);
    if (!entry.isDirectory() || entry.name.startsWith('.')) continue;
    const inner = await readdir(join(folder, entry.name), { withFileTypes: true });
    for (const file of inner) {
      const path = `${entry.name}/${file.name}`;
      if (file.isFile() && (LESSON_FILE.test(file.name) || PRACTICE_FILE.test(path))) found.push(path);
    }
  }
  return found.sort();
}

/** The courses that a path means: a course, one lesson of a course, or a folder of courses. */
export async function findCourses(path: string): Promise<{ folder: string; only?: string }[]> {
  const folder = resolve(path);
  const names = await readdir(folder);
  if (names.includes('course.yaml')) return [{ folder }];
  if (names.includes('lesson.yaml')) return [{ folder: dirname(folder), only: basename(folder) }];
  const courses = [];
  for (const name of names.sort()) {
    if (await stat(join(folder, name, 'course.yaml')).catch(() => undefined))
      courses.push({ folder: join(folder, name) });
  }
  return courses;
}
