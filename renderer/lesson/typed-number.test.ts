import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inLanguage, LANGUAGES } from '../../engine/trace/language/language';
import { readNumber, typedForm } from './typed-number';

describe.each(LANGUAGES)('in %s', (language) => {
  const read = (typed: string) => inLanguage(language, () => readNumber(typed));

  test.each([
    [' 2500 ', 2500],
    ['1 000 000', 1e6],
    ['1,000,000', 1e6],
    ['2\u00a0500', 2500],
    ['2\u202f500', 2500],
    ['２５００', 2500],
    ['２．５', 2.5],
    ['２。５', 2.5],
    ['１，５', 1.5],
    ['−3', -3],
    ['2.5', 2.5],
    ['1.500', 1.5],
    ['0', 0],
    ['1,5', 1.5],
    ['0,500', 0.5],
    ['1234,567', 1234.567],
    ['1 500,5', 1500.5],
    ['1 500,250', 1500.25],
    ['1,500.5', 1500.5],
    ['1.500,5', 1500.5],
  ])('"%s" is %s', (typed, value) => expect(read(typed)).toBe(value));

  test.each(['', 'ten', ',', '1,2,3', '1,500,5', '1 50', '1 500,000,000', '1e3', '9'.repeat(400)])(
    '"%s" gets an example',
    (typed) => expect(read(typed)).toContain('2500'),
  );

  test('a stored answer reads back as itself', () => {
    const values = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer({ min: -2e6, max: 2e6 }).map((thousandths) => thousandths / 1000),
    );
    fc.assert(
      fc.property(values, (value) => read(inLanguage(language, () => typedForm(value))) === value),
      { examples: [[1.125], [1500], [1e-7], [1e21]] },
    );
  });
});

test('1,500 is a whole number, except in Russian, which names both readings', () => {
  expect(inLanguage('en', () => readNumber('1,500'))).toBe(1500);
  expect(inLanguage('ja', () => readNumber('１，５００'))).toBe(1500);
  expect(inLanguage('ru', () => readNumber('1,500'))).toMatch(/«1,500».* 1500 .* 1,5\./);
  expect(inLanguage('ru', () => readNumber('1,125'))).toMatch(/ 1125 .* 1\.125\./);
});
