import { z } from 'zod';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { deserialize, FILE_CHARACTERS, serialize } from '../storage/format';
import { PROGRESS } from '../storage/formats';
import { addProgress, type Study } from '../study';

export function progressApi({ study, signals }: Services) {
  /** Answers from self-study, or from a neighbour, must not flow into an assignment. */
  async function ownProgress(): Promise<Study['progress']> {
    const { progress, allows } = await study();
    if (!allows.restart) throw new Error('Close the assignment first. Work on it travels in its hand-in file.');
    return progress;
  }

  return {
    'progress.export': procedure(z.object({}), async () => serialize(PROGRESS, await (await ownProgress()).read())),

    /** Adds a file's progress to what is here, so that an import loses nothing. */
    'progress.import': procedure(z.object({ text: z.string().max(FILE_CHARACTERS) }), async ({ text }) => {
      const imported = deserialize(PROGRESS, text);
      const progress = await ownProgress();
      await progress.update((own) => {
        addProgress(own, imported);
        own.secrets = { ...imported.secrets, ...own.secrets };
      });
      signals.changed('progress');
      return { steps: Object.keys(imported.steps).length };
    }),

    /** Forgets one lesson, or everything. */
    'progress.reset': procedure(z.object({ lesson: z.string().optional() }), async ({ lesson }) => {
      const { progress, allows } = await study();
      if (!allows.restart) throw new Error('Work on an assignment cannot be erased.');
      const stays = ([key]: [string, unknown]): boolean => lesson !== undefined && !`${key}/`.startsWith(`${lesson}/`);
      await progress.update((own) => {
        own.steps = Object.fromEntries(Object.entries(own.steps).filter(stays));
        own.secrets = Object.fromEntries(Object.entries(own.secrets).filter(stays));
        if (!lesson) own.last = undefined;
      });
      signals.changed('progress');
    }),
  };
}
