import type { Statement } from '../../core/session';
import { is, nextToken, type Token } from '../sql/tokens';

const FIRST_PROMPT = /(\w+)=[*!]?[#>] /y;
const END_OF_DATA = /^\\\.[ \t]*$/gm;
const ROUTINE = /^create (or replace )?(function|procedure)\b/;

/** Cuts a script where psql would send a statement to the server or run a backslash command. */
export function splitScript(script: string): Statement[] {
  const statements: Statement[] = [];
  for (let first = nextToken(script, 0); first;) {
    const statement = readStatement(script, first.start);
    if (!statement) break;
    if (statement.text.trim() !== ';') statements.push(statement);
    first = nextToken(script, statement.end);
  }
  return statements;
}

function readStatement(script: string, start: number): Statement | undefined {
  FIRST_PROMPT.lastIndex = start;
  const database = FIRST_PROMPT.exec(script)?.[1];
  const prompt = database && new RegExp(`^${database}[-=(][*!]?[#>] `, 'my');
  const reader = new StatementReader();
  const pieces: string[] = [];
  let copied = start;
  let end = start;
  let ended = false;
  for (let token; !ended && (token = nextToken(script, end));) {
    end = token.end;
    if (prompt) prompt.lastIndex = token.start;
    if (prompt && prompt.test(script)) {
      pieces.push(script.slice(copied, token.start), ' '.repeat(prompt.lastIndex - token.start));
      copied = end = prompt.lastIndex;
    } else ended = reader.accept(token);
  }
  if (reader.empty) return undefined;
  if (ended && reader.readsData) {
    END_OF_DATA.lastIndex = end;
    const marker = END_OF_DATA.exec(script);
    ended = marker !== null;
    end = marker ? marker.index + 2 : script.length;
  }
  return { text: pieces.join('') + script.slice(copied, end), start, end, complete: ended };
}

/** Follows brackets and routine bodies, inside which a semicolon ends nothing. */
class StatementReader {
  empty = true;
  readsData = false;
  private readonly opening: string[] = [];
  private brackets = 0;
  private blocks = 0;
  private previous?: Token;

  /** True if the token ends the statement. */
  accept(token: Token): boolean {
    if (token.kind === 'comment' && !token.unterminated) return false;
    this.empty = false;
    if (token.kind === 'backslash') {
      this.readsData ||= /^\\copy\s.*\sfrom\s+p?stdin\b/i.test(token.value);
      return true;
    }
    if (this.opening.length < 4) this.opening.push(token.value);
    if (is(token, '(')) this.brackets++;
    else if (is(token, ')')) this.brackets = Math.max(0, this.brackets - 1);
    else if (this.brackets === 0) this.acceptOutsideBrackets(token);
    this.previous = token;
    return is(token, ';') && this.brackets === 0 && this.blocks === 0;
  }

  private acceptOutsideBrackets(token: Token): void {
    if (is(token, 'stdin') && is(this.previous, 'from')) this.readsData = this.opening[0] === 'copy';
    else if (is(token, 'begin') && ROUTINE.test(this.opening.join(' '))) this.blocks++;
    else if (is(token, 'case') && this.blocks > 0) this.blocks++;
    else if (is(token, 'end') && this.blocks > 0) this.blocks--;
  }
}
