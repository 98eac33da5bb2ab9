// npm start [-- --browser] [--port N]: the desktop window, or else the same lab in a browser.
import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

const DOWNLOAD_MS = 600_000;
/** An Electron that fails sooner than this never showed a window. */
const OPENING_MS = 20_000;
/** Electron's installer says "fetch failed" alike for an unknown host, a refused connection and a bad certificate. */
const PRINT_NETWORK_ERRORS = `
  import { subscribe } from 'node:diagnostics_channel';
  subscribe('undici:request:error', ({ error }) => console.error('Error:', error.message || error.code));`;

const require = createRequire(import.meta.url);
const args = process.argv.slice(2);
const forServe = args.filter((word) => word !== '--browser');
let interrupted = false;

async function run(program: string, words: string[], options: SpawnOptions): Promise<number> {
  const child = spawn(program, words, options);
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      interrupted = true;
      child.kill(signal);
    });
  }
  const [status] = (await once(child, 'exit').catch(() => [1])) as [number | null];
  return status ?? 1;
}

/** Returns why Electron is not there, if it is not. */
function download(): string | undefined {
  if (!existsSync('node_modules/electron/path.txt')) console.log('Downloading Electron, once...');
  const words = [
    '--import',
    `data:text/javascript,${encodeURIComponent(PRINT_NETWORK_ERRORS)}`,
    require.resolve('electron/install.js'),
  ];
  const { status, signal, error, stderr } = spawnSync(process.execPath, words, {
    timeout: DOWNLOAD_MS,
    encoding: 'utf8',
  });
  if (status === 0) return undefined;
  if (error) return signal ? `it took more than ${DOWNLOAD_MS / 60_000} minutes` : error.message;
  return /^\w*Error\b.*/m.exec(stderr)?.[0] ?? (stderr.trim() || `its installer ended with ${signal ?? status}`);
}

/** Resolves to why there is no window, or to nothing once the user has closed it. */
async function openWindow(): Promise<string | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY, ELECTRON_OVERRIDE_DIST_PATH } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display for a window';
  if (!ELECTRON_OVERRIDE_DIST_PATH) {
    const failure = download();
    if (failure) return `Electron could not be downloaded (${failure})`;
  }
  const started = performance.now();
  // Some editors' terminals set this variable, which would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const status = await run(require('electron') as string, ['.'], { env, stdio: 'ignore' });
  if (status === 0 || interrupted) return undefined;
  if (performance.now() - started < OPENING_MS) return 'Electron could not open a window ("npx electron ." shows why)';
  process.exitCode = status;
  return undefined;
}

// Every option belongs to the browser mode, so any of them chooses it.
const obstacle = args.length === 0 ? await openWindow() : undefined;
if (obstacle) console.log(`${obstacle}, so the lab is served to your browser instead.`);
if (obstacle || args.length > 0) {
  process.exitCode = await run(process.execPath, ['out/main/cli.js', 'serve', ...forServe], { stdio: 'inherit' });
}
