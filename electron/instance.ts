// One window for each data folder. Chromium keeps the lock for that in its profile folder.
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { PRIVATE_FOLDER, secureDataFolder } from './host/storage/privacy';

/**
 * Chooses the profile folder, and returns false if another instance runs and has been sent `message`.
 * The window opens even where no lock can be made: stored files have locks of their own.
 */
export function claimInstance(dataFolder: string, message: Record<string, unknown>): boolean {
  secureDataFolder(dataFolder);
  const name = createHash('sha256').update(dataFolder).digest('hex').slice(0, 16);
  // The data folder may be read-only, or on a FAT stick, which cannot hold the link that is the lock.
  for (const profile of [join(dataFolder, 'window'), join(app.getPath('appData'), 'segment-lab-windows', name)]) {
    if (!makeWritable(profile)) continue;
    app.setPath('userData', profile);
    if (app.requestSingleInstanceLock(message)) return true;
    if (isLockedByAnother(profile)) return false;
  }
  app.setPath('userData', mkdtempSync(join(tmpdir(), 'segment-lab-')));
  return true;
}

function makeWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Electron gives the same answer for a lock that is taken and for one that cannot be made. */
function isLockedByAnother(profile: string): boolean {
  if (process.platform === 'win32') return existsSync(join(profile, 'lockfile'));
  try {
    // The link reads HOST-PID. An attempt that failed halfway leaves our own.
    return !readlinkSync(join(profile, 'SingletonLock')).endsWith(`-${process.pid}`);
  } catch {
    return false;
  }
}
