// Gives PGlite a memory that other threads can write to, which is how a running query is cancelled.
// A WebAssembly module says whether its memory is shared, so that one declaration is rewritten as the module loads.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** PGlite's own sizes, in pages of 64 kB. */
const PAGES = { initial: 2048, maximum: 32768 };
const LIBRARIES = '/pglite/lib/postgresql';

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
const MEMORY_IMPORT = Buffer.from('\x03env\x06memory\x02', 'latin1');
const HAS_MAXIMUM = 1;
const IS_SHARED = 2;

interface Files {
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  writeFile(path: string, content: Uint8Array): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

export function newSharedMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ ...PAGES, shared: true });
}

export function compileForSharedMemory(): Promise<WebAssembly.Module> {
  const folder = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  return (compiled ??= readFile(join(folder, 'pglite.wasm')).then((bytes) => WebAssembly.compile(sharing(bytes))));
}

/** Takes over another thread's module, with all that V8 has optimised in it since. */
export function reuseCompiled(module: WebAssembly.Module): void {
  compiled = Promise.resolve(module);
}

/** PL/pgSQL and the other libraries import the same memory when they are first used. */
export function adaptLibraries({ FS }: { FS: Files }): void {
  for (const name of FS.readdir(LIBRARIES).filter((file) => file.endsWith('.so'))) {
    const path = `${LIBRARIES}/${name}`;
    FS.writeFile(path, sharing(Buffer.from(FS.readFile(path))));
  }
}

function sharing(module: Buffer): Uint8Array<ArrayBuffer> {
  let section = HEADER_BYTES;
  let [size, body] = readNumber(module, section + 1);
  while (module.readUInt8(section) !== IMPORT_SECTION) {
    section = body + size;
    [size, body] = readNumber(module, section + 1);
  }
  const flags = module.indexOf(MEMORY_IMPORT, body) + MEMORY_IMPORT.length;
  const [minimum, afterMinimum] = readNumber(module, flags + 1);
  const rest = module.readUInt8(flags) & HAS_MAXIMUM ? readNumber(module, afterMinimum)[1] : afterMinimum;
  const imports = Buffer.concat([
    module.subarray(body, flags),
    ...[HAS_MAXIMUM | IS_SHARED, minimum, PAGES.maximum].map(writeNumber),
    module.subarray(rest, body + size),
  ]);
  return Buffer.concat([
    module.subarray(0, section + 1),
    writeNumber(imports.length),
    imports,
    module.subarray(body + size),
  ]);
}

/** LEB128: seven bits a byte, lowest first. */
function readNumber(bytes: Buffer, at: number): [value: number, next: number] {
  const byte = bytes.readUInt8(at);
  if (byte < 128) return [byte, at + 1];
  const [higher, next] = readNumber(bytes, at + 1);
  return [higher * 128 + (byte & 127), next];
}

function writeNumber(value: number): Buffer {
  return value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), writeNumber(value >> 7)]);
}
