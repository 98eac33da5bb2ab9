import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  '{rows, plural, one {# row} other {# rows}}': {
    ru: '{rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}}',
    ja: '{rows, number} 行',
  },
  '{blocks, plural, one {# block} other {# blocks}}': {
    ru: '{blocks, plural, one {# блок} few {# блока} many {# блоков} other {# блока}}',
    ja: '{blocks, number} ブロック',
  },
  '{rows, plural, one {# row} other {# rows}} in {blocks, plural, one {# block} other {# blocks}}': {
    ru: '{rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}} в {blocks, plural, one {# блоке} few {# блоках} many {# блоках} other {# блока}}',
    ja: '{blocks, number} ブロックに {rows, number} 行',
  },
  'high-water mark at {block}': { ru: 'HWM на {block}', ja: 'HWM は {block}' },
  '{index} rebuilt': { ru: '{index} перестроен', ja: '{index} 再構築済み' },
  '{index} unusable': { ru: '{index} непригоден', ja: '{index} 使用不可' },
  'on {segments, plural, one {# segment} other {# segments}}': {
    ru: 'на {segments, plural, one {# сегменте} few {# сегментах} many {# сегментах} other {# сегмента}}',
    ja: '{segments, number} セグメント',
  },
  '{partitions, plural, one {# partition} other {# partitions}} by {key}': {
    ru: '{partitions, plural, one {# партиция} few {# партиции} many {# партиций} other {# партиции}} по {key}',
    ja: '{partitions, number} パーティション：{key}',
  },
  '{part} on a partition': { ru: '{part} на партиции', ja: '{part}（パーティション上）' },
  'append-optimized by {kind}': {
    ru: 'append-optimized {kind, select, row {по строкам} other {по столбцам}}',
    ja: '追記最適化（{kind, select, row {行} other {列}}指向）',
  },
  '{column}uncompressed in blocks of {size}': {
    ru: '{column}без сжатия в блоках по {size}',
    ja: '{column}非圧縮（ブロック・サイズ {size}）',
  },
  '{compression} in blocks of {size}': {
    ru: '{compression} в блоках по {size}',
    ja: '{compression}（ブロック・サイズ {size}）',
  },
  'no checksum': { ru: 'без контрольной суммы', ja: 'チェックサムなし' },
  'a trigger that calls {name}': { ru: 'триггер с функцией {name}', ja: '{name} を呼び出すトリガー' },
  'the rule {name}': { ru: 'правило {name}', ja: 'ルール {name}' },
  'the row policy {name}': { ru: 'политика защиты строк {name}', ja: '行ポリシー {name}' },
  'by {step} from {least} to {most}': {
    ru: 'от {least} до {most} с шагом {step}',
    ja: '{least} から {most} まで増分 {step}',
  },
  cycling: { ru: 'по кругу', ja: '循環' },
  unused: { ru: 'не использовалась', ja: '未使用' },
  objectType: {
    en: '{type}',
    ru: '{type, select, table {таблица} view {представление} sequence {последовательность} function {функция} other {схема}}',
    ja: '{type, select, table {表} view {ビュー} sequence {順序} function {関数} other {スキーマ}}',
  },
});
