// The loop that psql and SQL*Plus share: read, split, run one statement, print.
import { constants } from 'node:os';
import { LIMITS } from '../../../engine/core/limits';
import type { Statement } from '../../../engine/core/session';
import type { RanStatement } from '../../../engine/runtime/run';
import type { Workspace } from '../../../engine/runtime/workspace';
import { DISCARD, fileSource, InputError, keyboardSource, streamSource, type Source } from './source';

const INCLUDE_DEPTH = 20;
const PROMPT = /^[^;]*[>#]\s*$/;
const INTERRUPTED_STATUS = 130;
/** A second Ctrl-C within this time ends a script. */
const DOUBLE_INTERRUPT_MS = 1000;

/** An exit status if a script ends here, or undefined if it goes on. */
export type Ending = number | undefined;

export interface Place {
  source: Source;
  line: number;
}

/** How one client differs from the other. Results are already formatted by the session. */
export interface Client {
  /** `unfinished` is the statement so far, or empty. */
  prompt(unfinished: string): string;
  /** Sees a script's lines before they run. `unfinished` is the text since the last statement. */
  echo?(lines: string, unfinished: string, source: Source): Promise<void>;
  /** Prints a result, and does what it asks for. `include` runs a script to its end. */
  handle(ran: RanStatement, place: Place, include: (path: string) => Promise<Ending>): Promise<Ending>;
}

export class Terminal {
  private readonly started: Promise<unknown>;
  private running?: AbortController;
  private interruptedAt = -Infinity;
  private keyboard?: Source;

  constructor(
    readonly workspace: Workspace,
    private readonly client: Client,
  ) {
    // Dying of a signal would leave the database's folder behind.
    for (const signal of ['SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    process.on('SIGINT', () => {
      const again = performance.now() - this.interruptedAt < DOUBLE_INTERRUPT_MS;
      if (again || !this.interrupt()) process.exit(INTERRUPTED_STATUS);
    });
    // The engine starts while the user types. If it cannot, the first statement says so.
    this.started = workspace.split('').catch(() => undefined);
  }

  standardInput(name?: string): Source {
    if (!process.stdin.isTTY) return streamSource(process.stdin, name);
    return (this.keyboard ??= keyboardSource(() => this.interrupt()));
  }

  /** Runs a source until it, or one of its statements, ends the script. */
  async play(source: Source, depth = 0): Promise<Ending> {
    let text = '';
    let unfinished = '';
    // Offsets in `text`: where the last statement ended, and how far lines have been echoed.
    let [line, done, echoed] = [1, 0, 0];
    const echoThrough = async (offset: number): Promise<void> => {
      if (offset <= echoed) return;
      const end = text.indexOf('\n', offset - 1) + 1 || text.length;
      await this.client.echo?.(text.slice(echoed, end), text.slice(done, echoed), source);
      echoed = end;
    };
    for (;;) {
      const lines = await source.read(source.interactive ? this.client.prompt(unfinished) : '', unfinished.length);
      if (lines === DISCARD) {
        [text, unfinished, echoed] = ['', '', 0];
        continue;
      }
      text += lines ?? '';
      const statements = text.trim() === '' ? [] : await this.split(text);
      for (const statement of statements.filter(
        ({ end, complete }) => end > done && (complete || lines === undefined),
      )) {
        await echoThrough(statement.end);
        line += countLines(text.slice(done, statement.end));
        done = statement.end;
        const place = { source, line: text[done - 1] === '\n' ? line - 1 : line };
        const status = await this.execute(statement, place, depth);
        if (status !== undefined) return status;
      }
      await echoThrough(text.length);
      if (lines === undefined) return undefined;
      const last = statements.at(-1);
      unfinished = last && !last.complete ? text.slice(last.start) : '';
      // A transcript is known by its prompts, so the last one stays: without it, old output would be run.
      const kept = (source.interactive ? undefined : lastPromptedLine(text, statements, done)) ?? done;
      [text, echoed, done] = [text.slice(kept), echoed - kept, done - kept];
    }
  }

  async split(text: string): Promise<Statement[]> {
    await this.started;
    return this.workspace.split(text);
  }

  /** `unsaid` is a message to leave out. */
  async execute(statement: Statement, place: Place, depth = 0, unsaid?: string): Promise<Ending> {
    const { signal } = (this.running = new AbortController());
    const result = await this.workspace.execute(statement.text, { signal, rowLimit: LIMITS.rowsPrinted });
    this.running = undefined;
    result.output = result.output.filter(({ text }) => text !== unsaid);
    return this.client.handle({ ...statement, ...result }, place, async (path) => {
      if (depth === INCLUDE_DEPTH) throw new InputError(`scripts may be nested up to ${INCLUDE_DEPTH} deep`);
      return this.play(await fileSource(path), depth + 1);
    });
  }

  private interrupt(): boolean {
    this.interruptedAt = performance.now();
    this.running?.abort();
    return this.running !== undefined;
  }
}

function lastPromptedLine(text: string, statements: Statement[], done: number): number | undefined {
  const lineStart = ({ start }: Statement): number => text.lastIndexOf('\n', start) + 1;
  const prompted = statements.findLast(
    (statement) => statement.end <= done && PROMPT.test(text.slice(lineStart(statement), statement.start)),
  );
  return prompted && lineStart(prompted);
}

function countLines(text: string): number {
  return text.split('\n').length - 1;
}
