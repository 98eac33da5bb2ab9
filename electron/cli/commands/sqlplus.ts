import { extname } from 'node:path';
import { ALL_BUGS, isBug, type OracleBug } from '../../../engine/trace/oracle-bugs';
import type { StatementResult } from '../../../engine/core/session';
import { newWorkspace, UsageError, type Command } from '../command';
import { print } from '../print';
import { besideScript, InputError, textSource } from '../terminal/source';
import { Terminal, type Client } from '../terminal/terminal';

const REFUSED_STATUS = 1;
const PRIVILEGED_LOGON = /^sys(tem)?($|[/@ ])|\bsys(dba|oper)$/i;
const NO_PRIVILEGED_LOGON =
  'a logon as SYS or SYSTEM, whose segments are never deferred, is not supported in the lab; leave the logon out';

export const command: Command = {
  summary: 'A SQL*Plus prompt on a fresh model of Oracle 11.2.0.1',
  help: `
Usage: segment-lab sqlplus [OPTION]... [LOGON] [@FILE]

Runs FILE, then standard input or a prompt, on a fresh model of Oracle 11.2.0.1. Nothing is kept afterwards.
A LOGON such as scott/tiger is accepted and ignored. SYS and SYSTEM are refused.

  -S            silent: no banner and no prompts
  --bugs LIST   the bugs that are on: "all" (default), "none", or numbers from ${ALL_BUGS.join(',')}

Exit status: 0; what EXIT or WHENEVER SQLERROR EXIT names; 1 if the lab refused a file.`,

  async run(args) {
    const { silent, bugs, script } = parseArguments(args);
    if (!silent) {
      await print('\nSegment Lab: a model of Oracle Database 11.2.0.1, not the real product.\n');
      await print(`Bugs switched on: ${bugs.join(', ') || 'none'}. Nothing is kept after you quit.\n\n`);
    }
    const terminal = new Terminal(newWorkspace({ engine: 'oracle', bugs }), sqlplusClient(silent));
    const status = script === undefined ? undefined : await terminal.play(textSource(`${script}\n`));
    return status ?? (await terminal.play(terminal.standardInput())) ?? 0;
  },
};

/** SQL*Plus' options are words in either case behind one hyphen, which `parseArgs` cannot read. */
function parseArguments(args: string[]): { silent: boolean; bugs: OracleBug[]; script?: string } {
  const words = args.flatMap((word) => (word.startsWith('--bugs=') ? word.split('=') : [word]));
  const parsed = { silent: false, bugs: ALL_BUGS };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word.startsWith('@')) {
      const quoted = [word.slice(1), ...words].map((part) => (/\s/.test(part) ? `"${part}"` : part));
      return { ...parsed, script: `@${quoted.join(' ')}` };
    }
    if (/^-s(ilent)?$/i.test(word)) parsed.silent = true;
    else if (word === '--bugs') parsed.bugs = parseBugs(words.shift() ?? '');
    else if (PRIVILEGED_LOGON.test(word)) throw new UsageError(NO_PRIVILEGED_LOGON);
    else if (word.startsWith('-') && !/^-l(ogon)?$/i.test(word)) throw new UsageError(`unknown option "${word}"`);
  }
  return parsed;
}

function parseBugs(list: string): OracleBug[] {
  if (list === 'all') return ALL_BUGS;
  if (list === 'none') return [];
  const named = list.split(',').map((number) => number.trim());
  if (named.every(isBug)) return ALL_BUGS.filter((bug) => named.includes(bug));
  throw new UsageError(`--bugs takes "all", "none", or numbers from ${ALL_BUGS.join(',')}, not "${list}"`);
}

function promptFor(line: number): string {
  return line <= 1 ? 'SQL> ' : `${String(line).padStart(3)}  `;
}

function sqlplusClient(silent: boolean): Client {
  let shown: StatementResult['scriptsShow'];
  /** Lines of the current statement that a file has given so far. */
  let read = 0;
  return {
    prompt: (unfinished) => (silent ? '' : promptFor(unfinished.split('\n').length)),
    async echo(lines, _, source) {
      if (silent || source.name === undefined || shown !== 'commands') return;
      for (const line of lines.replace(/\r?\n$/, '').split(/\r?\n/)) {
        if (read > 0 || !/^\s*(--|$)/.test(line)) read++;
        await print(`${promptFor(read)}${line}\n`);
      }
    },
    async handle({ text, output, control, scriptsShow }, { source }, include) {
      [shown, read] = [scriptsShow, 0];
      if (source.name === undefined || shown !== 'nothing')
        for (const { stream, text } of output) await print(text, stream);
      if (!control || 'exit' in control) return control?.exit;
      const name = extname(control.include) === '' ? `${control.include}.sql` : control.include;
      return include(text.trimStart().startsWith('@@') ? besideScript(source, name) : name).catch(
        async (error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          await print(error.cause ? `SP2-0310: unable to open file "${name}"\n` : `LAB ERROR:  ${error.message}\n`);
          // SQL*Plus goes on after a missing file. A file that only the lab refuses must not pass for one that ran.
          return error.cause || source.interactive ? undefined : REFUSED_STATUS;
        },
      );
    },
  };
}
