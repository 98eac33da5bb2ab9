// A course lists its lessons plainly, or in chapters.
import { t } from './messages';
import { needsFormat } from './mismatches';
import type { Chapter, Lesson } from './model';
import type { CourseManifest } from './schema';

type Path = (string | number)[];

export function listedLessons({ lessons = [], chapters }: CourseManifest): { name: string; path: Path }[] {
  if (!chapters) return lessons.map((name, at) => ({ name, path: ['lessons', at] }));
  return chapters.flatMap((chapter, number) =>
    chapter.lessons.map((name, at) => ({ name, path: ['chapters', number, 'lessons', at] })),
  );
}

export function misplacedChapters({ format, lessons, chapters }: CourseManifest): { path: Path; cause: string }[] {
  if (!chapters) return lessons ? [] : [{ path: [], cause: t('list the `lessons`, or `chapters` of them') }];
  if (format < 4) return [{ path: ['chapters'], cause: needsFormat('chapters', 4) }];
  if (lessons) return [{ path: ['lessons'], cause: t('with `chapters`, list each lesson in its chapter alone') }];
  return chapters.flatMap(({ id }, at) =>
    chapters.findIndex((other) => other.id === id) < at
      ? { path: ['chapters', at, 'id'], cause: t('the chapter "{id}" stands twice', { id }) }
      : [],
  );
}

/** `lessons` are those that could be read. A chapter that is left with none is left out. */
export function chaptersOf({ id: course, chapters = [] }: CourseManifest, lessons: Lesson[]): Chapter[] {
  const unplaced = new Set(lessons.map(({ id }) => id));
  return chapters
    .map((chapter) => ({
      ...chapter,
      lessons: chapter.lessons.map((name) => `${course}/${name}`).filter((id) => unplaced.delete(id)),
    }))
    .filter((chapter) => chapter.lessons.length > 0);
}
