// A real PostgreSQL server for one test file: its own folder, its own loopback port, TLS and a password.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
const folders = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
];
const bin = folders.find((folder) => ['initdb', 'postgres', 'psql'].every((name) => existsSync(join(folder, name))));

/** For `skipIf`. Under CI nothing is skipped, and `startPostgres` fails instead. */
export function postgresIsMissing() {
  const missing = !bin && !process.env.CI;
  if (missing) console.warn('Skipped: these tests start a PostgreSQL server, and initdb was not found.');
  return missing;
}

/** Needs quoting in a URL, and is easy to search for. */
export const PASSWORD = 'pa55-w@rd/Zq7';

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

export async function startPostgres({ tls = true } = {}) {
  if (!bin) throw new Error('PostgreSQL is not installed: initdb is neither in /usr/lib/postgresql nor on PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'segment-lab-postgres-'));
  const file = (name: string) => join(folder, name);
  // PostgreSQL refuses to run as root.
  const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const owner = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  const asOwner = { ...owner, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  writeFileSync(file('password'), PASSWORD);
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, args: string) => execFileSync(program, args.split(' '), { ...asOwner, stdio: 'pipe' });
  run(join(bin, 'initdb'), '-D data -U learner -A scram-sha-256 --pwfile password -E UTF8 --no-sync');
  // The certificate names the address but not `localhost`, so that a test can get the name wrong.
  const subject = '-subj /CN=test-server -addext subjectAltName=IP:127.0.0.1';
  run('openssl', `req -x509 -newkey rsa:2048 -nodes -days 2 ${subject} -keyout data/server.key -out data/server.crt`);
  chmodSync(file('data/server.key'), 0o600);

  const port = await freePort();
  const settings = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', ssl: tls, fsync: false };
  const args = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const server = spawn(join(bin, 'postgres'), ['-D', 'data', ...args], {
    ...asOwner,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (chunk) => (log += chunk).includes('ready to accept connections') && resolve(undefined));
    void exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  const env = {
    PGHOST: '127.0.0.1',
    PGPORT: `${port}`,
    PGUSER: 'learner',
    PGDATABASE: 'postgres',
    PGPASSWORD: PASSWORD,
  };
  function psql(psqlArgs: string[], input = '') {
    const options = { input, env: { ...asOwner.env, ...env, PGCLIENTENCODING: 'UTF8' }, encoding: 'utf8' as const };
    return spawnSync(join(bin!, 'psql'), ['-X', ...psqlArgs], { ...options, maxBuffer: 2 ** 28 });
  }
  return {
    port,
    env,
    url: `postgresql://learner:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/postgres`,
    certificateFile: file('data/server.crt'),
    psql,
    /** Runs SQL in a session of its own, and gives the bare result. */
    ask(sql: string) {
      const { stdout, stderr, status } = psql(['-Atq', '-v', 'ON_ERROR_STOP=1'], sql);
      if (status !== 0) throw new Error(stderr);
      return stdout.trim();
    },
    /** An immediate shutdown: every session dies where it stands. */
    async stop() {
      server.kill('SIGQUIT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
