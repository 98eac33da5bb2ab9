import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { findCourses, readCourse } from '../../../lessons/format/folder';
import { describeFault, type Fault } from '../../../lessons/format/model';
import { translationFaults } from '../../../lessons/format/texts';
import { verifyLesson } from '../../../lessons/grading/verify';
import { parsePractice } from '../../../lessons/practice/parse';
import { DRILL_SEEDS, percent, verifyDrill, type DrillReport } from '../../../lessons/practice/verify';
import { builtInCourses } from '../../locations';
import { integerOption, newRunner, UsageError, type Command } from '../command';
import { print } from '../print';

export const command: Command = {
  summary: 'Replay lessons: solutions must pass, starters and wrong answers must fail',
  help: `
Usage: segment-lab verify [FOLDER] [OPTION]...

Replays the lessons in FOLDER: a course, one lesson, or a folder of courses (default: the built-in ones).
Right answers must also pass when typed differently, and fail when a forbidden change is added.
Then asks each drill on many seeds: its claims must hold, and no one answer may be right too often.
Translations must match their originals, and be of their present text.
Prints each fault as "file:line: cause". The exit status is 1 if there is any.

  --seeds 0,1,2     replay the lessons on the data of each of these seeds (default: 0)
  --drill-seeds N   ask each drill on N seeds or more (default: ${DRILL_SEEDS})
  --only LESSON     replay only this lesson: "name" or "course/name"
                    "practice" means the drills, and "practice/SKILL" those of one skill`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        seeds: { type: 'string', default: '0' },
        'drill-seeds': { type: 'string', default: String(DRILL_SEEDS) },
        only: { type: 'string' },
      },
    });
    if (positionals.length > 1) throw new UsageError('name one folder');
    const [path = builtInCourses] = positionals;
    const seeds = values.seeds.split(',').map((seed) => integerOption('--seeds', seed.trim(), 0, 2 ** 31 - 1));
    const drillSeeds = integerOption('--drill-seeds', values['drill-seeds'], DRILL_SEEDS, 10_000);
    const courses = await findCourses(path).catch((cause: unknown) => {
      throw new Error(`${path} is not a folder that can be read`, { cause });
    });
    if (courses.length === 0) throw new Error(`there is no course.yaml in ${path} or in the folders inside it`);

    const runner = newRunner();
    const tally = { passed: 0, failed: 0 };
    const drills = { passed: 0, failed: 0 };
    let mistranslatedFiles = 0;
    for (const { folder, only = values.only } of courses) {
      const { course, faults } = await readCourse(folder);
      const wanted = (name: string): boolean => !only || only === name || only === `${course?.id}/${name}`;
      const { skills = [], faults: misread = [], texts } = course ? parsePractice(course) : {};
      const practised = (skill: string): boolean => wanted('practice') || wanted(`practice/${skill}`);
      // With --only, another lesson's fault is not this run's business.
      const unreadable = faults.filter(({ file }) => !file.includes('/') || wanted(file.replace(/\/.*/, '')));
      if (unreadable.length > 0) tally.failed++;
      await printFaults(folder, unreadable);
      const mistranslated = (course ? translationFaults(course, texts) : []).filter(({ file }) => {
        const [folder = '', name] = file.split('/');
        return name === undefined || (folder === 'practice' ? practised(name.replace(/\..*/, '')) : wanted(folder));
      });
      mistranslatedFiles += new Set(mistranslated.map(({ file }) => file)).size;
      await printFaults(folder, mistranslated);
      for (const lesson of course?.lessons.filter(({ id }) => wanted(id.replace(/.*\//, ''))) ?? []) {
        const warnings: Fault[] = [];
        const found = await verifyLesson(runner, lesson, seeds, ({ cause, ...place }) =>
          warnings.push({ ...place, cause: `warning: ${cause}` }),
        );
        tally[found.length === 0 ? 'passed' : 'failed']++;
        await print(`${found.length === 0 ? 'ok  ' : 'FAIL'} ${lesson.id} (${lesson.steps.length} steps)\n`);
        await printFaults(folder, [...found, ...warnings]);
      }

      const unasked = misread.filter(
        ({ file }) =>
          practised(file.replace(/^.*\/|\..*/g, '')) || (file.endsWith('/skills.yaml') && only?.includes('practice/')),
      );
      drills.failed += unasked.length;
      await printFaults(folder, unasked);
      for (const drill of skills.filter(({ id }) => practised(id)).flatMap((skill) => skill.drills)) {
        const report = await verifyDrill(runner, drill, drillSeeds);
        drills[report.faults.length === 0 ? 'passed' : 'failed']++;
        await print(`${report.faults.length === 0 ? 'ok  ' : 'FAIL'} drill ${drill.key}${summarize(report)}\n`);
        await printFaults(folder, report.faults);
      }
    }
    const counted = Object.entries({ Drills: drills, Lessons: tally }).filter(
      ([, { passed, failed }]) => passed + failed > 0,
    );
    if (counted.length === 0) throw new Error(`no course in ${path} lists that lesson`);
    for (const [kind, { passed, failed }] of counted) await print(`${kind}: ${passed} passed, ${failed} failed\n`);
    if (mistranslatedFiles > 0) await print(`Translations: ${mistranslatedFiles} failed\n`);
    return tally.failed + drills.failed + mistranslatedFiles === 0 ? 0 : 1;
  },
};

function summarize({ tried, asked, guess }: DrillReport): string {
  return guess ? ` (${asked} of ${tried} seeds asked; a blind guess gets ${percent(guess.share)})` : '';
}

async function printFaults(folder: string, faults: Fault[]): Promise<void> {
  const nearby = relative('.', folder);
  const shown = nearby.startsWith('..') ? folder : nearby;
  for (const fault of faults) await print(`${describeFault({ ...fault, file: join(shown, fault.file) })}\n`);
}
