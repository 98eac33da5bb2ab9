import { notSupported } from '../../core/errors';
import { quoteIdentifier, quoteLiteral } from '../../core/quote';
import { is, tokenize } from '../sql/tokens';
import { DEFAULT_PRINT_OPTIONS, type PrintOptions } from './table';

/** psql's own complaint, which it prints without a severity. */
export class ClientError extends Error {}

export function parseBoolean(text: string): boolean | undefined {
  if (/^(on|t(r(ue?)?)?|y(es?)?|1)$/i.test(text)) return true;
  return /^(off?|f(a(l(se?)?)?)?|no?|0)$/i.test(text) ? false : undefined;
}

export function toggle(name: string, current: boolean, value?: string): boolean {
  const wanted = value === undefined ? !current : parseBoolean(value);
  if (wanted === undefined) throw new ClientError(`unrecognized value "${value}" for "${name}": Boolean expected`);
  return wanted;
}

export function onOff(value: boolean): string {
  return value ? 'on' : 'off';
}

/** What psql remembers between statements: variables, print options and `\timing`. */
export class ClientState {
  readonly variables = new Map<string, string>();
  readonly print: PrintOptions = { ...DEFAULT_PRINT_OPTIONS };
  timing = false;

  isOn(variable: string): boolean {
    const value = this.variables.get(variable);
    return value !== undefined && (value === '' || parseBoolean(value) === true);
  }

  /** Replaces `:name`, `:'name'` and `:"name"` where the variable is set. */
  interpolate(text: string): string {
    if (![...this.variables.keys()].some((name) => text.includes(name))) return text;
    let result = '';
    let copied = 0;
    const tokens = tokenize(text);
    for (const [at, colon] of tokens.entries()) {
      // What follows the semicolon of a COPY is data.
      if (is(colon, ';') && tokens.some((token, index) => index < 2 && is(token, 'copy'))) break;
      const name = tokens[at + 1];
      if (!is(colon, ':') || name?.start !== colon.end) continue;
      const written = text.slice(name.start, name.end);
      const value = this.variables.get(name.kind === 'word' ? written : written.slice(1, -1));
      if (value === undefined) continue;
      const quote = name.kind === 'string' ? quoteLiteral : name.kind === 'quoted' ? quoteIdentifier : String;
      result += text.slice(copied, colon.start) + quote(value);
      copied = name.end;
    }
    return result + text.slice(copied);
  }

  /** `\pset`. Returns psql's confirmation. */
  setPrintOption(name: string, value?: string): string {
    const { print } = this;
    switch (name) {
      case 'format': {
        const format = (['aligned', 'unaligned', 'csv'] as const).find((f) => f.startsWith(value ?? print.format));
        if (!format) throw notSupported(`the output format "${value}"`);
        return `Output format is ${(print.format = format)}.`;
      }
      case 'x':
      case 'expanded':
        // The lab has no terminal width to overflow, so `auto` never expands.
        print.expanded = value !== 'auto' && toggle(name, print.expanded, value);
        return `Expanded display is ${value === 'auto' ? 'used automatically' : onOff(print.expanded)}.`;
      case 't':
      case 'tuples_only':
        print.tuplesOnly = toggle(name, print.tuplesOnly, value);
        return value === undefined ? `Tuples only is ${onOff(print.tuplesOnly)}.` : '';
      case 'footer':
        print.footer = toggle(name, print.footer, value);
        return value === undefined ? `Default footer is ${onOff(print.footer)}.` : '';
      case 'null':
        return `Null display is "${(print.nullText = value ?? print.nullText)}".`;
      case 'fieldsep':
        return `Field separator is "${(print.fieldSeparator = value ?? print.fieldSeparator)}".`;
      case 'recordsep':
        print.recordSeparator = value ?? print.recordSeparator;
        return `Record separator is ${print.recordSeparator === '\n' ? '<newline>' : `"${value}"`}.`;
      case 'title':
        print.title = value;
        return value === undefined ? 'Title is unset.' : `Title is "${value}".`;
      case 'pager':
        return 'Pager usage is off.';
      case 'border':
        if (value !== undefined && value !== '1') throw notSupported(`\\pset border ${value}`);
        return 'Border style is 1.';
      default:
        throw notSupported(`\\pset ${name}`.trim());
    }
  }
}
