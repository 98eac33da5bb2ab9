// /*+ motion(STRATEGY [TABLE ...] [on TABLE TABLE ...]) */ forces how a join's inputs come together.
import { LabRefusal } from '../../core/errors';
import { splitScript } from '../psql/split';
import { Source } from './source';
import { isName, type Token } from './tokens';

const STRATEGIES = ['none', 'redistribute', 'broadcast', 'gather'] as const;
const USAGE =
  'write motion(none), motion(redistribute), motion(broadcast ALIAS) or motion(gather), and add "on ALIAS ALIAS" to name one join';

export interface Hint {
  strategy: (typeof STRATEGIES)[number];
  /** Tables of the input that is to move. */
  moving: string[];
  /** `redistribute both` */
  both: boolean;
  /** The hint is for the join at which these tables meet. */
  join: string[];
  text: string;
  position: number;
  used: boolean;
}

/** The comments that are addressed to a planner, the lab's or another's. */
export function hintComments({ comments }: Source): Token[] {
  return comments.filter(({ value }) => value.startsWith('/*+'));
}

function wordsIn({ value, unterminated }: Token): Source {
  return new Source(value.slice(3, unterminated ? undefined : -2));
}

/** Well formed or not. Statement by statement, since a quote in the data of a COPY would hide all that follows. */
function motionComments(script: string): Token[] {
  return splitScript(script).flatMap(({ text, start }) =>
    hintComments(new Source(text))
      .filter((comment) => wordsIn(comment).find(0, 'motion') >= 0)
      .map((comment) => ({ ...comment, start: start + comment.start, end: start + comment.end })),
  );
}

export function hasMotionHint(sql: string): boolean {
  return motionComments(sql).length > 0;
}

export function withoutMotionHints(sql: string): string {
  return motionComments(sql).reduceRight((text, { start, end }) => {
    const before = text.slice(0, start);
    // A comment may be all that parts two words.
    return `${before}${/\S$/.test(before) ? ' ' : ''}${text.slice(end).trimStart()}`;
  }, sql);
}

/** Refuses a hint that the lab does not know. */
export function readHints(source: Source): Hint[] {
  return hintComments(source).flatMap((comment) => {
    const [words, start] = [wordsIn(comment), comment.start];
    const hints: Hint[] = [];
    for (let at = 0; at < words.tokens.length; at = words.skip(words.after(at + 1), ',')) {
      const end = words.after(at + 1);
      const text = words.slice(at, end);
      const refuse = (): LabRefusal => new LabRefusal(`the lab does not know the hint ${text}: ${USAGE}`, start);
      if (!words.has(at, 'motion', '(') || !words.has(end - 1, ')')) throw refuse();
      const strategy = STRATEGIES.find((each) => words.has(at + 2, each));
      const both = strategy === 'redistribute' && words.has(at + 3, 'both');
      const on = words.tokens.findIndex((_, index) => index > at && index < end && words.has(index, 'on'));
      const names = (from: number, to: number): string[] =>
        words.tokens
          .slice(from, to)
          .filter(isName)
          .map((name) => name.value);
      const moving = names(at + (both ? 4 : 3), on < 0 ? end : on);
      const join = on < 0 ? [] : names(on + 1, end);
      const movesOne = strategy === 'broadcast' || (strategy === 'redistribute' && !both && moving.length > 0);
      if (!strategy || movesOne !== moving.length > 0 || (on >= 0 && join.length < 2)) throw refuse();
      hints.push({ strategy, moving, both, join, text, position: start, used: false });
    }
    return hints;
  });
}
