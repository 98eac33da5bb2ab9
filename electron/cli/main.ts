#!/usr/bin/env node
import { basename } from 'node:path';
import { version } from '../../package.json';
import { UsageError, type Command } from './command';
import { exitWhenOutputFails, print } from './print';

const files = import.meta.glob<Command>(['./commands/*.ts', '!**/*.test.ts'], { import: 'command' });
const commands = new Map(Object.entries(files).map(([file, load]) => [basename(file, '.ts'), load]));

async function overview(): Promise<string> {
  const lines = [...commands].map(async ([name, load]) => `  ${name.padEnd(9)}${(await load()).summary}`);
  return `Segment Lab ${version}: a training lab with models of Greenplum 6 and Oracle 11.2.0.1.

Usage: segment-lab COMMAND [OPTION]...

${(await Promise.all(lines)).join('\n')}

"segment-lab COMMAND --help" lists a command's options.`;
}

async function answer(text: string): Promise<number> {
  await print(`${text.trim()}\n`);
  return 0;
}

async function main([name = '--help', ...args]: string[]): Promise<number> {
  if (['--help', '-h', 'help'].includes(name)) return answer(await overview());
  if (['--version', '-V'].includes(name)) return answer(version);
  const command = await commands.get(name)?.();
  try {
    if (!command) throw new UsageError(`there is no command "${name}"`);
    return await (args.includes('--help') ? answer(command.help) : command.run(args));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const who = command ? `segment-lab ${name}` : 'segment-lab';
    const misused = error instanceof UsageError || String(code).startsWith('ERR_PARSE_ARGS');
    await print(`${who}: ${message}\n${misused ? `Try "${who} --help".\n` : ''}`, 'stderr');
    return 1;
  }
}

exitWhenOutputFails();
const status = await main(process.argv.slice(2));
await Promise.all([print(''), print('', 'stderr')]);
// An engine's thread would keep the process alive.
process.exit(status);
