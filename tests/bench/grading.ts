// npm run bench:grading [-- LESSON...]: prints the table of docs/performance.md. The status is 1 if a target is missed.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Gradebook } from '../../electron/host/class/gradebook';
import { startWorkerEngine } from '../../electron/host/worker-engine';
import { Runner } from '../../engine/runtime/runner';
import { issueAssignment, unpackAssignment, variationFor } from '../../lessons/class/assignment';
import { Marker } from '../../lessons/class/marker';
import { findCourses, readCourse } from '../../lessons/format/folder';
import { isTask } from '../../lessons/grading/grade';
import { withSeed } from '../../lessons/grading/state';
import { handInText, OPEN_TERMS, tried } from '../class/hand-ins';
import { BUILT_IN_COURSES, ENGINE_FILES } from '../support/paths';

const SIZES = [30, 300];
const TIME_PER_LEARNER = 1.25;
const MEMORY = 1.25;

/** Nobody's SQL equals anybody else's, so the cache is of no help with tasks. Every third learner first fails. */
function work(file, questions, learner: number, identity: string) {
  const steps = questions.map(({ key, lesson, step: { question, prose, sql: starter } }) => {
    if (isTask(question)) {
      const scripts = learner % 3 === 0 ? [starter, question.solution] : [question.solution];
      const own = (script) => `-- learner ${learner}\n${withSeed(script, variationFor(file, lesson, identity))}`;
      return [key, tried(scripts.map((script) => ({ type: question.type, sql: own(script), present: true })))];
    }
    const option = prose.options[learner % prose.options.length]?.id;
    return [key, tried([{ type: question.type, option, value: learner, node: learner % 5, cards: [] }])];
  });
  return Object.fromEntries(steps);
}

async function gradeClass(learners: number, ownData: boolean, lessons: string[]) {
  const folders = await findCourses(BUILT_IN_COURSES);
  const library = await Promise.all(folders.map(async ({ folder }) => (await readCourse(folder)).course));
  const file = issueAssignment({ ...OPEN_TERMS, ownData }, lessons, library);
  const folder = mkdtempSync(join(tmpdir(), 'segment-lab-'));
  const runner = new Runner(() => startWorkerEngine(ENGINE_FILES));
  const marker = new Marker(runner);
  const book = new Gradebook(unpackAssignment(file), folder, marker);
  const identities = Array.from({ length: learners }, () => randomUUID());
  const write = (learner: number, change = (steps) => steps) => {
    const identity = identities[learner];
    const steps = change(work(file, book.questions, learner, identity));
    writeFileSync(join(folder, `${learner}.handin`), handInText(file, `Learner ${learner}`, steps, { identity }));
  };
  async function grade() {
    const [started, used, marked] = [performance.now(), process.cpuUsage(), marker.marked];
    await book.scan();
    await book.mark();
    const { rows } = book.board();
    const { user, system } = process.cpuUsage(used);
    const seconds = (performance.now() - started) / 1000;
    return { seconds, cpu: (user + system) / 1e6, answers: marker.marked - marked, rows };
  }

  identities.forEach((_, learner) => write(learner));
  const { rows, ...whole } = await grade();
  const task = book.questions.find(({ step }) => step.question.type === 'sql');
  if (rows.some(({ cells }) => cells[book.questions.indexOf(task)].status !== 'solved')) {
    throw new Error('A right answer earned no mark.');
  }
  write(1, (steps) => ({ ...steps, [task.key]: tried([{ type: 'sql', sql: 'SELECT 1;' }]) }));
  const { seconds, answers } = await grade();
  runner.close();
  rmSync(folder, { recursive: true });
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { ...whole, megabytes, questions: book.questions.length, change: { seconds, answers } };
}

function report(lessons: string[]) {
  const load = loadavg()[0].toFixed(1);
  console.log(`${lessons.join(', ')}. Node ${process.versions.node}, ${cpus().length} cores, load average ${load}.\n`);
  console.log('| Data | Learners | Answers run | Time | CPU time | Peak memory | After one answer changes |');
  console.log('|---|---|---|---|---|---|---|');
  const verdicts = ['shared', 'own'].flatMap((data) => {
    // A process for each class, so that each has its own peak.
    const [small, large] = SIZES.map((learners) => {
      const args = [...process.execArgv, process.argv[1], '--class', `${learners}`, data, ...lessons];
      const run = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
      const times = [run.seconds, run.cpu].map((seconds) => `${seconds.toFixed(1)} s`);
      const change = `${run.change.answers} run, in ${run.change.seconds.toFixed(2)} s`;
      const cells = [data, learners, run.answers, ...times, `${run.megabytes.toFixed(0)} MB`, change];
      console.log(`| ${cells.join(' | ')} |`);
      return run;
    });
    // CPU time, since other programs sway it least.
    return [
      [`${data}: CPU time per learner`, large.cpu / SIZES[1] / (small.cpu / SIZES[0]), TIME_PER_LEARNER],
      [`${data}: peak memory`, large.megabytes / small.megabytes, MEMORY],
      [`${data}: answers run per answer changed`, Math.max(small.change.answers, large.change.answers), 1],
    ];
  });
  console.log(`\n${SIZES[1]} learners against ${SIZES[0]}:`);
  for (const [name, ratio, limit] of verdicts) {
    console.log(`- ${name}: ${ratio.toFixed(2)}×, at most ${limit}×: ${ratio <= limit ? 'met' : 'MISSED'}`);
    if (ratio > limit) process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
if (args[0] === '--class') console.log(JSON.stringify(await gradeClass(+args[1], args[2] === 'own', args.slice(3))));
else report(args.length > 0 ? args : ['greenplum/why-motion']);
