// The renderer's files, served alike over app:// and loopback HTTP.
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // CodeMirror writes its styles into the page.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

export interface Page {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

export function textPage(status: number, text: string): Page {
  return { status, headers: { ...SECURITY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }, body: `${text}\n` };
}

/** `pathname` is a URL's, still percent-encoded. */
export async function readPage(folder: string, pathname: string): Promise<Page> {
  try {
    const file = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const type = CONTENT_TYPES[extname(file)];
    if (type && file.startsWith(folder + sep)) {
      return { status: 200, headers: { ...SECURITY_HEADERS, 'Content-Type': type }, body: await readFile(file) };
    }
  } catch {
    // A malformed address and a missing file get the same answer.
  }
  return textPage(404, 'Not found.');
}
