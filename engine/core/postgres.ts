// Starts PGlite, in memory or on a folder.
import { existsSync, fsyncSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type Extension, type PGliteOptions } from '@electric-sql/pglite';
import { newCancelLine, type CancelLine } from './cancellation';
import { NewerDatabase } from './errors';
import { adaptLibraries, compileForSharedMemory, newSharedMemory } from './shared-memory';

/** A data directory opens only in the version that made it, so a PGlite that changes these needs a migration. */
export const DATA_DIRECTORY = { postgres: 19, catalog: 202610061 };

// Without these, WAL piles up with every load.
const SETTINGS = [
  'wal_level=minimal',
  'max_wal_senders=0',
  'wal_recycle=off',
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  'shared_buffers=32MB',
  // Dropping a partitioned table locks about a dozen objects for each partition.
  'max_locks_per_transaction=512',
];
const SURVIVE_POWER_CUTS = ['fsync=on', 'wal_sync_method=fsync'];
const OTHERS = 0o077;

export interface Disk {
  /** The data directory, whose parent must exist. */
  folder: string;
  /** Whether a commit waits for the disk. Without that it still outlives the process. */
  flush: boolean;
}

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, 'PG_VERSION'));
}

/** `image` fills a new data directory. With neither it nor `disk`, initdb runs and no query can be cancelled. */
export async function startPostgres(image?: Blob, disk?: Disk): Promise<{ pglite: PGlite; line: CancelLine }> {
  const settings = [...SETTINGS, ...(disk?.flush ? SURVIVE_POWER_CUTS : [])];
  const startParams = [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ['-c', setting])];
  if (!image && !disk) return { pglite: await PGlite.create({ startParams }), line: newCancelLine([]) };
  if (disk && !image) prepareToReopen(disk.folder);

  const wasmMemory = newSharedMemory();
  const lab: Extension = {
    name: 'lab',
    setup: (_, options: { preRun: unknown[] }) =>
      Promise.resolve({
        emscriptenOpts: { ...options, wasmMemory, preRun: [...options.preRun, enableFsync, keepPrivate] },
      }),
  };
  const options: PGliteOptions = { startParams, loadDataDir: image, extensions: { lab } };
  if (disk) options.fs = new (await import('@electric-sql/pglite/nodefs')).NodeFS(disk.folder);
  const pglite = await PGlite.create({ ...options, pgliteWasmModule: await compileForSharedMemory() });
  adaptLibraries(pglite.Module);

  const addresses = pglite.Module as unknown as Record<
    '_QueryCancelPending' | '_InterruptPending' | '_MyLatch',
    number
  >;
  const word = (address = 0): Int32Array => new Int32Array(wasmMemory.buffer, address, 1);
  const flags = [addresses._QueryCancelPending, addresses._InterruptPending, word(addresses._MyLatch)[0]].map(word);
  return { pglite, line: newCancelLine(flags) };
}

function prepareToReopen(folder: string): void {
  const version = Number(readFileSync(join(folder, 'PG_VERSION'), 'utf8'));
  if (version > DATA_DIRECTORY.postgres) throw new NewerDatabase();
  // What ALTER SYSTEM wrote could keep PostgreSQL from ever starting.
  rmSync(join(folder, 'postgresql.auto.conf'), { force: true });
}

interface HostFiles {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    tryFSOperation(work: () => void): void;
    node_ops: {
      mknod: (parent: unknown, name: string, mode: number, device: number) => unknown;
      setattr: (node: unknown, attributes: { mode?: number }) => void;
    };
    stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
  };
}

/** Emscripten answers fsync on a host file with success, and does nothing. */
function enableFsync({ FS, NODEFS }: HostFiles): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot flush a folder.
    if (process.platform !== 'win32' || !FS.isDir(node.mode)) NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

/** Emscripten does not apply PostgreSQL's umask. */
function keepPrivate({ NODEFS: { node_ops: operations } }: HostFiles): void {
  const { mknod, setattr } = operations;
  operations.setattr = (node, given) => setattr(node, { ...given, mode: given.mode && given.mode & ~OTHERS });
  operations.mknod = (parent, name, mode, device) => mknod(parent, name, mode & ~OTHERS, device);
}
