// What a learner hands in: answers, and no marks.
import { z } from 'zod';
import { ANSWER_CHARACTERS } from '../grading/answer';
import { stepRecordSchema, type Attempt, type StepRecord } from '../grading/record';
import { digest } from '../grading/digest';
import { t } from './board-messages';

export const HAND_IN_BYTES = 5_000_000;
const HAND_IN_EXTENSION = '.handin';

/** A seal covers what this gives, so a change here would break the seals of existing hand-ins. */
export const nameSchema = z
  .string()
  .transform((name) =>
    name
      .normalize('NFC')
      .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
      .trim(),
  )
  .pipe(
    z
      .string()
      .min(1, { error: () => t('Give a name.') })
      .max(80, { error: () => t('A name may have up to 80 characters.') }),
  );

const workSchema = z.object({
  /** `firstIssue` and `issue` are the earliest and the latest issue that the learner had open. */
  assignment: z.object({ id: z.uuid(), title: z.string().max(120), firstIssue: z.int(), issue: z.int() }),
  learner: z.object({ identity: z.uuid(), name: nameSchema, formerNames: z.array(nameSchema).max(20) }),
  /** The step that the learner was on. */
  last: z.string().max(200).optional(),
  steps: z.record(z.string(), stepRecordSchema),
});

export const handInSchema = z.object({
  savedAt: z.iso.datetime({ offset: true }),
  /** A checksum of the work. It shows a careless edit, and proves nothing. */
  seal: z.string().max(64).default(''),
  ...workSchema.shape,
});

type Work = z.output<typeof workSchema>;
export type HandIn = z.output<typeof handInSchema>;

function sealOf(work: Work): string {
  // Parsing puts the keys in the schema's order.
  const { steps, ...rest } = workSchema.parse(work);
  const sorted = Object.entries(steps).sort(([a], [b]) => (a < b ? -1 : 1));
  return digest(JSON.stringify([rest, sorted]).normalize('NFC'));
}

export function isIntact(handIn: HandIn): boolean {
  return handIn.seal === sealOf(handIn);
}

/**
 * The attempts that decide a mark. A prediction shows its own answer, so only the first counts. Of a task's, they are
 * the first, the first that passed on the learner's computer, and the last.
 */
export function decisiveAttempts(attempts: Attempt[]): Attempt[] {
  const scripts = attempts.filter(({ answer }) => 'sql' in answer);
  const prediction = attempts.find(({ answer }) => !('sql' in answer));
  const decisive = [prediction, scripts[0], scripts.find(({ correct }) => correct), scripts.at(-1)];
  return attempts.filter((attempt) => decisive.includes(attempt));
}

/** Leaves out what no mark depends on, if the file would be too large to be read. */
export function sealWork(work: Work, now: Date): HandIn {
  const change = (edit: (record: StepRecord) => Partial<StepRecord>): Work => ({
    ...work,
    steps: Object.fromEntries(Object.entries(work.steps).map(([key, record]) => [key, { ...record, ...edit(record) }])),
  });
  const cut = (text: string): string => text.slice(0, ANSWER_CHARACTERS);
  const whole = change(({ draft, spareDrafts }) => ({
    draft: draft && cut(draft),
    spareDrafts: spareDrafts?.map(({ text, at }) => ({ text: cut(text), at })),
  }));
  const fits = Buffer.byteLength(JSON.stringify(whole, undefined, 1)) < 0.9 * HAND_IN_BYTES;
  const noDrafts = { draft: undefined, draftAt: undefined, spareDrafts: undefined };
  const kept = fits ? whole : change(({ attempts }) => ({ attempts: decisiveAttempts(attempts), ...noDrafts }));
  return { savedAt: now.toISOString(), seal: sealOf(kept), ...kept };
}

/** Drops letter case and width. The way through capitals joins ß with ss, and ı with i. */
export function foldLetters(name: string): string {
  return name.normalize('NFKC').replaceAll('İ', 'I').toLowerCase().toUpperCase();
}

const JAPANESE_SPACE = /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]) (?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])/gu;

/** Two spellings of one name fold to the same text: also Пётр and Петр, and 山田 太郎 and 山田太郎. */
export function foldName(name: string): string {
  return foldLetters(name).replaceAll('Ё', 'Е').replace(JAPANESE_SPACE, '');
}

/** A text as part of a file's name, on any system. */
export function fileStem(text: string): string {
  const stem = [...text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, 40).join('');
  return stem.replace(/^-|-$/g, '') || 'unnamed';
}

/** The identity keeps namesakes, and one learner's assignments, from overwriting each other. */
export function handInName({ learner }: Work): string {
  return `${fileStem(learner.name)}-${learner.identity.slice(0, 6)}${HAND_IN_EXTENSION}`;
}
