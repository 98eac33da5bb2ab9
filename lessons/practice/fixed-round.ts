// A round that is the same for everyone, written as an ordinary lesson, so that it can be assigned and regraded.
import type { Runner } from '../../engine/runtime/runner';
import type { Supervision } from '../../engine/runtime/supervision';
import { inLanguage, isLanguage } from '../../engine/trace/language/language';
import { sentences } from '../../engine/trace/wording/lists';
import type { CourseFiles, Step } from '../format/model';
import { stamped } from '../format/translation';
import { Trial } from '../grading/trial';
import { verifyOtherOptimizer } from '../grading/verify-optimizers';
import { t } from './messages';
import type { Skill } from './model';
import { pose, type Posed } from './pose';
import { dealQuestions } from './round';
import { lessonLogic, lessonProse, writeStep, type WrittenStep } from './step';

interface FixedRound {
  /** Of one course, since a lesson has one engine. */
  skills: Skill[];
  questions: number;
  /** The same seed gives the same round. */
  seed: number;
}

interface Question {
  id: string;
  skill: Skill;
  posed: Posed;
}

export const MINUTES_A_QUESTION = 0.75;

/**
 * The files belong in a lesson's folder, in a course of the current format. A step's id is its skill's and a number.
 * The round has each language that all its skills have.
 */
export async function writeFixedRound(
  runner: Runner,
  { skills, questions, seed }: FixedRound,
  supervision?: Supervision,
): Promise<CourseFiles> {
  const dealt = dealQuestions(skills, questions, seed);
  if (new Set(dealt.map(({ drill }) => drill.engine)).size !== 1)
    throw new Error(t('A fixed round needs one or more questions, all on the same database.'));
  const asked: Question[] = [];
  const steps: [string, WrittenStep][] = [];
  for (const [at, { skill, drill, seed: from }] of dealt.entries()) {
    const id = `${skill.id}-${at + 1}`;
    const posed = await pose(runner, drill, from, supervision);
    const step = writeStep(drill, posed.seed);
    asked.push({ id, skill, posed });
    steps.push([id, { ...step, logic: { ...step.logic, optimizers: await underOtherOptimizer(posed) } }]);
  }
  const files: CourseFiles = { 'lesson.yaml': lessonLogic(Math.ceil(questions * MINUTES_A_QUESTION), steps) };
  let original: string | undefined;
  for (const { language } of skills[0]?.wordings() ?? []) {
    const prose = inLanguage(isLanguage(language) ? language : 'en', () => proseIn(language, asked));
    if (prose) files[`${language}.md`] = original ? stamped(prose, original) : prose;
    original ??= prose;
  }
  return files;
}

function proseIn(language: string, asked: Question[]): string | undefined {
  const titles = new Set<string>();
  const steps: [string, WrittenStep][] = [];
  for (const { id, skill, posed } of asked) {
    const wording = skill.wordings().find((one) => one.language === language);
    const prose = wording?.drills.get(posed.drill.id);
    if (!wording || !prose) return undefined;
    titles.add(t('{skill}.', { skill: wording.title }));
    steps.push([id, writeStep({ ...posed.drill, prose }, posed.seed, posed.observation.figures)]);
  }
  return lessonProse(`# ${t('A round of drills')}\n\n${sentences(...titles)}`, steps);
}

/** The id of the skill that a step of a fixed round trains. */
export function skillOfStep(stepId: string): string {
  return stepId.replace(/-\d+$/, '');
}

/** A lesson has to say so if a step comes out otherwise under the optimizer that it does not name. */
async function underOtherOptimizer({ drill, trial }: Posed): Promise<Step['optimizers']> {
  if (drill.optimizer === undefined) return undefined;
  const { runner, lesson, step, variation, supervision } = trial;
  for (const optimizers of [undefined, 'differ-in-detail'] as const) {
    const faults = await verifyOtherOptimizer(
      new Trial(runner, lesson, { ...step, optimizers }, variation, supervision),
    );
    if (faults.length === 0) return optimizers;
  }
  return 'differ';
}
