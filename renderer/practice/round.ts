// A round as the page holds it. The host has the answers, and knows where the learner is.
import { shallowReactive } from 'vue';
import type { RoundView } from '../../electron/host/api/practice';
import { call, messageOf } from '../api';
import { readNumber, typedForm } from '../lesson/typed-number';
import { t } from './messages';

/** A press this soon after the screen has changed is the second half of a double press. */
const SETTLING_MS = 500;
/** A learner may repeat the question's. */
const UNIT = /(%|kB|КБ)\s*$/i;

export interface RoundState {
  /** Null if there is no round. */
  view?: RoundView | null;
  option?: string;
  typed: string;
  /** What the answer lacks, or why the host could not be asked. */
  message?: string;
  busy: boolean;
  load(): Promise<void>;
  /** Checks the answer, or goes on from its explanation. */
  proceed(): Promise<void>;
  giveUp(): Promise<void>;
}

export function createRound(): RoundState {
  let changedAt = 0;
  const isSettled = (): boolean => Math.abs(Date.now() - changedAt) >= SETTLING_MS;
  const nameOf = (view?: RoundView | null): string =>
    `${view?.id} ${view?.turn?.position} ${view?.turn?.question?.edition}`;

  async function request(ask: () => Promise<RoundView | null>): Promise<void> {
    if (round.busy) return;
    Object.assign(round, { busy: true, message: undefined });
    try {
      const view = await ask();
      if (nameOf(view) !== nameOf(round.view)) Object.assign(round, { option: undefined, typed: '' });
      // It may have been given before a reload, or in another window.
      const { given } = view?.turn?.outcome ?? {};
      if (given !== undefined) round.option = typeof given === 'string' ? given : undefined;
      if (given !== undefined) round.typed = typeof given === 'number' ? typedForm(given) : '';
      round.view = view;
      changedAt = Date.now();
    } catch (error) {
      round.message = messageOf(error);
    } finally {
      round.busy = false;
    }
  }

  async function answer(given: string | number | null): Promise<void> {
    const { id = '', turn } = round.view ?? {};
    if (!turn?.question || turn.outcome) return;
    const at = { round: id, position: turn.position, edition: turn.question.edition };
    await request(() => call('practice.answer', { ...at, given }));
  }

  const round: RoundState = shallowReactive({
    typed: '',
    busy: false,
    load: () => request(() => call('practice.round', {})),
    async proceed() {
      const { id = '', turn } = round.view ?? {};
      if (!turn || round.busy) return;
      if (turn.outcome ?? turn.problem) {
        if (isSettled()) await request(() => call('practice.next', { round: id, position: turn.position }));
        return;
      }
      const isChoice = Boolean(turn.question?.options.length);
      if (isChoice && round.option !== undefined) await answer(round.option);
      else if (!isChoice && round.typed.trim()) {
        const value = readNumber(round.typed.normalize('NFKC').replace(UNIT, ''));
        if (typeof value === 'string') round.message = value;
        else await answer(value);
      } else if (isSettled()) round.message = isChoice ? t('Pick an answer first.') : t('Type a number first.');
    },
    giveUp: () => answer(null),
  });
  return round;
}
