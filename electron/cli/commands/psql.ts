import { parseArgs } from 'node:util';
import { LIMITS } from '../../../engine/core/limits';
import type { Statement } from '../../../engine/core/session';
import { integerOption, newWorkspace, type Command } from '../command';
import { print } from '../print';
import { PsqlClient } from '../terminal/psql-client';
import { fileSource, InputError, textSource } from '../terminal/source';
import { Terminal } from '../terminal/terminal';

const OPTIONS = {
  segments: { type: 'string', default: '3' },
  command: { type: 'string', short: 'c' },
  file: { type: 'string', short: 'f' },
  'echo-all': { type: 'boolean', short: 'a' },
  'echo-queries': { type: 'boolean', short: 'e' },
  quiet: { type: 'boolean', short: 'q' },
  'no-align': { type: 'boolean', short: 'A' },
  'tuples-only': { type: 'boolean', short: 't' },
  expanded: { type: 'boolean', short: 'x' },
  'field-separator': { type: 'string', short: 'F' },
  pset: { type: 'string', short: 'P' },
  set: { type: 'string', short: 'v' },
  variable: { type: 'string' },
  'no-psqlrc': { type: 'boolean', short: 'X' },
  dbname: { type: 'string', short: 'd' },
  username: { type: 'string', short: 'U' },
} as const;

const BEGINS = /^\s*(begin|start)\b/i;
const ALREADY_OPEN = 'WARNING:  there is already a transaction in progress\n';

interface Settings {
  variables: Record<string, string>;
  print: Record<string, string>;
  actions: { kind: 'command' | 'file'; value: string }[];
}

export const command: Command = {
  summary: 'A psql prompt on a fresh model of Greenplum 6',
  help: `
Usage: segment-lab psql [OPTION]...

Runs SQL on a fresh model of Greenplum 6, from a prompt or from standard input. Nothing is kept afterwards.

  --segments N                 segments in the cluster, 1 to ${LIMITS.segments} (default: 3)
  -c, --command=COMMAND        run a command; -c and -f may be repeated, and run in order
  -f, --file=FILE              run a file; "-" is standard input
  -a, --echo-all               print each line of input
  -e, --echo-queries           print each statement as it is sent
  -q, --quiet                  print no command tags
  -A, --no-align               unaligned output
  -t, --tuples-only            rows only
  -x, --expanded               one line per column
  -F, --field-separator=TEXT   the separator of unaligned output (default: |)
  -P, --pset=NAME[=VALUE]      set a print option, as \\pset does
  -v, --set=NAME=VALUE         set a variable, such as ON_ERROR_STOP=1
  -X, -d NAME, -U NAME         accepted and ignored

Exit status: 0; 1 if the last -c failed or a file could not be read; 3 if ON_ERROR_STOP ended a script.`,

  async run(args) {
    const { values, tokens } = parseArgs({ args, options: OPTIONS, tokens: true, allowPositionals: true });
    const segments = integerOption('--segments', values.segments, 1, LIMITS.segments);
    const settings: Settings = { variables: {}, print: {}, actions: [] };
    for (const token of tokens) if (token.kind === 'option') apply(settings, token.name, token.value ?? '');

    const client = new PsqlClient({ ...settings.variables });
    const { ECHO, ...others } = settings.variables;
    // Echoing lines is the terminal's job: the session sees only statements.
    const variables = ECHO === 'all' ? others : settings.variables;
    const options = { engine: 'greenplum', segments, variables, print: settings.print } as const;
    const terminal = new Terminal(newWorkspace(options), client);
    if (settings.actions.length > 0) return runActions(terminal, client, settings.actions);
    if (process.stdin.isTTY && !values.quiet) {
      await print(`Segment Lab: a model of Greenplum 6 with ${segments} segments. Nothing is kept after you quit.\n`);
      await print('Type \\? for help, \\q to quit.\n\n');
    }
    return (await terminal.play(terminal.standardInput())) ?? 0;
  },
};

function apply({ variables, print, actions }: Settings, option: string, value: string): void {
  const [name = '', assigned] = value.split(/=(.*)/s);
  if (option === 'command' || option === 'file') actions.push({ kind: option, value });
  else if (option === 'echo-all') variables.ECHO = 'all';
  else if (option === 'echo-queries') variables.ECHO = 'queries';
  else if (option === 'quiet') variables.QUIET = 'on';
  else if (option === 'no-align') print.format = 'unaligned';
  else if (option === 'tuples-only') print.tuples_only = 'on';
  else if (option === 'expanded') print.expanded = 'on';
  else if (option === 'field-separator') print.fieldsep = value;
  else if (option === 'pset') print[name] = assigned ?? (name === 'footer' ? 'off' : 'on');
  else if (option === 'set' || option === 'variable') {
    if (assigned === undefined) delete variables[name];
    else variables[name] = assigned;
  }
}

/** As in psql, the status is that of the last action. */
async function runActions(terminal: Terminal, client: PsqlClient, actions: Settings['actions']): Promise<number> {
  let status = 0;
  for (const { kind, value } of actions) {
    status = await (kind === 'command' ? runCommand(terminal, client, value) : runFile(terminal, value));
    if (status !== 0 && client.stopsOnError) break;
  }
  return status;
}

async function runFile(terminal: Terminal, path: string): Promise<number> {
  try {
    return (await terminal.play(path === '-' ? terminal.standardInput('<stdin>') : await fileSource(path))) ?? 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await print(`psql: error: ${error.message}\n`, 'stderr');
    return 1;
  }
}

/** psql echoes a -c string whole, where the session would echo each of its statements. */
async function runCommand(terminal: Terminal, client: PsqlClient, text: string): Promise<number> {
  await client.echo(text, '', textSource(text));
  const statements = await terminal.split(text);
  if (!client.echoesQueries || text.startsWith('\\')) return runRequest(terminal, client, statements);
  await print(`${text}\n`);
  await terminal.workspace.execute('\\set ECHO none');
  const status = await runRequest(terminal, client, statements);
  await terminal.workspace.execute('\\set ECHO queries');
  return status;
}

/** psql sends a -c string as one request: it ends at the first error, which undoes all since the last COMMIT. */
async function runRequest(terminal: Terminal, client: PsqlClient, statements: Statement[]): Promise<number> {
  const source = textSource('');
  const { workspace } = terminal;
  /** Whether the open transaction is the request's own, and not one that the user began. */
  let implicit = false;
  let status: number | undefined;
  for (const statement of statements) {
    const begins: boolean = implicit && BEGINS.test(statement.text);
    if (statements.length > 1 && workspace.status.transaction === 'idle' && !BEGINS.test(statement.text)) {
      implicit = !(await workspace.execute('BEGIN')).error;
    }
    // As in PostgreSQL, a BEGIN takes over the request's transaction, with no warning that one is open.
    status = await terminal.execute(statement, { source, line: 1 }, 0, begins ? ALREADY_OPEN : undefined);
    implicit &&= !begins && workspace.status.transaction !== 'idle';
    if (client.failed || status !== undefined) break;
  }
  if (implicit && client.failed) await workspace.execute('ROLLBACK');
  else if (implicit) {
    const { error, output } = await workspace.execute('COMMIT');
    if (error) return print(output.map((chunk) => chunk.text).join(''), 'stderr').then(() => 1);
  }
  return client.failed ? 1 : (status ?? 0);
}
