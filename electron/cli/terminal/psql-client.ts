// The part of psql that concerns its input: prompts, echo, and the place of an error.
import { LIMITS } from '../../../engine/core/limits';
import type { RanStatement } from '../../../engine/runtime/run';
import { print } from '../print';
import { besideScript, InputError, type Source } from './source';
import type { Client, Ending, Place } from './terminal';

const SCRIPT_ERROR_STATUS = 3;
const SETS_VARIABLE = /^\s*\\(?:un)?set\s+(ECHO|ON_ERROR_STOP)\b\s*'?(\w*)/;
const INCLUDES_RELATIVE = /^\s*\\(ir|include_relative)\b/;
const MESSAGE_START = /^(?=(?:LAB )?(?:ERROR|WARNING|NOTICE|INFO): {2})/gm;
const CLOSED = /--.*|\/\*[^]*?\*\/|\be'(?:[^'\\]|\\[^])*'|'[^']*'|"[^"]*"|(\$(?:[a-z_]\w*)?\$)[^]*?\1/;
const TOKEN = new RegExp(`${CLOSED.source}|(?<open>['"]|/\\*|\\$(?:[a-z_]\\w*)?\\$)|[()]`, 'gi');

/** What is still open at the end of the text, as psql's second prompt shows it. */
function openConstruct(text: string): string {
  let depth = 0;
  for (const { 0: token, groups } of text.matchAll(TOKEN)) {
    if (groups?.open) return token.slice(-1);
    depth += Number(token === '(') - Number(token === ')');
  }
  return depth > 0 ? '(' : '-';
}

export class PsqlClient implements Client {
  /** Whether the last statement failed. */
  failed = false;

  constructor(private readonly variables: Record<string, string>) {}

  get stopsOnError(): boolean {
    return /^(|on|1|t|true|y|yes)$/i.test(this.variables.ON_ERROR_STOP ?? 'off');
  }

  get echoesQueries(): boolean {
    return this.variables.ECHO === 'queries';
  }

  prompt(unfinished: string): string {
    return `lab${unfinished === '' ? '=' : openConstruct(unfinished)}# `;
  }

  async echo(lines: string, unfinished: string, source: Source): Promise<void> {
    if (source.interactive || this.variables.ECHO !== 'all') return;
    const quoted = (offset: number): boolean => !'-('.includes(openConstruct(unfinished + lines.slice(0, offset)));
    const whole = lines.endsWith('\n') ? lines : `${lines}\n`;
    await print(whole.replace(/^\n/gm, (empty, offset: number) => (quoted(offset) ? empty : '')));
  }

  async handle(ran: RanStatement, place: Place, include: (path: string) => Promise<Ending>): Promise<Ending> {
    const { output, error, control } = ran;
    this.failed = error !== undefined;
    for (const { stream, text } of output)
      await print(stream === 'stderr' ? locate(text, place, this.failed) : text, stream);
    if ((ran.table?.rowCount ?? 0) > LIMITS.rowsPrinted) {
      // Under -t or in CSV nothing else would show that rows are missing.
      const limit = LIMITS.rowsPrinted.toLocaleString('en');
      await print(locate(`LAB ERROR:  only the first ${limit} rows were printed\n`, place, true), 'stderr');
      this.failed = true;
    }
    const [command, name, value = ''] = SETS_VARIABLE.exec(ran.text) ?? [];
    if (name && !error) this.variables[name] = command?.includes('\\unset') ? 'off' : value;
    if (control && 'exit' in control && !error) return control.exit;
    if (control && 'include' in control) {
      const path = INCLUDES_RELATIVE.test(ran.text) ? besideScript(place.source, control.include) : control.include;
      // \q ends only the script that holds it.
      this.failed = await include(path).then(Boolean, async (cause: unknown) => {
        if (!(cause instanceof InputError)) throw cause;
        await print(locate(`${cause.message}\n`, place, true), 'stderr');
        return true;
      });
    }
    return this.failed && this.stopsOnError && !place.source.interactive ? SCRIPT_ERROR_STATUS : undefined;
  }
}

/** `failed` tells psql's own complaints, which have no severity, from what \warn prints. */
function locate(messages: string, { source, line }: Place, failed: boolean): string {
  if (source.name === undefined) return messages;
  const prefix = `psql:${source.name}:${line}: `;
  const located = messages.replace(MESSAGE_START, () => prefix);
  return located === messages && failed ? `${prefix}error: ${messages}` : located;
}
