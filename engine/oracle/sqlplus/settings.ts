// SET and SHOW.
import { notSupported } from '../../core/errors';
import { sp2 } from '../errors';
import { numberFormat } from '../translate/formats';
import { abbreviates, lookUp } from './lines';

interface Autotrace {
  rows: boolean;
  explain: boolean;
  statistics: boolean;
}

export class Settings {
  arraysize = 15;
  autocommit = false;
  autotrace?: Autotrace;
  colsep = ' ';
  define = true;
  echo = false;
  exitcommit = true;
  /** The fewest rows for which a query says how many it selected; 0 for no feedback at all. */
  feedback = 6;
  heading = true;
  linesize = 80;
  long = 80;
  longchunksize = 80;
  /** Blank lines at the top of a page. */
  newpage = 1;
  null = '';
  numformat = '';
  numwidth = 10;
  pagesize = 14;
  pause = false;
  /** After which rows a blank line comes. */
  recsep = 'WRAPPED';
  serveroutput = false;
  sqlblanklines = true;
  sqlprompt = 'SQL> ';
  tab = true;
  termout = true;
  time = false;
  timing = false;
  trimout = true;
  trimspool = false;
  underline = true;
  verify = true;
  wrap = true;
}

type Named<Type> = { [Name in keyof Settings]-?: Settings[Name] extends Type ? Name : never }[keyof Settings];

interface Option {
  name: keyof Settings;
  /** Takes the words that it needs. */
  set: (settings: Settings, words: string[]) => void;
}

function onOrOff(name: string, word = ''): boolean {
  if (!/^(ON|OFF)$/i.test(word)) throw sp2(265, `${name} must be set ON or OFF`);
  return word.toUpperCase() === 'ON';
}

function inRange(name: string, word: string | undefined, least: number, most: number): number {
  if (!/^-?\d+$/.test(word ?? '')) throw sp2(268, `${name} option not a valid number`);
  if (Number(word) < least || Number(word) > most)
    throw sp2(267, `${name} option ${word} out of range (${least} through ${most})`);
  return Number(word);
}

const flag = (name: Named<boolean>): Option => ({
  name,
  set: (settings, words) => (settings[name] = onOrOff(name, words.shift())),
});
const text = (name: Named<string>): Option => ({
  name,
  set: (settings, words) => (settings[name] = words.shift() ?? ''),
});
const count = (name: Named<number>, least: number, most: number): Option => ({
  name,
  set: (settings, words) => (settings[name] = inRange(name, words.shift(), least, most)),
});

/** An option that the lab has in one position only. */
const fixed = (name: Named<boolean>, on: boolean): Option => ({
  name,
  set: (_, words) => {
    if (onOrOff(name, words.shift()) !== on) throw notSupported(`SET ${name.toUpperCase()} ${on ? 'OFF' : 'ON'}`);
  },
});

/** An option that is ON, OFF or a character, of which the lab has only the `usual` one. */
const marker = (name: Named<boolean>, usual: string): Option => ({
  name,
  set: (settings, words) => {
    const word = words.shift() ?? '';
    if (word !== usual && /^[^a-z\d\s]$/i.test(word)) throw notSupported(`SET ${name.toUpperCase()} ${word}`);
    settings[name] = word === usual || onOrOff(name, word);
  },
});

function autotrace(settings: Settings, words: string[]): void {
  const [mode = '', ...parts] = words.splice(0);
  const has = (pattern: string): boolean => parts.length === 0 || parts.some((part) => abbreviates(part, pattern));
  const isValid = parts.every((part) => abbreviates(part, 'EXP[LAIN]') || abbreviates(part, 'STAT[ISTICS]'));
  if (!isValid || !['OFF', 'ON', 'TRACE[ONLY]'].some((pattern) => abbreviates(mode, pattern))) {
    throw sp2(
      735,
      `unknown SET option beginning "${mode}..."\nUsage: SET AUTOT[RACE] {OFF | ON | TRACE[ONLY]} [EXP[LAIN]] [STAT[ISTICS]]`,
    );
  }
  settings.autotrace = /^off$/i.test(mode)
    ? undefined
    : { rows: /^on$/i.test(mode), explain: has('EXP[LAIN]'), statistics: has('STAT[ISTICS]') };
}

const OPTIONS: Record<string, Option> = {
  'ARRAY[SIZE]': count('arraysize', 1, 5000),
  'AUTO[COMMIT]': flag('autocommit'),
  'AUTOT[RACE]': { name: 'autotrace', set: autotrace },
  COLSEP: text('colsep'),
  'DEF[INE]': marker('define', '&'),
  SCAN: flag('define'),
  ECHO: flag('echo'),
  'EXITC[OMMIT]': flag('exitcommit'),
  'FEED[BACK]': {
    name: 'feedback',
    set: (settings, words) => {
      const word = words.shift();
      settings.feedback = /^(ON|OFF)$/i.test(word ?? '')
        ? Number(onOrOff('feedback', word))
        : inRange('feedback', word, 0, 50000);
    },
  },
  'HEA[DING]': flag('heading'),
  'LIN[ESIZE]': count('linesize', 1, 32767),
  LINES: count('linesize', 1, 32767),
  LONG: count('long', 1, 2_000_000_000),
  'LONGC[HUNKSIZE]': count('longchunksize', 1, 2_000_000_000),
  'NEWP[AGE]': {
    name: 'newpage',
    set: (settings, words) => (settings.newpage = inRange('newpage', words.shift()?.replace(/^none$/i, '0'), 0, 999)),
  },
  RECSEP: {
    name: 'recsep',
    set: (settings, words) => {
      const choice = lookUp(words.shift() ?? '', { 'WR[APPED]': 'WRAPPED', 'EA[CH]': 'EACH', OFF: 'OFF' });
      if (!choice) throw sp2(158, 'unknown SET option "recsep"');
      settings.recsep = choice;
    },
  },
  'PAU[SE]': fixed('pause', false),
  NULL: text('null'),
  'NUMF[ORMAT]': {
    name: 'numformat',
    set: (settings, words) => {
      const format = words.shift() ?? '';
      if (format) numberFormat(format, 0);
      settings.numformat = format;
    },
  },
  'NUM[WIDTH]': count('numwidth', 2, 50),
  'PAGES[IZE]': count('pagesize', 0, 50000),
  'SERVEROUT[PUT]': {
    name: 'serveroutput',
    set: (settings, words) => (settings.serveroutput = onOrOff('serveroutput', words.splice(0)[0])),
  },
  'SQLBL[ANKLINES]': fixed('sqlblanklines', true),
  'SQLP[ROMPT]': text('sqlprompt'),
  TAB: flag('tab'),
  'TERM[OUT]': flag('termout'),
  'TI[ME]': flag('time'),
  'TIMI[NG]': flag('timing'),
  'TRIM[OUT]': flag('trimout'),
  'TRIMS[POOL]': flag('trimspool'),
  'UND[ERLINE]': marker('underline', '-'),
  'VER[IFY]': flag('verify'),
  'WRA[P]': flag('wrap'),
};

const OTHER_OPTIONS =
  `APPI[NFO] AUTOP[RINT] BLO[CKTERMINATOR] CMDS[EP] CON[CAT] DESCRIBE EDITF[ILE] EMB[EDDED] ERRORL[OGGING] ESC[APE]
  FLU[SH] HEADS[EP] INSTANCE LOBOF[FSET] MARK[UP] RECSEPCHAR SHOW[MODE] SPACE SQLC[ASE] SQLN[UMBER]
  SQLT[ERMINATOR] SUF[FIX]`.split(/\s+/);

function optionNamed(word: string, command: 'SET' | 'SHOW'): Option {
  const option = lookUp(word, OPTIONS);
  if (option) return option;
  if (OTHER_OPTIONS.some((pattern) => abbreviates(word, pattern)))
    throw notSupported(`${command} ${word.toUpperCase()}`);
  throw word.length > 10
    ? sp2(735, `unknown ${command} option beginning "${word.slice(0, 10)}..."`)
    : sp2(158, `unknown ${command} option "${word}"`);
}

export function set(settings: Settings, words: string[]): void {
  if (words.length === 0) throw sp2(545, 'SET command requires an argument.');
  for (let word = words.shift(); word !== undefined; word = words.shift())
    optionNamed(word, 'SET').set(settings, words);
}

export function show(settings: Settings, word: string): string {
  const { name } = optionNamed(word, 'SHOW');
  const value = settings[name];
  if (name === 'feedback') return value ? `FEEDBACK ON for ${settings.feedback} or more rows` : 'feedback OFF';
  if (typeof value === 'object') {
    return ['autotrace', value.rows ? 'ON' : 'TRACEONLY', value.explain && 'EXPLAIN', value.statistics && 'STATISTICS']
      .filter(Boolean)
      .join(' ');
  }
  return `${name} ${typeof value === 'string' ? `"${value}"` : typeof value === 'number' ? value : value ? 'ON' : 'OFF'}`;
}
