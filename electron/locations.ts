// Where the built app finds its own files and the user's. Every bundle lies in out/main.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { EngineFiles } from './host/worker-engine';

const root = resolve(import.meta.dirname, '../..');
// A worker and PGlite need real files, so the packager leaves these beside the archive.
const unpacked = root.replace(/app\.asar$/, 'app.asar.unpacked');

export const rendererFolder = join(root, 'out/renderer');
export const preloadFile = join(root, 'out/preload/index.cjs');
export const builtInCourses = join(unpacked, 'lessons/courses');
export const engineFiles: EngineFiles = {
  worker: join(unpacked, 'out/main/engine.js'),
  image: join(unpacked, 'out/database/empty.tar'),
};

/** The desktop app and the browser mode share it. */
export function userDataFolder(): string {
  const { SEGMENT_LAB_DATA, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (SEGMENT_LAB_DATA) return resolve(SEGMENT_LAB_DATA);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData/Roaming'), 'Segment Lab');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Segment Lab');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'segment-lab');
}
