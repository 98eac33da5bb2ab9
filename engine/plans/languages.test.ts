import { describe, expect, test } from 'vitest';
import { inLanguage } from '../trace/language/language';
import type { PlanReport } from '../trace/plan-report';
import { planNodes } from '../trace/tree';
import { detailText } from '../trace/wording/details';
import { findingText, findingTimeText } from '../trace/wording/findings';
import { motionText } from '../trace/wording/motion-notes';
import { basisText, gporcaFallbackText, verdictText } from '../trace/wording/plan-report';
import { timeCaution } from '../trace/wording/times';
import { readPlan } from './reader';
import { namedPlan, plansIn, recording } from './test-corpus';

const QUERIES = recording('greenplum/queries.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .flatMap(({ planner, orca }) => [planner.join('\n'), orca.join('\n')]);
const FILES = [
  ...plansIn('plans').filter((path) => path.endsWith('.txt')),
  ...plansIn('plans/named'),
  ...plansIn('greenplum/plans'),
];
const CORPUS = [...FILES.map(recording), ...QUERIES].map((text) => ({ text, report: readPlan(text) }));

const SCRIPTS = { ru: /\p{sc=Cyrillic}/u, ja: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u };
/** Names that a sentence may have although its plan does not. SQL's words, in capitals, are left out beforehand. */
const NAMES = /^(?:Greenplum|PostgreSQL|Postgres|Oracle|Motion|allstat|optimizer|on|slice\d+|seg\d+|ms|kB|\w+_\w+)$/;
const wordsIn = (text: string): string[] => text.match(/[A-Za-z_]\w*/g) ?? [];

function foreignWords(sentence: string, printed: Set<string>): string[] {
  // A sentence may quote what a server prints, and shortens a long quotation.
  const own = sentence.replace(/«[^»]*»|「[^」]*」|\w+…/g, '');
  return wordsIn(own).filter((word) => /[a-z]/.test(word) && !NAMES.test(word) && !printed.has(word));
}

/** For a JSON plan, also what the reader spells out as the text format would. */
function printedWords(text: string, { trace }: PlanReport): Set<string> {
  const names = planNodes(trace.root).flatMap(({ label, relation, partitionOf }) => [label, relation, partitionOf]);
  return new Set(wordsIn([text, ...names, 'rows loops'].join(' ')));
}

function sentencesOf(report: PlanReport): string[] {
  const { basis, fallback, time, findings, motions, trace } = report;
  const remarks = planNodes(trace.root).flatMap(({ details }) => details.filter(({ remark }) => remark));
  return [
    basisText(basis),
    verdictText(report),
    fallback && gporcaFallbackText(fallback),
    time && timeCaution(time, basis === 'every-segment'),
    ...findings.flatMap((finding) => [...Object.values(findingText(finding)), findingTimeText(finding)]),
    ...motions
      .map(motionText)
      .flatMap(({ moves, destination, amount, reason }) => [moves, destination, amount, reason]),
    ...remarks.flatMap((detail) => Object.values(detailText(detail))),
  ].filter(Boolean);
}

function refusalOf(text: string): string {
  try {
    readPlan(text);
  } catch (error) {
    return error.message;
  }
  throw new Error(`It was read: ${text}`);
}

test('the corpus has every kind of finding', () => {
  expect(new Set(CORPUS.flatMap(({ report }) => report.findings.map(({ kind }) => kind))).size).toBe(8);
});

describe.each(['ru', 'ja'] as const)('in %s', (language) => {
  const isEnglish = (sentence: string, printed: Set<string>) =>
    !SCRIPTS[language].test(sentence) || foreignWords(sentence, printed).length > 0;

  test('no finding or Motion of a real plan has English words but those of the plan', () => {
    const english = CORPUS.flatMap(({ text, report }) => {
      const printed = printedWords(text, report);
      return inLanguage(language, () => sentencesOf(report)).filter((sentence) => isEnglish(sentence, printed));
    });
    expect([...new Set(english)]).toEqual([]);
  });

  test('a report holds no words, so it outlasts a change of language', () => {
    const texts = FILES.map(recording);
    expect(inLanguage(language, () => texts.map(readPlan))).toEqual(texts.map(readPlan));
  });

  test.each([
    '',
    'hello',
    'SELECT 1',
    'ERROR:  no such table',
    'Plan hash value: 1',
    'Hash Join  (cost=0.00..1.00 rows=1 width=4)',
    'Result  (cost=0.00..',
    '[{"Plan": {"Node Type": "Result"',
    '[{"Plan": {"Node Type": "Result",}}]',
  ])('the refusal of %j has no English', (text) => {
    const refusal = inLanguage(language, () => refusalOf(text));
    expect(isEnglish(refusal, new Set()), refusal).toBe(false);
  });
});

test.each([
  [1, 'строка'],
  [2, 'строки'],
  [5, 'строк'],
  [21, 'строка'],
])('Russian agrees with %i rows', (rows, noun) => {
  const [note] = readPlan(namedPlan('unpruned.365.planner')).motions;
  const amount = { rows, bytes: 1536, basis: 'counted', copies: 1 } as const;
  expect(inLanguage('ru', () => motionText({ ...note, amount })).amount).toBe(`${rows} ${noun}, около 1,5 КБ`);
});
