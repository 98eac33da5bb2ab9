// A file's bytes as text.
import type { CSV_LIMITS } from '../../../electron/host/csv/choices';
import { t } from './messages';

export const CSV_MEGABYTES: typeof CSV_LIMITS.megabytes = 50;

export const ENCODINGS = {
  'utf-8': () => 'UTF-8',
  'utf-16le': () => 'UTF-16',
  'utf-16be': () => t('UTF-16, big-endian'),
  'windows-1252': () => t('Western ({name})', { name: 'Windows-1252' }),
  'windows-1250': () => t('Central European ({name})', { name: 'Windows-1250' }),
  'windows-1251': () => t('Cyrillic ({name})', { name: 'Windows-1251' }),
  'koi8-r': () => t('Cyrillic ({name})', { name: 'KOI8-R' }),
  ibm866: () => t('Cyrillic ({name})', { name: 'DOS 866' }),
  macintosh: () => t('Western ({name})', { name: 'Mac' }),
  gb18030: () => t('Chinese ({name})', { name: 'GB 18030' }),
  big5: () => t('Chinese ({name})', { name: 'Big5' }),
  shift_jis: () => t('Japanese ({name})', { name: 'Shift JIS' }),
  'euc-jp': () => t('Japanese ({name})', { name: 'EUC-JP' }),
  'euc-kr': () => t('Korean ({name})', { name: 'EUC-KR' }),
} satisfies Record<string, () => string>;
export type Encoding = keyof typeof ENCODINGS;

/** What a byte order mark says, or else UTF-8. Any other encoding is the user's to name. */
export function markedEncoding([first, second]: Uint8Array): Encoding {
  return first === 0xff && second === 0xfe ? 'utf-16le' : first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [readable = ''] = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1);
    const line = readable.split(/\r\n?|\n/).length;
    throw new Error(t('wrong encoding', { line, encoding: ENCODINGS[encoding]() }));
  }
}
