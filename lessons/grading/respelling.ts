// Writes a script again as another person would have typed it. No grade may depend on the difference.
import { splitScript } from '../../engine/greenplum/psql/split';
import { tokenize as greenplumTokens } from '../../engine/greenplum/sql/tokens';
import type { Statement } from '../../engine/core/session';
import { kindAt } from '../../engine/oracle/sqlplus/lines';
import { split } from '../../engine/oracle/sqlplus/split';
import type { EngineName } from '../../engine/trace/trace';

/** Comments stand apart, since their words could meet a condition that the other spelling has broken. */
export const RESPELLINGS = ['comments', 'case and space'] as const;

/** `word` is a key word or a name with no quotes. */
interface Piece {
  start: number;
  end: number;
  word: boolean;
}

interface Dialect {
  split(script: string): Statement[];
  /** The tokens of plain SQL, without its terminator. None for what has to stay as it is, such as a client's command. */
  pieces(statement: string): Promise<Piece[]>;
  /** What else may end a statement. */
  terminator: string;
}

const DIALECTS: Record<EngineName, Dialect> = {
  greenplum: {
    split: splitScript,
    pieces(statement) {
      const tokens = greenplumTokens(statement).filter(({ kind }) => kind !== 'comment');
      if (tokens.some(({ kind, value }) => kind === 'backslash' || value === ':' || value === 'stdin'))
        return Promise.resolve([]);
      const body = tokens.at(-1)?.value === ';' ? tokens.slice(0, -1) : tokens;
      return Promise.resolve(body.map(({ start, end, kind }) => ({ start, end, word: kind === 'word' })));
    },
    terminator: '\n;',
  },
  oracle: {
    split,
    async pieces(statement) {
      if (kindAt(statement, 0) !== 'sql' || statement.includes('&')) return [];
      // The lexer takes a while to build, and only `verify` needs it outside the engine's thread.
      const { tokenize } = await import('../../engine/oracle/sql/tokens');
      try {
        return tokenize(statement.replace(/(;|\n\s*\/)$/, '')).map(({ startOffset: start, image }) => ({
          ...{ start, end: start + image.length },
          word: /^[a-z][\w$#]*$/i.test(image),
        }));
      } catch {
        // A statement that is meant to fail.
        return [];
      }
    },
    terminator: '\n/',
  },
};

/** `decoy` goes into the comments: words that a condition on the text would trip over. */
export async function respell(
  engine: EngineName,
  script: string,
  way: (typeof RESPELLINGS)[number],
  decoy: string,
): Promise<string> {
  const dialect = DIALECTS[engine];
  const remark = decoy.replace(/[^\w(),.=<>]+/g, ' ');
  const statements: string[] = [];
  // Each statement is changed in its own way, so that two which were typed alike no longer are.
  for (const [number, { text }] of dialect.split(script).entries()) {
    const pieces = await dialect.pieces(text);
    const rewritten = (change: (gap: string, word: string, at: number) => string): string =>
      pieces
        .map(({ start, end, word }, at) => {
          const [gap, token] = [text.slice(pieces[at - 1]?.end ?? 0, start), text.slice(start, end)];
          return word ? change(gap, token, at) : gap + token;
        })
        .join('');
    const comment = `/* ${number}: ${remark} */`;
    if (pieces.length === 0) statements.push(text);
    else if (way === 'comments')
      statements.push(
        `-- ${remark}\n${rewritten((gap, word, at) => (gap && at % 3 === 1 ? `${gap}${comment} ${word}` : gap + word))} ${comment};`,
      );
    else
      statements.push(
        rewritten((gap, word, at) => respace(gap, at + number) + recase(word, number)) + dialect.terminator,
      );
  }
  return statements.join('\n');
}

function respace(gap: string, turn: number): string {
  return gap.replace(/^\s+$/, turn % 2 === 0 ? '\n\t' : '   ');
}

function recase(word: string, turn: number): string {
  const flip = (letter: string): string => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  return word.replace(turn % 2 === 0 ? /[a-z]/gi : /[a-z]/i, flip);
}
