// The part of psql that concerns its input: prompts, echo, and the place of an error.
import { dirname, isAbsolute, join } from 'node:path';
import type { RanStatement } from '../../../engine/runner';
import { print } from '../print';
import { fileSource, type InputError, type Source } from './source';
import type { Client, Place } from './terminal';

const SCRIPT_ERROR_STATUS = 3;
const SETS_VARIABLE = /^\s*\\(?:un)?set\s+(ECHO|ON_ERROR_STOP)\b\s*'?(\w*)/;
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

  prompt(unfinished: string): string {
    return `lab${unfinished === '' ? '=' : openConstruct(unfinished)}# `;
  }

  async echo(lines: string, unfinished: string, source: Source): Promise<void> {
    if (source.interactive || this.variables.ECHO !== 'all') return;
    const quoted = (offset: number): boolean => !'-('.includes(openConstruct(unfinished + lines.slice(0, offset)));
    const whole = lines.endsWith('\n') ? lines : `${lines}\n`;
    await print(whole.replace(/^\n/gm, (empty, offset: number) => (quoted(offset) ? empty : '')));
  }

  async show({ text, output, error }: RanStatement, place: Place): Promise<number | undefined> {
    for (const { stream, text } of output) await print(stream === 'stderr' ? locate(text, place) : text, stream);
    const [command, name, value = ''] = SETS_VARIABLE.exec(text) ?? [];
    if (name && !error) this.variables[name] = command?.includes('\\unset') ? 'off' : value;
    this.failed = error !== undefined;
    return this.statusAfter(place);
  }

  include(name: string, { text }: RanStatement, from: Source): Promise<Source> {
    const relative = /^\s*\\(ir|include_relative)\b/.test(text) && from.name !== undefined && !isAbsolute(name);
    return fileSource(relative ? join(dirname(from.name ?? ''), name) : name);
  }

  async cannotInclude(_name: string, error: InputError, place: Place): Promise<number | undefined> {
    await print(locate(`${place.source.name ? 'error: ' : ''}${error.message}\n`, place), 'stderr');
    this.failed = true;
    return this.statusAfter(place);
  }

  private statusAfter({ source }: Place): number | undefined {
    return this.failed && this.stopsOnError && !source.interactive ? SCRIPT_ERROR_STATUS : undefined;
  }
}

function locate(messages: string, { source, line }: Place): string {
  if (source.name === undefined) return messages;
  const prefix = `psql:${source.name}:${line}: `;
  const located = messages.replace(MESSAGE_START, () => prefix);
  return located === messages && !/^(DETAIL|HINT|CONTEXT|LINE \d+):/.test(messages) ? prefix + messages : located;
}
