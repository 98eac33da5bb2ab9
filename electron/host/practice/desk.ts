// One learner's practice as it stands: the skills, their standing, and the round.
import { emptyRecord, isFinished, stepStatus } from '../../../lessons/grading/record';
import { answerAt, skillOf, type PracticeLog, type Round } from '../../../lessons/practice/log';
import type { Drill, Skill } from '../../../lessons/practice/model';
import { dealQuestions } from '../../../lessons/practice/round';
import { chooseSkills, standings, type Learner, type Standing } from '../../../lessons/practice/schedule';
import type { Services } from '../services';
import type { StoredFile } from '../storage/stored-file';
import { findStep } from '../study';
import { practiceFile } from './file';
import { editionOf, type Wanted } from './questions';

const ROUND_QUESTIONS = 8;
/** One skill alone has fewer cases to offer. */
const SKILL_QUESTIONS = 5;

export interface Desk {
  courses: { id: string; title: string; skills: Skill[] }[];
  skills: Skill[];
  file: StoredFile<PracticeLog>;
  log: PracticeLog;
  learner: Learner;
}

export interface SkillView extends Omit<Skill, 'id' | 'drills' | 'wordings'> {
  /** Absent until it has been practised. `days` is how long it is until it is due, and 0 if it is. */
  standing?: Omit<Standing, 'due'> & { days: number };
}

/** There is none while an assignment is open: it has its own lessons, and may withhold what a drill explains. */
export async function openDesk({ study, library, data }: Services): Promise<Desk | undefined> {
  const own = await study();
  if (!own.allows.restart) return undefined;
  const courses = own.courses
    .map((course) => ({ id: course.id, title: course.title, skills: library.skillsOf(course) }))
    .filter(({ skills }) => skills.length > 0);
  const file = practiceFile(data, own.folder);
  const [log, { steps }] = [await file.read(), await own.progress.read()];
  const hasLearned = ({ taughtIn: { key } }: Skill): boolean =>
    isFinished(stepStatus(findStep(own, key).step, steps[key] ?? emptyRecord()));
  const learner = { standings: standings(log.answers), hasLearned, now: Date.now() };
  return { courses, skills: courses.flatMap(({ skills }) => skills), file, log, learner };
}

export function toSkillView({ learner }: Desk, { key, language, title, summary, taughtIn }: Skill): SkillView {
  const found = learner.standings.get(key);
  if (!found) return { key, language, title, summary, taughtIn };
  const { due, ...counts } = found;
  // Rounded, since a day on which the clocks change is an hour longer or shorter.
  const days = Math.round((due - new Date(learner.now).setHours(0, 0, 0, 0)) / (24 * 3600 * 1000));
  return { key, language, title, summary, taughtIn, standing: { ...counts, days: Math.max(0, days) } };
}

/** `scope` is a course's id or a skill's key. */
export function skillsFor({ skills, learner }: Desk, scope?: string): Skill[] {
  const within = skills.filter(({ key }) => scope === undefined || `${key}/`.startsWith(`${scope}/`));
  return chooseSkills(within, learner, ROUND_QUESTIONS);
}

export function planRound(desk: Desk, seed: number, scope?: string): Wanted[] {
  const skills = skillsFor(desk, scope);
  return dealQuestions(skills, skills.length === 1 ? SKILL_QUESTIONS : ROUND_QUESTIONS, seed);
}

interface Turn extends Wanted {
  position: number;
}

/** The round's questions from its position on, but for those that an update has removed, or changed since their answer. */
export function turnsLeft({ skills, log }: Desk, round: Round): Turn[] {
  return round.questions.flatMap(({ drill: key, seed }, position) => {
    const skill = skills.find((one) => one.key === skillOf(key));
    const drill: Drill | undefined = skill?.drills.find((one) => one.key === key);
    if (!skill || !drill || position < round.position) return [];
    const answer = answerAt(log, round.id, position);
    return answer && answer.edition !== editionOf({ skill, drill }) ? [] : { position, skill, drill, seed };
  });
}
