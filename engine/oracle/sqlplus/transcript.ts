// A pasted transcript has prompts, line numbers and old output around its statements.
import { kindAt } from './lines';

const PROMPT =
  /^[ \t\u00a0\ufeff]*(?:\d\d:\d\d:\d\d )?(?:(?:[\w$]{1,30}@[\w.:/-]{1,60} ?)?SQL|[\w$]{1,30}@[\w.:/-]{1,60}|idle) ?>/i;
const TYPED_COMMAND = /^(@|(exec|execute|set|col|column|prompt|desc|describe|show)\s)/i;

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

function ends(line: string, kind: 'sql' | 'block'): boolean {
  return line.trim() === '/' || (kind === 'sql' && /;\s*(--.*)?$/.test(line.trimEnd().slice(-200)));
}

/**
 * The script with all but its statements turned into spaces, so that offsets stay the same,
 * and the offsets of the prompts, where any unfinished statement ends.
 */
export function cleanTranscript(script: string): { text: string; prompts: number[] } {
  const lines = script.split(/(?<=\n)/);
  if (!lines.some((line) => PROMPT.test(line))) return { text: script, prompts: [] };
  const prompts: number[] = [];
  let open: { kind: 'sql' | 'block'; nextNumber: number } | undefined;
  let [offset, outputUntil] = [0, 0];

  // Someone may type on below a transcript. Old output can start like a statement too, but never ends like one.
  const isTyped = (index: number): boolean => {
    const line = lines[index]?.trim() ?? '';
    const kind = kindAt(line, 0);
    if (kind === 'command') return TYPED_COMMAND.test(line) && !lines[index + 1]?.startsWith('-');
    if (index < outputUntil || line.endsWith('.')) return false;
    for (outputUntil = index; outputUntil < lines.length; outputUntil++) {
      const next = lines[outputUntil] ?? '';
      if (PROMPT.test(next) || /^(\*|-{3,}|\|.*\|)$/.test(next.trim())) return false;
      if (ends(next, kind)) break;
    }
    return true;
  };

  const cleaned = lines.map((line, index) => {
    const start = offset;
    offset += line.length;
    const prompt = PROMPT.exec(line)?.[0];
    let prefix = prompt ?? '';
    if (prompt) prompts.push(start);
    else if (open) {
      const [numbering = '', number] = /^\s*(\d+)\*?(?=\s|$)/.exec(line) ?? [];
      if (Number(number) === open.nextNumber++) prefix = numbering;
    } else if (!isTyped(index)) return blank(line);
    const rest = line.slice(prefix.length);
    if (prompt || !open) {
      const kind = kindAt(rest.trimStart(), 0);
      open = kind === 'command' ? undefined : { kind, nextNumber: 2 };
    }
    if (open && ends(rest, open.kind)) open = undefined;
    return blank(prefix) + rest;
  });
  return { text: cleaned.join(''), prompts };
}
