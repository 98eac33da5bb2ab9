import { z } from 'zod';
import { discardDraft, swapDraft } from '../../../lessons/grading/drafts';
import type { StepRecord } from '../../../lessons/grading/record';
import { erasePractice, exportedPractice, importPractice, practiceFile, practiceIn } from '../practice/file';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { deserialize, FILE_CHARACTERS, serialize } from '../storage/format';
import { PROGRESS } from '../storage/formats';
import { addProgress, countSpareDrafts, type Study } from '../study';
import { t } from '../study-messages';

const spareDraft = z.object({ step: z.string(), text: z.string() });

export function progressApi({ study, signals, data }: Services) {
  const practice = async () => practiceFile(data, (await study()).folder);

  /** Answers from self-study, or from a neighbour, must not flow into an assignment. */
  async function ownProgress(): Promise<Study['progress']> {
    const { progress, allows } = await study();
    if (!allows.restart) throw new Error(t('Close the assignment first. Work on it travels in its hand-in file.'));
    return progress;
  }

  async function changeRecord(step: string, change: (record: StepRecord) => void): Promise<void> {
    const { progress } = await study();
    await progress.update(({ steps }) => steps[step] && change(steps[step]));
    signals.changed('progress');
  }

  return {
    'progress.export': procedure(z.object({}), async () => {
      const progress = await (await ownProgress()).read();
      return serialize(PROGRESS, { ...progress, ...(await exportedPractice(await practice())) });
    }),

    /** Adds a file's progress to what is here, so that an import loses nothing. */
    'progress.import': procedure(z.object({ text: z.string().max(FILE_CHARACTERS) }), async ({ text }) => {
      const imported = deserialize(PROGRESS, text);
      const practised = practiceIn(text);
      const progress = await ownProgress();
      await progress.update((own) => addProgress(own, imported));
      await importPractice(await practice(), practised);
      signals.changed('progress');
      return {
        steps: Object.keys(imported.steps).length,
        drills: practised.length,
        spareDrafts: countSpareDrafts(await progress.read()),
      };
    }),

    'progress.spareDrafts': procedure(z.object({}), async () => {
      const { steps } = await (await study()).progress.read();
      return Object.entries(steps).flatMap(([step, { spareDrafts = [] }]) =>
        spareDrafts.map((draft) => ({ step, ...draft })),
      );
    }),

    'progress.swapDraft': procedure(spareDraft, ({ step, text }) => {
      const at = Date.now();
      return changeRecord(step, (record) => swapDraft(record, text, at));
    }),

    'progress.discardDraft': procedure(spareDraft, ({ step, text }) =>
      changeRecord(step, (record) => discardDraft(record, text)),
    ),

    /** Forgets one lesson, or everything and practice too. */
    'progress.reset': procedure(z.object({ lesson: z.string().optional() }), async ({ lesson }) => {
      const { progress, allows } = await study();
      if (!allows.restart) throw new Error(t('Work on an assignment cannot be erased.'));
      const stays = ([key]: [string, unknown]): boolean => lesson !== undefined && !`${key}/`.startsWith(`${lesson}/`);
      await progress.update((own) => {
        own.steps = Object.fromEntries(Object.entries(own.steps).filter(stays));
        own.secrets = Object.fromEntries(Object.entries(own.secrets).filter(stays));
        if (!lesson) own.last = undefined;
      });
      if (!lesson) await erasePractice(await practice());
      signals.changed('progress');
    }),
  };
}
