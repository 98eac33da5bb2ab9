// Reads a course's files, and reports each fault with its line.
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { t } from './messages';
import type { CourseFiles, Fault, Lesson } from './model';

export function readFile(files: CourseFiles, file: string, faults: Fault[]): string | undefined {
  const text = files[file];
  if (!text?.trim()) {
    faults.push({ file, line: 1, cause: text === undefined ? t('the file is missing') : t('the file is empty') });
    return undefined;
  }
  return plainText(text);
}

/** Text from a web page has no-break spaces where YAML and Markdown need plain ones. */
export function plainText(text: string): string {
  const plain = (spaces: string): string => spaces.replaceAll('\u00a0', ' ');
  return text.replace(/\r\n?/g, '\n').replace(/^\s*(#+|-|(- )?[\w-]+:)?\s*/gm, plain);
}

export function parseYaml<Schema extends z.ZodType>(
  files: CourseFiles,
  file: string,
  schema: Schema,
  faults: Fault[],
): { value: z.output<Schema>; locate: Lesson['locate'] } | undefined {
  const source = readFile(files, file, faults);
  if (source === undefined) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const locate: Lesson['locate'] = (path) => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return { file, line: lineCounter.linePos(node.range[0]).line };
    return path.length > 0 ? locate(path.slice(0, -1)) : { file, line: 1 };
  };
  const [syntax] = document.errors;
  if (syntax) {
    faults.push({ file, line: lineCounter.linePos(syntax.pos[0]).line, cause: syntax.message });
    return undefined;
  }
  try {
    const parsed = schema.safeParse(document.toJS());
    if (parsed.success) return { value: parsed.data, locate };
    for (const issue of parsed.error.issues) {
      const path = issue.path.filter((key) => typeof key !== 'symbol');
      const spot = issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
      faults.push({ ...locate(spot), cause: [path.join('.'), issue.message].filter(Boolean).join(': ') });
    }
  } catch (error) {
    // Aliases that point nowhere, or that multiply without end, fail only here.
    faults.push({ file, line: 1, cause: error instanceof Error ? error.message : String(error) });
  }
  return undefined;
}
