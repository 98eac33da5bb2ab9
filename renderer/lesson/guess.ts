import type { QuestionView } from '../../electron/host/step-view';
import type { Answer } from '../../lessons/grading/answer';
import { t } from './messages';
import { readNumber, typedForm } from './typed-number';

/** An answer while it is being put together. */
export interface Guess {
  /** A prediction's option, or the cause that a task's answer names. */
  option?: string;
  number: string;
  /** The worker of each placed card. */
  cards: Map<string, number>;
  node?: number;
  present?: boolean;
}

export function guessFrom(answer?: Answer): Guess {
  return {
    option: answer?.type === 'choice' ? answer.option : answer?.type === 'sql' ? answer.cause : undefined,
    number: answer?.type === 'number' ? typedForm(answer.value) : '',
    cards: new Map(answer?.type === 'place' ? answer.cards.map(({ label, worker }) => [label, worker]) : []),
    node: answer?.type === 'node' ? answer.node : undefined,
    present: answer?.type === 'verdict' ? answer.present : undefined,
  };
}

/** Whether nothing of a prediction has been entered. */
export function isBlank({ option, number, cards, node }: Guess): boolean {
  return option === undefined && number.trim() === '' && cards.size === 0 && node === undefined;
}

/** The answer, or what it still lacks. */
export function toAnswer(
  { type, options, isCase }: QuestionView,
  guess: Guess,
  sql: string,
  labels?: string[],
): Answer | string {
  switch (type) {
    case 'choice':
      return guess.option === undefined
        ? t('Pick an answer first. A wrong one costs nothing.')
        : { type, option: guess.option };
    case 'number': {
      if (!guess.number.trim()) return t('Type a number first. A wrong one costs nothing.');
      const value = readNumber(guess.number);
      return typeof value === 'string' ? value : { type, value };
    }
    case 'place': {
      const cards = [...guess.cards].map(([label, worker]) => ({ label, worker }));
      return labels?.every((label) => guess.cards.has(label)) ? { type, cards } : t('Give every row a place first.');
    }
    case 'node':
      return guess.node === undefined ? t('Pick a node in the plan first.') : { type, node: guess.node };
    case 'sql':
      if (options.length === 0) return { type, sql };
      if (isCase) return { type, sql, cause: guess.option };
      return guess.option === undefined ? t('Name the cause first.') : { type, sql, cause: guess.option };
    case 'verdict':
      return guess.present === undefined ? t('Give your verdict first.') : { type, sql, present: guess.present };
  }
}
