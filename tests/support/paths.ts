import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'out/main/cli.js');
export const ENGINE_FILES = {
  worker: join(ROOT, 'out/main/engine.js'),
  image: join(ROOT, 'out/database/empty.tar'),
};
export const FIXTURE_COURSES = join(ROOT, 'tests/fixtures/courses');
export const BUILT_IN_COURSES = join(ROOT, 'lessons/courses');

/** An empty database, which saves each test file an initdb. */
export const loadImage = async () => new Blob([await readFile(ENGINE_FILES.image)]);
export const OPTIMIZER_COURSES = join(FIXTURE_COURSES, '../optimizer-courses');
