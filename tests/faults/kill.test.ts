import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/host';
import { serve } from '../support/server';
import { notices } from './support';

const KILLS = 100;
/** Learners side by side, because each spends most of its time waiting out a dead host's lock. */
const LANES = 4;
const STEP = 'fixture/questions/number';
// Large, so that many kills land inside a write.
const PADDING = ' '.repeat(200_000);

/** Answers and types without a pause until the host dies, and counts what the host acknowledged. */
async function killWhileWorking(data: string, acknowledged, milliseconds: number, afterAnAnswer: boolean) {
  const server = await serve({ data, brief: true });
  let answered;
  const firstAnswer = new Promise((resolve) => (answered = resolve));
  const untilDeath = async (work) => {
    try {
      for (;;) await work();
    } catch (error) {
      // `fetch` throws this when the connection is cut.
      if (!(error instanceof TypeError)) throw error;
    }
  };
  const working = Promise.all([
    untilDeath(async () => {
      const answer = { type: 'number', value: acknowledged.answers + 1 };
      expect((await server.call('steps.answer', { step: STEP, job: 'a', answer })).saved).toBe(true);
      answered(acknowledged.answers++);
    }),
    untilDeath(async () => {
      expect(await server.call('steps.draft', { step: STEP, sql: `${acknowledged.drafts + 1}${PADDING}` })).toBe(true);
      acknowledged.drafts++;
      await sleep(5);
    }),
  ]);
  try {
    if (afterAnAnswer) await Promise.race([firstAnswer, working]);
    await sleep(milliseconds);
  } finally {
    await server.stop('SIGKILL');
  }
  await working;
}

function expectNothingLost(data: string, { answers, drafts }) {
  if (answers + drafts === 0) return;
  const record = JSON.parse(readFileSync(join(data, 'learners/default/progress.json'), 'utf8')).steps[STEP];
  expect(record.attemptCount).toBeGreaterThanOrEqual(answers);
  if (answers > 0) expect(record.attempts.map(({ answer }) => answer.value)).toContain(answers);
  expect(Number(record.draft ?? 0)).toBeGreaterThanOrEqual(drafts);
}

test(`${KILLS} kills at random moments lose nothing that was acknowledged`, { timeout: 1_800_000 }, async () => {
  const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(300), fc.boolean())), { numRuns: KILLS, seed: 8 });
  const lane = async (data: string) => {
    const acknowledged = { answers: 0, drafts: 0 };
    for (let moment = moments.pop(); moment; moment = moments.pop()) {
      await killWhileWorking(data, acknowledged, ...moment);
      expectNothingLost(data, acknowledged);
    }
    const server = await serve({ data, brief: true });
    try {
      expect(await server.call('steps.draft', { step: STEP, sql: 'alive' })).toBe(true);
      expect(await notices(server.call)).toBe('');
    } finally {
      await server.stop();
    }
    expect(readdirSync(join(data, 'learners/default')).filter((name) => name.includes('damaged'))).toEqual([]);
    return acknowledged.answers;
  };
  const answers = await Promise.all(Array.from({ length: LANES }, () => lane(scratchFolder())));
  expect(answers.reduce((sum, count) => sum + count)).toBeGreaterThan(KILLS / 3);
});
