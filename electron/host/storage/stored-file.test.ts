import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inLanguage } from '../../../engine/trace/language/language';
import { scratchFolder } from '../../../tests/support/host';
import { Signals } from '../signals';
import { PROGRESS } from './formats';
import { StoredFile } from './stored-file';

test('a notice about a file follows the language, its cause too', async () => {
  const [path, signals] = [join(scratchFolder(), 'progress.json'), new Signals()];
  writeFileSync(path, '{"format": "segment-lab hand-in", "version": 1}');
  await new StoredFile(path, PROGRESS, () => ({ steps: {}, secrets: {} }), signals).read();
  const [english, russian] = [await signals.next(), await inLanguage('ru', () => signals.next())];
  expect(english.notices[0].text).toContain('It is not a Segment Lab progress file, but one of the kind "hand-in".');
  expect(russian.notices[0].text).toContain('Это не файл прогресса Segment Lab, а файл работы.');
});
