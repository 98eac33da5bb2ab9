import { randomInt, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { gradePrediction } from '../../../lessons/grading/prediction';
import { addAnswers, answerAt, skillOf, type Round } from '../../../lessons/practice/log';
import { openDesk, planRound, skillsFor, toSkillView, turnsLeft, type Desk, type SkillView } from '../practice/desk';
import { toOutcome, toPrediction, toQuestion, type DrillOutcome, type DrillQuestion } from '../practice/question-view';
import { editionOf, Questions } from '../practice/questions';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { spareRunner } from '../spare-runner';
import { t } from '../study-messages';

const SEEDS = 1_000_000_000;

export interface PracticeOverview {
  /** An assignment is open. */
  suspended: boolean;
  courses: { id: string; title: string; skills: SkillView[] }[];
  /** The keys of the skills that a new round would take. */
  next: string[];
  /** A round that is under way. */
  round?: { position: number; length: number };
}

export interface RoundView {
  id: string;
  /** For each question, whether its answer was right. */
  marks: (boolean | null)[];
  /** Absent when the round is over. `problem` says why it has no question. */
  turn?: { position: number; skill: SkillView; question?: DrillQuestion; outcome?: DrillOutcome; problem?: string };
  /** Those that it has asked so far, with its own count. */
  skills: (SkillView & { asked: number; right: number })[];
}

const atTurn = z.object({ round: z.string().max(60), position: z.int().min(0) });

export function practiceApi(services: Services) {
  const questions = new Questions(spareRunner(services.newRunner()));
  services.onClose(() => questions.prepare([]));
  /** Drawn ahead, so that a round's first question can be run before it is asked for. */
  let nextSeed = randomInt(SEEDS);

  async function desk(): Promise<Desk> {
    const opened = await openDesk(services);
    if (!opened) throw new Error(t('Close the assignment first. Practice waits until then.'));
    return opened;
  }

  async function viewOf(own: Desk, round: Round): Promise<RoundView> {
    const answers = round.questions.map((_, position) => answerAt(own.log, round.id, position));
    const skills = own.skills.flatMap((skill) => {
      const asked = answers.filter((answer) => answer && skillOf(answer.drill) === skill.key);
      const right = asked.filter((answer) => answer?.right).length;
      return asked.length > 0 ? { ...toSkillView(own, skill), asked: asked.length, right } : [];
    });
    const view = { id: round.id, marks: answers.map((answer) => answer?.right ?? null), skills };
    const left = turnsLeft(own, round);
    questions.prepare(left);
    if (!left[0]) return view;
    const turn = { position: left[0].position, skill: toSkillView(own, left[0].skill) };
    const answer = answers[turn.position];
    try {
      const posed = await questions.get(left[0]);
      const question = toQuestion(posed, editionOf(left[0]));
      return { ...view, turn: { ...turn, question, outcome: answer && toOutcome(posed, answer) } };
    } catch (error) {
      return { ...view, turn: { ...turn, problem: error instanceof Error ? error.message : String(error) } };
    }
  }

  async function current(): Promise<RoundView | null> {
    const own = await openDesk(services);
    return own?.log.round ? viewOf(own, own.log.round) : null;
  }

  return {
    /** Needs no engine. With `prepare`, one starts on the question that is likely to come next. */
    'practice.overview': procedure(
      z.object({ prepare: z.boolean().optional() }),
      async ({ prepare }): Promise<PracticeOverview> => {
        const own = await openDesk(services);
        if (!own) return { suspended: true, courses: [], next: [] };
        const { round } = own.log;
        const [turn] = round ? turnsLeft(own, round) : [];
        if (prepare) questions.prepare(turn ? [turn] : planRound(own, nextSeed).slice(0, 1));
        return {
          suspended: false,
          courses: own.courses.map((course) => ({
            ...course,
            skills: course.skills.map((one) => toSkillView(own, one)),
          })),
          next: skillsFor(own).map(({ key }) => key),
          round: round && turn && { position: turn.position, length: round.questions.length },
        };
      },
    ),

    /** `scope` is a course's id or a skill's key. The answers of a round that is left unfinished still count. */
    'practice.start': procedure(z.object({ scope: z.string().max(200).optional() }), async ({ scope }) => {
      const own = await desk();
      const planned = planRound(own, nextSeed, scope);
      if (planned.length === 0) throw new Error(t('There are no drills for that.'));
      nextSeed = randomInt(SEEDS);
      questions.prepare(planned);
      const id = randomUUID();
      const dealt = planned.map(({ drill, seed }) => ({ drill: drill.key, seed }));
      await own.file.update((log) => (log.round = { id, questions: dealt, position: 0 }));
      services.signals.changed('progress');
    }),

    'practice.round': procedure(z.object({}), current),

    /** Grades nothing if the page's question is no longer the round's. Either way, it returns the round as it now is. */
    'practice.answer': procedure(
      atTurn.extend({ edition: z.string().max(60), given: z.union([z.string().max(60), z.number(), z.null()]) }),
      async ({ given, edition, round, position }) => {
        const own = await desk();
        const [turn] = own.log.round?.id === round ? turnsLeft(own, own.log.round) : [];
        if (turn?.position === position && editionOf(turn) === edition) {
          const posed = await questions.get(turn);
          const right =
            given !== null && gradePrediction(posed.trial, posed.observation, toPrediction(posed, given)).correct;
          const answer = {
            round,
            position,
            drill: turn.drill.key,
            edition,
            seed: posed.seed,
            given,
            right,
            at: Date.now(),
          };
          await own.file.update((log) => addAnswers(log, [answer]));
          services.signals.changed('progress');
        }
        return current();
      },
    ),

    /** Goes past `position`, so a second call for the same question goes no further. */
    'practice.next': procedure(atTurn, async ({ round: id, position }) => {
      const { file } = await desk();
      await file.update(({ round }) => {
        if (round?.id === id) round.position = Math.max(round.position, position + 1);
      });
      services.signals.changed('progress');
      return current();
    }),
  };
}
