// The COLUMN command.
import { notSupported } from '../../core/errors';
import { OracleError, sp2 } from '../errors';
import { numberFormat } from '../translate/formats';
import { abbreviates, lookUp } from './lines';

export interface ColumnStyle {
  format?: string;
  heading?: string;
  justify?: 'L' | 'C' | 'R';
  null?: string;
  hidden?: boolean;
  overflow?: 'wrap' | 'words' | 'cut';
  off?: boolean;
  /** The substitution variable that takes the column's last value. */
  newValue?: string;
}

function checked(format: string): string {
  try {
    if (!/^A[1-9]\d{0,3}$/i.test(format)) numberFormat(format, 0);
    return format.toUpperCase();
  } catch (error) {
    throw error instanceof OracleError ? sp2(246, `Illegal FORMAT string "${format}"`) : error;
  }
}

const CLAUSES: Record<string, (next: () => string) => ColumnStyle> = {
  'FOR[MAT]': (next) => ({ format: checked(next()) }),
  'HEA[DING]': (next) => ({ heading: next() }),
  'JUS[TIFY]': (next) => ({ justify: lookUp(next(), { 'L[EFT]': 'L', 'C[ENTER]': 'C', 'R[IGHT]': 'R' } as const) }),
  'NUL[L]': (next) => ({ null: next() }),
  'NOPRI[NT]': () => ({ hidden: true }),
  'PRI[NT]': () => ({ hidden: false }),
  'WRA[PPED]': () => ({ overflow: 'wrap' }),
  'WOR[D_WRAPPED]': () => ({ overflow: 'words' }),
  'TRU[NCATED]': () => ({ overflow: 'cut' }),
  'NEW_V[ALUE]': (next) => ({ newValue: next().toUpperCase() }),
  ON: () => ({ off: false }),
  OFF: () => ({ off: true }),
};

/** Returns what the command prints. */
export function column(styles: Map<string, ColumnStyle>, [name = '', ...words]: string[]): string {
  const key = name.toUpperCase();
  if (words.length === 0) {
    const listed = [...styles].filter(([each]) => !key || each === key);
    if (listed.length === 0) throw key ? sp2(46, `COLUMN '${name}' not defined`) : sp2(45, '* no COLUMN defined');
    const describe = ([each, { off, format, heading }]: [string, ColumnStyle]): string =>
      `COLUMN   ${each} ${off ? 'OFF' : 'ON'}\n${heading ? `HEADING  '${heading}'\n` : ''}${format ? `FORMAT   ${format}\n` : ''}`;
    return listed.map(describe).join('\n');
  }
  let style = styles.get(key) ?? {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const clause = lookUp(word, CLAUSES);
    if (clause) style = { ...style, ...clause(() => words.shift() ?? '') };
    else if (abbreviates(word, 'CLE[AR]')) style = {};
    else if (/^(ALI|LIKE|FOLD|NEWL|OLD_V|ENTMAP)/i.test(word)) throw notSupported(`COLUMN ... ${word.toUpperCase()}`);
    else throw sp2(158, `unknown COLUMN option "${word}"`);
  }
  styles.set(key, style);
  return '';
}
