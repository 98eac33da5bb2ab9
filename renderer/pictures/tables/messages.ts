import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'Where the tables are stored': { ru: 'Где хранятся таблицы', ja: '表の格納場所' },
  'No tables yet. Create one to see where its rows are stored.': {
    ru: 'Таблиц пока нет. Создайте таблицу, чтобы увидеть, где хранятся её строки.',
    ja: 'まだ表がありません。表を作成すると、行の格納場所がわかります。',
  },
  fate: {
    en: '{fate, select, read {read} planned {in the plan} join {ruled out by a join while running} filter {ruled out by a filter} other {not read}}',
    ru: '{fate, select, read {прочитано} planned {в плане} join {отсечено соединением при выполнении} filter {отсечено фильтром} other {не прочитано}}',
    ja: '{fate, select, read {読取り済み} planned {計画の対象} join {実行中に結合で除外} filter {フィルタで除外} other {読取りなし}}',
  },
  '{number, number} {state}': { ru: '{state}: {number, number}', ja: '{state} {number, number}' },
  'A file for each column, over all segments': {
    ru: 'По файлу на столбец, сумма по всем сегментам',
    ja: '列ごとのファイル（全セグメントの合計）',
  },
  none: { ru: 'без сжатия', ja: '圧縮なし' },
  'on {segment} only': { ru: 'только на {segment}', ja: '{segment} のみ' },
  'on {segments, number} segments only': {
    ru: 'только на {segments, plural, one {# сегменте} few {# сегментах} many {# сегментах} other {# сегментах}}',
    ja: '{segments, number} セグメントのみ',
  },
  partitions: {
    en: '{partitions, plural, one {# partition} other {# partitions}}',
    ru: '{partitions, plural, one {# партиция} few {# партиции} many {# партиций} other {# партиции}}',
    ja: '{partitions, number} パーティション',
  },
  mixed: { ru: 'по-разному', ja: '混在' },
  strip: {
    en: 'The rows of each of {partitions, plural, one {# partition} other {# partitions}}. The fullest has {rows}.',
    ru: 'Строки каждой из {partitions, plural, one {# партиции} few {# партиций} many {# партиций} other {# партиций}}. В самой полной — {rows}.',
    ja: '{partitions, number} 個のパーティションそれぞれの行数。最多は {rows}です。',
  },
  boxes: {
    en: 'Each box is one row. The <key>underlined</key> value is its distribution key, which decides its segment.',
    ru: 'Каждая рамка — одна строка. <key>Подчёркнутое</key> значение — её ключ распределения, он и определяет сегмент.',
    ja: '枠 1 つが 1 行です。<key>下線</key>の値が分散キーで、これが行のセグメントを決めます。',
  },
  'Rows stored on each segment': { ru: 'Строки, хранящиеся на каждом сегменте', ja: '各セグメントに格納された行' },
  'Rows on each segment': { ru: 'Строки на каждом сегменте', ja: 'セグメント別の行数' },
  Table: { ru: 'Таблица', ja: '表' },
  'not used': { ru: 'не занят', ja: '未使用' },
  'Segment {id}': { ru: 'Сегмент {id}', ja: 'セグメント {id}' },
  '× {copies} copies': {
    ru: '× {copies, plural, one {# копия} few {# копии} many {# копий} other {# копии}}',
    ja: '× {copies} コピー',
  },
  '{size} of data': { ru: '{size} данных', ja: 'データ {size}' },
  'Tallest bar: {rows}': { ru: 'Самый высокий столбик: {rows}', ja: '最も高いバー：{rows}' },
  'Skew: busiest has {ratio} the average': {
    ru: 'Перекос: максимум — {ratio} от среднего',
    ja: '偏り：最大は平均の {ratio}',
  },
  '{size} on disk': { ru: '{size} на диске', ja: 'ディスク上 {size}' },
  '{size} read': { ru: 'прочитано {size}', ja: '読取り {size}' },
  index: {
    en: 'Index {method, select, btree {} other {({method}) }}{name} on {keys}',
    ru: 'Индекс {method, select, btree {} other {({method}) }}{name} по {keys}',
    ja: '索引 {method, select, btree {} other {({method}) }}{name}（{keys}）',
  },
  used: { ru: 'использован', ja: '使用' },
  heap: { ru: 'heap', ja: 'ヒープ' },
  'by rows': { ru: 'по строкам', ja: '行指向' },
  'by columns': { ru: 'по столбцам', ja: '列指向' },
  'Mixed storage': { ru: 'Смешанное хранение', ja: '格納方式が混在' },
  Heap: { ru: 'Heap-таблица', ja: 'ヒープ表' },
  'Append-optimized {storage}': { ru: 'Append-optimized, {storage}', ja: '追記最適化表、{storage}' },
  'partitioned by': {
    en: '{kind, select, range {range} list {list} other {hash}}',
    ru: '{kind, select, range {по диапазону} list {по списку} other {по хешу}}',
    ja: '{kind, select, range {レンジ} list {リスト} other {ハッシュ}}',
  },
  '{partitions, plural, one {# partition} other {# partitions}} by {levels}': {
    ru: '{partitions, plural, one {# партиция} few {# партиции} many {# партиций} other {# партиции}} {levels}',
    ja: '{partitions, number} パーティション：{levels}',
  },
  '{above}, then {below}': { ru: '{above}, затем {below}', ja: '{above}、その下に{below}' },
});
