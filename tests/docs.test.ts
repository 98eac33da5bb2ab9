// The docs name the tree as it is.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/paths';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const sources = ['build', 'electron', 'engine', 'lessons', 'renderer', 'tests'].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true }).map((path) => `/${top}/${path}`.replaceAll('\\', '/')),
);

test('the architecture page lists the folders of the engine, the lessons and the main process, and no others', () => {
  const listed = read('docs/architecture.md')
    .split('```')[1]
    .split('\n')
    .flatMap((line) => /^ +([\w-]+\/( |$))+/.exec(line)?.[0].trim().split(' ') ?? []);
  const folders = ['engine', 'engine/greenplum', 'engine/oracle', 'lessons', 'electron'].flatMap((parent) =>
    readdirSync(join(ROOT, parent), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? `${entry.name}/` : [],
    ),
  );
  expect(listed.sort()).toEqual(folders.sort());
});

test.each(PAGES)('%s names only source files and headings that exist', (page) => {
  const named = [...read(page).matchAll(/`([\w./-]+\.(?:ts|vue))`/g)]
    .map(([, path]) => path)
    .filter((path) => !path.includes('NAME'));
  expect(named.filter((path) => !sources.some((source) => source.endsWith(`/${path}`)))).toEqual([]);

  const anchors = (file) =>
    read(file)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = [...read(page).matchAll(/\]\(([\w./-]*\.md)?(?:#([\w-]+))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, file)) || (anchor && !anchors(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
