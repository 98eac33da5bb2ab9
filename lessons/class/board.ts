// The board: learners by questions.
import { inSeries } from '../../engine/trace/wording/lists';
import { isTask } from '../grading/grade';
import type { HandIn } from './hand-in';
import type { Marker } from './marker';
import type { SetQuestion } from './questions';
import type { RollEntry } from './roll';
import { earnsMark, judge, verdictOf, type CellStatus, type Entry, type Rerun } from './sheet';
import { t } from './board-messages';

export interface BoardCell {
  status: CellStatus;
  attempts: number;
  /** The question has changed, or gone, since this answer. */
  changed: boolean;
}

export interface Totals {
  marks: number;
  /** The questions that are asked now, and the withdrawn ones that earned this learner a mark. */
  outOf: number;
  /** How many of those are tasks. */
  tasks: number;
  /** Answered questions that have no verdict. While there are any, the marks are only a lower bound. */
  undecided: number;
  tasksSolved: number;
  predictionsRight: number;
  hinted: number;
  revealed: number;
  attempts: number;
}

export interface BoardRow {
  file: string;
  name: string;
  notes: string[];
  formerNames?: string[];
  savedAt?: string;
  /** Absent when the file is not graded; the notes say why. */
  totals?: Totals;
  cells: BoardCell[];
  /** `question` is an index. */
  stuck?: { question: number; attempts: number; minutes: number };
}

interface WrongAnswer {
  text: string;
  detail?: string;
  /** It was given before the question changed. */
  changed: boolean;
  /** How many learners gave it. */
  learners: number;
  example: { file: string; name: string; sql?: string };
}

export interface BoardQuestion {
  key: string;
  number: string;
  title: string;
  text: string;
  lesson: { id: string; title: string };
  task: boolean;
  /** A reissue took it out of its lesson. */
  withdrawn: boolean;
  answered: number;
  right: number;
  /** The commonest first. */
  wrong: WrongAnswer[];
}

export interface Board {
  questions: BoardQuestion[];
  rows: BoardRow[];
}

const MINUTE_MS = 60_000;
const STUCK = { attempts: 3, minutes: 5, goneAfterMinutes: 20 };
const WRONG_ANSWERS_SHOWN = 5;
const QUESTIONS_NAMED = 3;
const EXAMPLE_CHARACTERS = 600;

const NO_ENTRY: Entry = { had: [], reruns: [] };

const isRight = ({ status }: BoardCell): boolean => status === 'solved' || status === 'hinted';

/** One question, with a sheet's entry for it at `at`. */
type Placed = SetQuestion & { at: number };

export function drawBoard(marker: Marker, questions: SetQuestion[], roll: RollEntry[], now: number): Board {
  const graded = roll.filter((entry) => entry.graded);
  const worked = ({ record, reruns }: Entry): boolean =>
    reruns.length > 0 || Boolean(record?.hints || record?.revealed);
  const shown = questions
    .map((question, at) => ({ ...question, at }))
    .filter(({ current, at }) => current ?? graded.some(({ sheet }) => worked(sheet?.entries[at] ?? NO_ENTRY)));
  const rows = roll.map((entry) => drawRow(marker, shown, entry, now));
  return {
    rows,
    questions: shown.map((question, column) => {
      const { key, number, lesson, step, current } = question;
      const cells = rows.flatMap((row) => row.cells[column] ?? []);
      return {
        ...{ key, number, title: step.prose.title, text: step.prose.question },
        lesson: { id: lesson.id, title: lesson.title },
        task: isTask(step.question),
        withdrawn: !current,
        answered: cells.filter(({ status }) => status !== 'new').length,
        right: cells.filter(isRight).length,
        wrong: wrongAnswers(marker, graded, question),
      };
    }),
  };
}

function hasChanged({ current }: SetQuestion, { editions }: Rerun): boolean {
  return editions.length > 0 && !editions.some(({ id }) => id === current);
}

function nameQuestions(questions: SetQuestion[]): string {
  const titles = questions
    .slice(0, QUESTIONS_NAMED)
    .map(({ number, step }) => t('{number} “{title}”', { number, title: step.prose.title }));
  const named = inSeries(...titles);
  const more = questions.length - QUESTIONS_NAMED;
  return more > 0 ? t('{named} and {more} more', { named, more }) : named;
}

function drawRow(marker: Marker, questions: Placed[], paper: RollEntry, now: number): BoardRow {
  const { file, name, notes, sheet, graded } = paper;
  const row = { file, name, notes, formerNames: sheet?.handIn.learner.formerNames, savedAt: sheet?.handIn.savedAt };
  if (!sheet || !graded) return { ...row, cells: [] };
  const columns = questions.map((question) => {
    const entry = sheet.entries[question.at] ?? NO_ENTRY;
    const { status, by } = judge(marker, entry);
    const task = by ? 'sql' in by.attempt.answer : isTask(question.step.question);
    const made = Math.max(entry.record?.attemptCount ?? 0, entry.record?.attempts.length ?? 0);
    const changed = by !== undefined && hasChanged(question, by);
    return { ...question, entry, task, status, changed, attempts: task ? made : Math.min(made, 1) };
  });
  type Column = (typeof columns)[number];
  const count = (test: (column: Column) => boolean): number => columns.filter(test).length;
  const report = (word: (questions: string) => string, test: (column: Column) => boolean): string[] =>
    columns.some(test) ? [word(nameQuestions(columns.filter(test)))] : [];
  const ranOut = ({ reruns }: Entry): boolean =>
    reruns.some((rerun) => verdictOf(marker, rerun)?.outcome === 'endless');
  const claimed = ({ reruns }: Entry): boolean =>
    reruns.some((rerun) => rerun.attempt.correct && verdictOf(marker, rerun)?.outcome === 'wrong');
  const counts = ({ current, status }: Column): boolean => current !== undefined || earnsMark(status);
  const last = columns.findIndex(({ key }) => key === sheet.handIn.last);
  const unsolved = ['tried', 'endless'].includes(columns[last]?.status ?? '');
  return {
    ...row,
    notes: [
      ...notes,
      ...report(
        (questions) => t('Claimed as right, but wrong when run again: {questions}.', { questions }),
        ({ entry, status }) => claimed(entry) && (status === 'tried' || status === 'missed'),
      ),
      ...report(
        (questions) => t('An answer never ends, and was stopped: {questions}.', { questions }),
        ({ entry }) => ranOut(entry),
      ),
      ...report(
        (questions) => t('Could not be graded: {questions}.', { questions }),
        ({ status }) => status === 'ungraded',
      ),
    ],
    cells: columns.map(({ status, attempts, changed }) => ({ status, attempts, changed })),
    totals: {
      marks: count(({ status }) => earnsMark(status)),
      outOf: count(counts),
      tasks: count((column) => column.task && counts(column)),
      undecided: count(({ status }) => status === 'waiting' || status === 'ungraded'),
      tasksSolved: count((column) => column.task && isRight(column)),
      predictionsRight: count((column) => !column.task && isRight(column)),
      hinted: count(({ entry }) => (entry.record?.hints ?? 0) > 0),
      revealed: count(({ status }) => status === 'revealed'),
      attempts: columns.reduce((sum, { attempts }) => sum + attempts, 0),
    },
    stuck: unsolved ? stuckAt(sheet.handIn, last, now, paper.changedAt) : undefined,
  };
}

/** Spans are measured on one clock each, since the learner's and the instructor's may differ. */
function stuckAt(handIn: HandIn, question: number, now: number, changedAt?: number): BoardRow['stuck'] {
  const { attemptCount: attempts = 0, attempts: [first] = [] } = handIn.steps[handIn.last ?? ''] ?? {};
  const savedAt = Date.parse(handIn.savedAt);
  const quiet = Math.max(0, now - (changedAt ?? savedAt));
  const minutes = Math.floor((quiet + Math.max(0, savedAt - (first?.at ?? savedAt))) / MINUTE_MS);
  const present = quiet < STUCK.goneAfterMinutes * MINUTE_MS;
  return present && (attempts >= STUCK.attempts || minutes >= STUCK.minutes)
    ? { question, attempts, minutes }
    : undefined;
}

/** Answers to a task are grouped by how they fail, since no two learners type the same text. */
function wrongAnswers(marker: Marker, graded: RollEntry[], question: Placed): WrongAnswer[] {
  const found = new Map<string, WrongAnswer>();
  for (const { file, name, sheet } of graded) {
    const counted = new Set<string>();
    for (const rerun of sheet?.entries[question.at]?.reruns ?? []) {
      const { attempt } = rerun;
      const { outcome, text = '', detail } = verdictOf(marker, rerun) ?? {};
      const changed = hasChanged(question, rerun);
      const key = JSON.stringify([text, detail, changed]);
      if ((outcome !== 'wrong' && outcome !== 'endless') || counted.has(key)) continue;
      counted.add(key);
      const sql = 'sql' in attempt.answer ? attempt.answer.sql.trim().slice(0, EXAMPLE_CHARACTERS) : undefined;
      const wrong = found.get(key) ?? { text, detail, changed, learners: 0, example: { file, name, sql } };
      found.set(key, { ...wrong, learners: wrong.learners + 1 });
    }
  }
  return [...found.values()].sort((a, b) => b.learners - a.learners).slice(0, WRONG_ANSWERS_SHOWN);
}
