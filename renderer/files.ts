// Opening and saving files. The same web APIs bring up the system's dialogs in Electron and in a browser.
import { t } from './components/messages';

interface OpenedFile {
  name: string;
  text: string;
}

/** Resolves to undefined if the user cancels. */
export async function chooseFile(accept: string, megabytes: number): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const file = input.files?.[0];
  if (file && file.size > megabytes * 1e6)
    throw new Error(t('{file} is larger than the limit of {megabytes} MB.', { file: file.name, megabytes }));
  return file;
}

export async function openTextFile(accept: string, megabytes: number): Promise<OpenedFile | undefined> {
  const file = await chooseFile(accept, megabytes);
  if (!file) return undefined;
  const bytes = await file.arrayBuffer();
  try {
    return { name: file.name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const utf16 = ['255,254', '254,255'].includes(new Uint8Array(bytes.slice(0, 2)).join());
    throw new Error(t('notUtf8', { file: file.name, encoding: utf16 ? 'utf16' : 'other' }));
  }
}

export function saveTextFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
