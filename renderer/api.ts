import type { InputOf, Method, OutputOf } from '../electron/host/api';
import type { Reply } from '../electron/host/procedure';
import { language } from '../engine/trace/language/language';
import { t } from './app/messages';
import { NotAdmitted, overHttp } from './http';

type Transport = (method: string, input: unknown) => Promise<Reply>;

const transport = (window as { segmentLab?: { call: Transport } }).segmentLab?.call ?? overHttp;

export async function call<Name extends Method>(method: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  // Vue's reactive proxies cannot cross Electron's bridge.
  const plain: unknown = JSON.parse(JSON.stringify(input));
  const reply = await transport(method, plain).catch((error: unknown) => {
    throw error instanceof NotAdmitted ? error : new Error(t('The lab does not answer. Is it still running?'));
  });
  if (!reply.ok) throw new Error(reply.error);
  return reply.value as OutputOf<Name>;
}

/** The text of an error, as a sentence. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text
    .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())
    .replace(/(?<=[\p{L}\d_])$/u, language() === 'ja' ? '。' : '.');
}
