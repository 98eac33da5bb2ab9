// The options of WITH and of gp_default_storage_options: which go together, and what they come to.
import { SqlError } from '../../core/errors';
import { parseBoolean } from '../psql/client-state';
import type { Options } from './declarations';
import type { Encoding } from './storage';

export interface StorageChoice {
  appendOnly: boolean;
  byColumns: boolean;
  /** Absent if none was named, which is not quite `none`: a level then means zlib. */
  compression?: Encoding['compression'];
  level: number;
  blockSize: number;
  checksum: boolean;
}

export const BUILT_IN: StorageChoice = {
  appendOnly: false,
  byColumns: false,
  level: 0,
  blockSize: 32_768,
  checksum: true,
};
export const STORAGE_OPTIONS = ['appendonly', 'blocksize', 'compresstype', 'compresslevel', 'checksum', 'orientation'];

const HIGHEST_LEVELS = { none: 19, zlib: 9, zstd: 19, rle_type: 4 };
const BLOCK_UNIT = 8192;
const forAppendOnly = (use: string): string =>
  `only valid for Append Only relations, create an AO relation to use ${use}.`;
const HEAP_HINTS: Options = {
  blocksize: `"blocksize" is ${forAppendOnly('"blocksize"')}`,
  compresstype: `"compresstype" is ${forAppendOnly('"compresstype"')}`,
  compresslevel: `Compression ${forAppendOnly('compression')}`,
  checksum:
    '"checksum" option only valid for Append Only relations, data checksum for heap relations are turned on at cluster creation.',
  orientation: `Table orientation ${forAppendOnly('table orientation')}`,
};

const invalid = (message: string, detail?: string): SqlError => new SqlError('22023', message, { detail });

function flag(options: Options, name: string): boolean | undefined {
  const text = options[name];
  const value = text === undefined ? undefined : parseBoolean(text);
  if (text !== undefined && value === undefined) throw invalid(`invalid value for boolean option "${name}": ${text}`);
  return value;
}

function integer(options: Options, name: string, least: number, most: number): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  if (!/^\s*[+-]?\d{1,10}\s*$/.test(text)) throw invalid(`invalid value for integer option "${name}": ${text}`);
  if (Number(text) >= least && Number(text) <= most) return Number(text);
  throw invalid(
    `value ${text} out of bounds for option "${name}"`,
    `Valid values are between "${least}" and "${most}".`,
  );
}

function compressionOf(text: string): Encoding['compression'] {
  const name = text.toLowerCase();
  if (Object.hasOwn(HIGHEST_LEVELS, name)) return name as Encoding['compression'];
  const hint = name === 'quicklz' ? 'Only the commercial Greenplum has QuickLZ. Use zstd in its place.' : undefined;
  throw new SqlError('42704', `unknown compresstype "${text}"`, { hint });
}

export function chooseStorage(options: Options, defaults: StorageChoice): StorageChoice {
  const appendOnly = flag(options, 'appendonly') ?? defaults.appendOnly;
  const checksum = flag(options, 'checksum') ?? defaults.checksum;
  const blockSize = integer(options, 'blocksize', BLOCK_UNIT, 256 * BLOCK_UNIT) ?? defaults.blockSize;
  const given = integer(options, 'compresslevel', 0, HIGHEST_LEVELS.zstd);
  if (!appendOnly) {
    const name = Object.keys(HEAP_HINTS).find((each) => each in options);
    if (name) throw new SqlError('0A000', `invalid option "${name}" for base relation`, { hint: HEAP_HINTS[name] });
    return BUILT_IN;
  }
  if (blockSize % BLOCK_UNIT !== 0)
    throw invalid('block size must be between 8KB and 2MB and be a multiple of 8KB', `Got block size ${blockSize}.`);

  const named = options.compresstype === undefined ? defaults.compression : compressionOf(options.compresstype);
  const compression = named ?? (given ? 'zlib' : undefined);
  const compresses = compression !== undefined && compression !== 'none';
  if (compresses && given === 0) throw invalid(`compresstype "${compression}" can't be used with compresslevel 0`);
  const level = (given ?? defaults.level) || Number(compresses);
  if (compresses && level > HIGHEST_LEVELS[compression]) {
    const range = `1 to ${HIGHEST_LEVELS[compression]}`;
    throw invalid(`compresslevel=${level} is out of range for ${compression} (should be in the range ${range})`);
  }
  const { orientation } = options;
  if (orientation !== undefined && !/^(row|column)$/i.test(orientation))
    throw invalid(`invalid parameter value for "orientation": "${orientation}"`);
  const byColumns = orientation === undefined ? defaults.byColumns : orientation.toLowerCase() === 'column';
  if (compression === 'rle_type' && !byColumns)
    throw invalid('rle_type cannot be used with Append Only relations row orientation');
  return { appendOnly, byColumns, compression, level, blockSize, checksum };
}

function spelled({ appendOnly, blockSize, compression, level, checksum, byColumns }: StorageChoice): Options {
  return {
    appendonly: String(appendOnly),
    blocksize: String(blockSize),
    compresstype: compression ?? 'none',
    compresslevel: String(level),
    checksum: String(checksum),
    orientation: byColumns ? 'column' : 'row',
  };
}

/** What pg_class.reloptions lists: the options that were given, and then those that the session's defaults changed. */
export function listedOptions(given: Options, choice: StorageChoice): Options {
  const [values, usual] = [spelled(choice), spelled(BUILT_IN)];
  const implied: Record<string, boolean> = {
    compresstype:
      choice.level === 0 || (choice.compression === 'zlib' && (choice.level > 1 || 'compresslevel' in given)),
    compresslevel: choice.level === 1,
  };
  const changed = STORAGE_OPTIONS.filter((name) => values[name] !== usual[name] && !implied[name]);
  return Object.fromEntries(
    [...Object.keys(given), ...changed].map((name) => [name, values[name] ?? given[name] ?? '']),
  );
}

/** The value of gp_default_storage_options. Its other options hold for append-optimized tables even if it chooses heaps. */
export function readDefaultStorage(setting: string): StorageChoice {
  const options: Options = {};
  for (const item of setting === '' ? [] : setting.toLowerCase().split(',')) {
    const [, written, value] = /^\s*([a-z]+)\s*=\s*(.*?)\s*$/s.exec(item) ?? [];
    if (!written || value === undefined) throw new SqlError('42601', `invalid storage option name in "${setting}"`);
    const name = written.replace('appendoptimized', 'appendonly');
    if (!/^[a-z\d]\w*$/.test(value)) throw invalid(`invalid value for option "${written}"`);
    if (!STORAGE_OPTIONS.includes(name)) throw invalid(`invalid storage option "${name}"`);
    const misread = (kind: string): SqlError =>
      invalid(`invalid ${kind}value "${value}" for storage option "${written}"`);
    if (/^(appendonly|checksum)$/.test(name) && parseBoolean(value) === undefined) throw misread('bool ');
    if (/^(blocksize|compresslevel)$/.test(name) && !/^\d+$/.test(value)) throw misread('integer ');
    if (name === 'orientation' && !/^(row|column)$/.test(value)) throw misread('');
    if (name in options) throw invalid(`parameter "${name}" specified more than once`);
    options[name] = value;
  }
  const choice = chooseStorage({ ...options, appendonly: 'true' }, BUILT_IN);
  const compression = choice.compression === 'none' ? undefined : choice.compression;
  return { ...choice, compression, appendOnly: flag(options, 'appendonly') ?? false };
}

/** The setting as SHOW prints it. */
export function checkDefaultStorage(setting: string): string {
  return optionsText(spelled(readDefaultStorage(setting)), ',').replace('compresslevel=0,', '');
}

function optionsText(options: Options, separator = ', '): string {
  return Object.entries(options)
    .map(([name, value]) => `${name}=${value}`)
    .join(separator);
}
