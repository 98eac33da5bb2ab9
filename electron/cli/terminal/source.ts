// Where a terminal's text comes from: a file, a pipe or a keyboard.
import { open } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../engine/core/limits';

/** Ctrl-C at a prompt: forget the statement so far. */
export const DISCARD = Symbol('discard');

export interface Source {
  /** The file that messages name. */
  name?: string;
  interactive: boolean;
  /** Whole lines, or undefined at the end. `unfinished` is the length of the statement that they continue. */
  read(prompt: string, unfinished: number): Promise<string | typeof DISCARD | undefined>;
}

/** Input that the lab will not read or, if it has a `cause`, that could not be opened. */
export class InputError extends Error {}

/** A writer that pauses this long is waiting for an answer. */
const PAUSE_MS = 25;
const BATCH_CHARACTERS = 1_000_000;
/** About how fast the engine splits a long statement. */
const CHARACTERS_PER_MS = 50_000;

const FILE_ERRORS: Record<string, string> = { ENOENT: 'No such file or directory', EACCES: 'Permission denied' };

export async function fileSource(path: string): Promise<Source> {
  const file = await open(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`${path}: ${FILE_ERRORS[error.code ?? ''] ?? error.message}`, { cause: error });
  });
  if (!(await file.stat()).isDirectory()) return streamSource(file.createReadStream(), path);
  await file.close();
  throw new InputError(`${path}: Is a directory`);
}

export function besideScript({ name }: Source, path: string): string {
  return name === undefined || isAbsolute(path) ? path : join(dirname(name), path);
}

export function textSource(text: string): Source {
  return streamSource(Readable.from([Buffer.from(text)]));
}

/** Hands over the lines that have arrived, a batch at a time, so that a program can also hold a conversation through a pipe. */
export function streamSource(stream: Readable, name?: string): Source {
  const chunks = stream[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const refuse = (cause: string): InputError => new InputError(`${name ?? 'the input'} ${cause}`);
  let next: Promise<IteratorResult<Buffer, undefined>> | undefined;
  let held = '';
  let holdsLine = false;
  let head = Buffer.alloc(0);
  let ended = false;

  function accept(bytes?: Buffer): void {
    if (bytes && head.length < 2) head = Buffer.concat([head, bytes.subarray(0, 2)]);
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw refuse(isUtf16(head) ? 'is UTF-16; save it as UTF-8' : 'is not UTF-8; save it in that encoding');
    }
    if (text.includes('\0')) throw refuse('holds a NUL character, so it is not UTF-8 text; save it in that encoding');
    holdsLine ||= text.includes('\n');
    held += text;
  }

  return {
    name,
    interactive: false,
    async read(_, unfinished) {
      // An unfinished statement is split anew after each read, so a long one must be read in ever longer pieces.
      const [enough, pause] = [Math.max(BATCH_CHARACTERS, unfinished), PAUSE_MS + unfinished / CHARACTERS_PER_MS];
      while (!ended && !(holdsLine && held.length >= enough)) {
        if (unfinished + held.length > LIMITS.statementCharacters) {
          throw refuse(
            `has a statement longer than the lab's limit of ${LIMITS.statementCharacters.toLocaleString('en')} characters`,
          );
        }
        next ??= chunks.next();
        const result = await (holdsLine ? Promise.race([next, sleep(pause)]) : next);
        if (!result) break;
        next = undefined;
        ended = result.done === true;
        accept(result.value);
      }
      const lines = held.slice(0, ended ? undefined : held.lastIndexOf('\n') + 1);
      [held, holdsLine] = [held.slice(lines.length), false];
      return lines === '' ? undefined : lines.replace(/\r\n?/g, '\n');
    },
  };
}

function isUtf16(head: Buffer): boolean {
  return /^(fffe|feff)/.test(head.toString('hex'));
}

/** `interrupt` answers whether Ctrl-C found something to stop. */
export function keyboardSource(interrupt: () => boolean): Source {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout, historySize: 500 });
  const typed: (string | typeof DISCARD)[] = [];
  let closed = false;
  let wake = (): void => undefined;
  keyboard.on('line', (line) => {
    typed.push(`${line}\n`);
    wake();
  });
  keyboard.on('close', () => {
    closed = true;
    wake();
  });
  keyboard.on('SIGINT', () => {
    typed.length = 0;
    if (interrupt()) return;
    keyboard.write(null, { ctrl: true, name: 'e' });
    keyboard.write(null, { ctrl: true, name: 'u' });
    process.stdout.write('^C\n');
    typed.push(DISCARD);
    wake();
  });
  return {
    interactive: true,
    async read(prompt) {
      if (typed.length === 0 && !closed) {
        keyboard.setPrompt(prompt);
        keyboard.prompt(true);
        await new Promise<void>((resolve) => (wake = resolve));
        keyboard.setPrompt('');
      }
      if (typed.length === 0) process.stdout.write('\n');
      return typed.shift();
    },
  };
}
