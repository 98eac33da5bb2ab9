// The language changes what a learner reads, and nothing that is graded or stored.
import { afterEach, expect, test } from 'vitest';
import { followLanguage, inLanguage } from '../../engine/trace/language/language';
import { measureSql } from '../../lessons/grading/facts';
import { testHost } from '../support/host';
import { BUILT_IN_COURSES } from '../support/paths';

afterEach(() => followLanguage(() => 'en'));

function builtIn() {
  const { call } = testHost({ coursesFolder: BUILT_IN_COURSES });
  return { call, speak: (language: string) => call('app.setLanguage', { language }) };
}

test('a lesson’s SQL reads sizes in English', () => {
  const facts = { statements: [], tables: [{ kind: 'table', name: 't', distribution: { bytes: 1536 } }] };
  expect(inLanguage('ru', () => measureSql('TABLE stored', facts))).toContain('1.5 kB');
});

test('a case that was cured in Russian is the same case in English', async () => {
  const { call, speak } = builtIn();
  const step = 'clinic/morning-reports/case';
  await speak('ru');
  const { sql, language } = await call('steps.open', { step });
  expect([language, sql]).toEqual(['ru', expect.stringMatching(/^-- Пишите изменения здесь.*\n\n\S/)]);
  const answer = { type: 'sql', sql: `ALTER TABLE products SET DISTRIBUTED REPLICATED;\n${sql}` };
  const { correct, explanation } = await call('steps.answer', { step, job: crypto.randomUUID(), answer });
  expect([correct, explanation.figures.before_moved]).toEqual([true, expect.stringMatching(/^[\d,]+ [КМ]Б$/)]);

  await speak('en');
  const reopened = await call('steps.open', { step });
  expect(reopened).toMatchObject({ changed: false, settled: true, sql: expect.stringMatching(/^-- Put your/) });
  expect(reopened.run, 'the Russian verdict').toBeUndefined();
});

test('an open round goes on in another language, with its answer', async () => {
  const { call, speak } = builtIn();
  await call('practice.start');
  const { id, turn } = await call('practice.round');
  await speak('ja');
  const at = { round: id, position: turn.position, edition: turn.question.edition };
  const japanese = (await call('practice.answer', { ...at, given: null })).turn;
  expect(japanese.outcome.explanation.text).toMatch(/\p{sc=Hiragana}/u);

  await speak('ru');
  const russian = (await call('practice.round')).turn;
  expect(russian).toMatchObject({ position: 0, outcome: { given: null, observed: japanese.outcome.observed } });
  expect([russian.question.edition, russian.question.sql]).toEqual([turn.question.edition, turn.question.sql]);
  expect(russian.outcome.explanation.text).toMatch(/\p{sc=Cyrillic}/u);
});
