import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { writeStarterCourse } from '../../host/class/authoring';
import { UsageError, type Command } from '../command';
import { print } from '../print';

export const command: Command = {
  summary: 'Make a small working course, to be changed into your own',
  help: `
Usage: segment-lab new FOLDER

Writes a course of one lesson into FOLDER, which must be new or empty.
Check it with "segment-lab verify FOLDER", or open it in the app under Class → Write lessons.`,

  async run(args) {
    const [folder, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
    if (!folder || others.length > 0) throw new UsageError('name one folder');
    await writeStarterCourse(resolve(folder));
    await print(`Wrote a course to ${folder}. Its lesson is in first-join/en.md and first-join/lesson.yaml.
Check it with "segment-lab verify", or open it in the app under Class → Write lessons.\n`);
    return 0;
  },
};
