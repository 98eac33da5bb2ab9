import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { CLI } from './paths';

/** Talks to the built `segment-lab` through pipes, or through the pseudo-terminal of util-linux's `script`. */
export function converse(args: string[], { terminal = false } = {}) {
  const command = [process.execPath, CLI, ...args].map((word) => `'${word}'`).join(' ');
  const child = terminal
    ? spawn('script', ['-qefc', `exec ${command}`, '/dev/null'])
    : spawn('sh', ['-c', `exec ${command} 2>&1`]);
  const closed = once(child, 'close');
  onTestFinished(() => void child.kill('SIGKILL'));
  let unread = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (unread += stripVTControlCharacters(text)));
  return {
    child,
    type: (text: string) => child.stdin.write(text),
    /** Waits for the text, and returns what was printed before it. */
    async see(text: string) {
      await expect.poll(() => unread, { timeout: 120_000 }).toContain(text);
      const before = unread.slice(0, unread.indexOf(text));
      unread = unread.slice(before.length + text.length);
      return before;
    },
    status: async () => (await closed)[0],
  };
}
