// Finds a plan's JSON in what was pasted.
import { t } from './messages';
import { checkSize, PlanError, type Line } from './printed';

/** The JSON among the prompts and row counts around it, and the line where it starts. */
export function extractJson(lines: Line[]): { value: unknown; line: number | undefined } {
  let text = lines.map((line) => line.text).join('\n');
  // One CSV cell that spans all the lines.
  if (text.includes('""Node Type""')) text = text.replaceAll('""', '"');
  // Greenplum prints allstat with its braces and brackets swapped, which is not JSON.
  const swap = (bracket: string): string => ({ '{': '[', '[': '{', ']': '}', '}': ']' })[bracket] ?? bracket;
  text = text.replace(/"Allstat": *\{[^{}]*\}/g, (allstat) => allstat.replace(/[{[\]}]/g, swap));
  const lineAt = (offset: number): number | undefined => lines[text.slice(0, offset).split('\n').length - 1]?.number;

  const start = text.search(/(?:\[\s*)?\{\s*"[\w ]+"\s*:/);
  // What is left of a plan's inside may well be valid JSON.
  if (start < 0 || !/"Plan"\s*:/.test(text) || /"(?:Plans?|Node Type)"/.test(text.slice(0, start))) {
    throw new PlanError(lineAt(Math.max(start, 0)), t('The start of this JSON plan is missing. The plan is cut off.'));
  }
  const end = endOfValue(text, start);
  if (end === undefined) throw new PlanError(lines.at(-1)?.number, t('The JSON ends too early. The plan is cut off.'));
  const another = text.indexOf('"Node Type"', end);
  if (another >= 0) {
    const whole = /"Plan"\s*:/.test(text.slice(end, another));
    const cause = whole
      ? t('A second plan starts here. Give one plan at a time.')
      : t('The plan is cut off above this node.');
    throw new PlanError(lineAt(another), cause);
  }
  try {
    return { value: JSON.parse(text.slice(start, end)), line: lineAt(start) };
  } catch (error) {
    const [cause = '', position = 0] = (error as Error).message.split(/ in JSON at position (\d+)|, (?:\.\.\.)?"/);
    throw new PlanError(
      lineAt(start + Number(position)),
      t('The JSON is broken or cut off, here or below. {cause}.', { cause }),
    );
  }
}

function endOfValue(text: string, start: number): number | undefined {
  let [depth, inString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"' || character === '\n') inString = character === '"' && !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') checkSize(0, ++depth / 2 - 2);
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return undefined;
}
