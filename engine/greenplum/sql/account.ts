import { toAccount, type Account, type Mentions } from '../../core/account';
import { quoteIdentifier } from '../../core/quote';
import { hintComments } from './hints';
import { Source } from './source';
import { tokenize, type Token } from './tokens';

const QUERY = 'select|with|values|table|(';
const OPERATORS: Record<string, string> = { '<>': '<>', '!=': '<>', '<=': '<=', '>=': '>=', '||': '||' };

export function accountOf(text: string, seen: Mentions): Account {
  const source = new Source(text);
  const words = (from: number, to = source.tokens.length): string[] => spell(source.tokens.slice(from, to));
  const planned = afterExplain(source);
  const [from, to] = queryRange(source, planned);
  // A hint holds for the whole statement, wherever it stands.
  const hinted = hintComments(source).flatMap(({ value }) => ['/*+', ...spell(tokenize(value.slice(3, -2))), '*/']);
  const at = verbAt(source, 0);
  const [verb] = words(at, at + 1);
  return toAccount(verb, [...hinted, ...words(planned)], from < 0 ? undefined : words(from, to), seen);
}

/** A write too may begin with WITH. */
function verbAt(source: Source, at: number): number {
  return source.has(at, 'with') ? Math.max(at, source.find(at, 'select|values|table|insert|update|delete|merge')) : at;
}

function afterExplain(source: Source): number {
  if (!source.has(0, 'explain')) return 0;
  if (source.has(1, '(') && !source.has(2, QUERY)) return source.after(1);
  return source.skip(source.skip(1, 'analyze|analyse'), 'verbose');
}

function queryRange(source: Source, at: number): [from: number, to?: number] {
  if (source.has(at, QUERY)) return [source.has(verbAt(source, at), QUERY) ? at : -1];
  if (!source.has(at, 'insert|create')) return [-1];
  const name = source.has(at, 'insert') ? source.afterName(at + 2) : source.find(at, 'as');
  const starts = [source.find(name, 'select|with|values|table'), source.find(name, '(', QUERY)].filter((i) => i >= 0);
  if (name < 0 || starts.length === 0) return [-1];
  const end = source.find(name, 'distributed', 'by|randomly|replicated');
  return [Math.min(...starts), end < 0 ? undefined : end];
}

function spell(tokens: Token[]): string[] {
  const words: string[] = [];
  tokens.forEach(({ kind, value }, at) => {
    const operator = kind === 'symbol' && tokens[at - 1]?.kind === 'symbol' && OPERATORS[words.at(-1) + value];
    if (operator) words[words.length - 1] = operator;
    else words.push(kind === 'quoted' && !/^[a-z_][a-z\d_$]*$/.test(value) ? quoteIdentifier(value) : value);
  });
  return words;
}
