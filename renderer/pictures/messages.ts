import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  '{ratio}×': { ru: '{ratio}×', ja: '{ratio} 倍' },
  '{rows, plural, one {# row} other {# rows}}': {
    ru: '{rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}}',
    ja: '{rows, number} 行',
  },
  '{blocks, plural, one {# block} other {# blocks}}': {
    ru: '{blocks, plural, one {# блок} few {# блока} many {# блоков} other {# блока}}',
    ja: '{blocks, number} ブロック',
  },
  '{segments, plural, one {# segment} other {# segments}}': {
    ru: '{segments, plural, one {# сегмент} few {# сегмента} many {# сегментов} other {# сегмента}}',
    ja: '{segments, number} セグメント',
  },
  '{copies, number} copies': {
    ru: '{copies, plural, one {# копия} few {# копии} many {# копий} other {# копии}}',
    ja: 'コピー {copies, number} 行',
  },

  'on {worker}': { ru: '· {worker}', ja: '· {worker}' },
  '{most, number} each': { ru: 'по {most, number}', ja: '各 {most, number}' },
  '{least, number} to {most, number}': {
    ru: 'от {least, number} до {most, number}',
    ja: '{least, number}～{most, number}',
  },
  'Copies from each sender (left) to each receiver (top).': {
    ru: 'Копии от отправителей (слева) получателям (сверху).',
    ja: '送信側（左）から受信側（上）へのコピー数。',
  },
  'Rows from each sender (left) to each receiver (top).': {
    ru: 'Строки от отправителей (слева) получателям (сверху).',
    ja: '送信側（左）から受信側（上）への行数。',
  },
  'Dashed: stayed in place.': { ru: 'Пунктир: остались на месте.', ja: '破線は移動なし。' },
  'Strongest shade: {most, number}.': {
    ru: 'Самый насыщенный цвет: {most, number}.',
    ja: '最も濃い色は {most, number} 行。',
  },
  '{sender} to {receiver}: {rows}, {size}': {
    ru: '{sender} → {receiver}: {rows}, {size}',
    ja: '{sender} → {receiver}：{rows}、{size}',
  },
  received: { ru: 'получено', ja: '受信' },
  'What the statement did, in order': { ru: 'Что делал оператор, по порядку', ja: '文が行った処理（時系列）' },
  'This statement was only explained. Run it to see what it does.': {
    ru: 'Для этого оператора только построен план. Выполните его, чтобы увидеть, что он делает.',
    ja: 'この文は実行計画を表示しただけです。実行すると処理の流れがわかります。',
  },
  'This statement scanned no table and wrote no block.': {
    ru: 'Этот оператор не сканировал таблиц и не записывал блоков.',
    ja: 'この文は表のスキャンもブロックの書込みも行っていません。',
  },
  'One execution': { ru: 'Одно выполнение', ja: '実行は 1 回' },
  'A bar’s length is blocks, not time': {
    ru: 'Длина полосы — блоки, а не время',
    ja: 'バーの長さは時間ではなくブロック数',
  },
  'Added to the session’s statistics': { ru: 'Прирост статистики сессии', ja: 'セッション統計の増分' },
  'Execution {number} of {total}': { ru: 'Выполнение {number} из {total}', ja: '{number} 回目の実行（全 {total} 回）' },
  'blocks scanned': {
    en: '{blocks, plural, one {# block} other {# blocks}} scanned',
    ru: 'просмотрено блоков: {blocks, number}',
    ja: '{blocks, number} ブロックをスキャン',
  },
  '{values, plural, one {# value} other {# values}}': {
    ru: '{values, plural, one {# значение} few {# значения} many {# значений} other {# значения}}',
    ja: '値 {values, number} 個',
  },
});
