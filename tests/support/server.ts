// The built `segment-lab serve`, as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI, FIXTURE_COURSES } from './paths';

export async function serve({
  data,
  courses = FIXTURE_COURSES,
  port = 0,
  brief = false,
}: {
  data: string;
  courses?: string;
  port?: number;
  /** It will not live long enough to gain from V8's optimiser, which would take a third of its CPU time. */
  brief?: boolean;
}) {
  return startServing(process.execPath, [
    ...(brief ? ['--liftoff-only'] : []),
    CLI,
    'serve',
    '--port',
    `${port}`,
    '--data',
    data,
    '--courses',
    courses,
  ]);
}

/** Starts any command that prints the lab's address. */
export async function startServing(program: string, args: string[], options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const exited = once(child, 'exit');
  const printed: string[] = [];
  for await (const line of createInterface(child.stdout)) {
    printed.push(line);
    const address = /http:\/\/127\.0\.0\.1:\d+\/\S*/.exec(line)?.[0];
    if (!address) continue;
    const url = new URL('/', address).href;
    const secret = new URL(address).searchParams.get('secret');
    return {
      /** As printed. `url` is the same without the secret. */
      address,
      url,
      secret,
      printed,
      pid: child.pid,
      call: (method: string, input: object = {}) => callApi(url, secret, method, input),
      async stop(signal: NodeJS.Signals = 'SIGTERM') {
        child.kill(signal);
        return (await exited)[0];
      },
    };
  }
  throw new Error(`The server ended without an address. Has "npm run build" run?\n${printed.join('\n')}`);
}

async function callApi(url: string, secret: string | null, method: string, input: object) {
  const response = await fetch(`${url}api`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${secret}` },
    body: JSON.stringify({ method, input }),
  });
  const reply = await response.json();
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
