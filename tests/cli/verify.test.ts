import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { segmentLab } from '../support/cli';
import { scratchFolder } from '../support/host';
import { FIXTURE_COURSES } from '../support/paths';

/** Verifies a copy of the fixture course with one change, and gives the line of that change. */
function verifyWith(from: string, to: string) {
  const cwd = scratchFolder();
  cpSync(join(FIXTURE_COURSES, 'greenplum'), join(cwd, 'course'), { recursive: true });
  const file = join('course', 'questions', 'lesson.yaml');
  const text = readFileSync(join(cwd, file), 'utf8');
  writeFileSync(join(cwd, file), text.replace(from, to));
  const line = text.slice(0, text.indexOf(from)).split('\n').length;
  return { ...segmentLab(['verify', 'course'], { cwd }), place: `${file}:${line}: ` };
}

test('--only picks one lesson, and a sound one passes under each seed', () => {
  const { stdout, status } = segmentLab(['verify', FIXTURE_COURSES, '--only', 'fixture/questions', '--seeds', '0,1']);
  expect(stdout).toMatch(/^ok +fixture\/questions .*\n.*:\d+: warning: .*`mayChange`\nLessons: 1 passed, 0 failed\n$/);
  expect(status).toBe(0);
});

test('a wrong answer that passes is a fault at its line', () => {
  const { stdout, status, place } = verifyWith('- DROP TABLE pets;', '- ALTER TABLE pets SET DISTRIBUTED REPLICATED;');
  expect(stdout).toContain(`${place}step "ddl": a wrong answer passes`);
  expect(status).toBe(1);
});

test('a lesson that cannot be read is a fault at its line', () => {
  const { stdout, status, place } = verifyWith('minutes: 5', 'minutes: many');
  expect(stdout).toContain(place);
  expect(status).toBe(1);
});

test('finding nothing to verify is a failure', () => {
  for (const args of [[scratchFolder()], ['no-such-folder'], [FIXTURE_COURSES, '--only', 'no-such-lesson']]) {
    expect(segmentLab(['verify', ...args])).toMatchObject({ status: 1, stdout: '' });
  }
});

test('--help lists the commands, and each has help of its own', () => {
  const names = [...segmentLab(['--help']).stdout.matchAll(/^ {2}(\w+) /gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['psql', 'serve', 'sqlplus', 'verify']));
  for (const name of names) expect(segmentLab([name, '--help']).stdout).toContain(`segment-lab ${name}`);
  expect(segmentLab(['nonsense']).status).toBe(1);
});
