// The built host and a bare PGlite, each as a new process that can be asked for its memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { InputOf, Method, OutputOf } from '../../electron/host/api';
import type { Reply } from '../../electron/host/procedure';
import { BARE_DUMP } from './measure';

const MEMORY_PROBE = `data:text/javascript,process.on('message', () =>
  process.send({ now: process.memoryUsage.rss() / 2 ** 20, peak: process.resourceUsage().maxRSS / 2 ** 10 }))`;

const BARE_START = `
  import { readFileSync } from 'node:fs';
  import { PGlite } from '@electric-sql/pglite';
  const db = await PGlite.create({ loadDataDir: new Blob([readFileSync(process.argv[1])]) });
  console.log((await db.query('SELECT 1')).rows.length);`;

interface Launched {
  /** Milliseconds since the process was spawned. */
  age: () => number;
  /** Resident megabytes. */
  memory: () => Promise<{ now: number; peak: number }>;
  /** Ends it as a crash would. */
  kill: () => void;
}

export interface LaunchedLab extends Launched {
  call: <Name extends Method>(method: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;
}

/** Calls `work` once the process has printed something, and ends the process afterwards. */
async function withNode<Result>(
  args: string[],
  work: (launched: Launched, printed: string) => Promise<Result>,
): Promise<Result> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', MEMORY_PROBE, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const memory: Launched['memory'] = async () => {
    child.send('memory');
    return (await once(child, 'message'))[0] as { now: number; peak: number };
  };
  try {
    const printed = String(await once(child.stdout as Readable, 'data'));
    return await work({ age: () => performance.now() - started, memory, kill: () => child.kill('SIGKILL') }, printed);
  } finally {
    child.kill();
    await exited;
  }
}

export function withBare<Result>(work: (bare: Launched) => Promise<Result>): Promise<Result> {
  return withNode(['--input-type=module', '--eval', BARE_START, BARE_DUMP], work);
}

export async function withDataFolder<Result>(work: (data: string) => Promise<Result>): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'segment-lab-'));
  try {
    return await work(data);
  } finally {
    rmSync(data, { recursive: true });
  }
}

/** With no `data`, on a new data folder. */
export function withLab<Result>(work: (lab: LaunchedLab) => Promise<Result>, data?: string): Promise<Result> {
  if (data === undefined) return withDataFolder((folder) => withLab(work, folder));
  return withNode(['out/main/cli.js', 'serve', '--port', '0', '--data', data], (launched, printed) =>
    work({
      ...launched,
      async call<Name extends Method>(method: Name, input: InputOf<Name>) {
        const address = new URL(/http\S+/.exec(printed)?.[0] ?? '');
        const response = await fetch(new URL('/api', address), {
          method: 'POST',
          headers: {
            'Content-Type': 'application/json',
            Authorization: `Bearer ${address.searchParams.get('secret')}`,
          },
          body: JSON.stringify({ method, input }),
        });
        const reply = (await response.json()) as Reply<OutputOf<Name>>;
        if (!reply.ok) throw new Error(`${method} ${JSON.stringify(input)}: ${reply.error}`);
        return reply.value;
      },
    }),
  );
}
