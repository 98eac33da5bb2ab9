import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  '{blocks, plural, one {# block} other {# blocks}} allocated': {
    ru: 'выделено блоков: {blocks, number}',
    ja: '割当て {blocks, number} ブロック',
  },
  index: {
    en: '{invisible, select, true {invisible } other {}}{unique, select, true {unique } other {}}index on {keys}',
    ru: '{invisible, select, true {невидимый } other {}}{unique, select, true {уникальный } other {}}индекс по {keys}',
    ja: '{keys} の{invisible, select, true {不可視の} other {}}{unique, select, true {一意} other {}}索引',
  },
  deferred: {
    en: '<b>No segment yet.</b> The table exists only in the data dictionary. Its first row will create the segment.',
    ru: '<b>Сегмента пока нет.</b> Таблица есть только в словаре данных. Сегмент появится с её первой строкой.',
    ja: '<b>セグメントは未作成です。</b>表はデータ・ディクショナリにだけ存在します。最初の行が入るときにセグメントが作られます。',
  },
  unusable: {
    en: '<b>Unusable.</b> No query reads it, and no write keeps it up, until it is rebuilt.',
    ru: '<b>Непригоден (UNUSABLE).</b> Пока его не перестроят, запросы его не читают, а при записи в таблицу он не обновляется.',
    ja: '<b>使用不可 (UNUSABLE)。</b>再構築するまで、クエリに使われず、書込みでも更新されません。',
  },
  'No segment yet. It comes with the table’s.': {
    ru: 'Сегмента пока нет. Он появится вместе с сегментом таблицы.',
    ja: 'セグメントは未作成です。表のセグメントと一緒に作られます。',
  },
  'Height {height}: {levels}': { ru: 'Высота {height}: {levels}', ja: '高さ {height}：{levels}' },
  entries: {
    en: '{entries, plural, one {# entry} other {# entries}}{deleted, plural, =0 {} one {, and # deleted} other {, and # deleted}}',
    ru: '{entries, plural, one {# запись} few {# записи} many {# записей} other {# записи}}{deleted, plural, =0 {} one { и # удалённая} few { и # удалённые} many { и # удалённых} other { и # удалённых}}',
    ja: 'エントリ {entries, number} 件{deleted, plural, =0 {} other {、ほかに削除済み # 件}}',
  },
  'no live entry': { ru: 'нет живых записей', ja: '有効なエントリなし' },
  touched: {
    en: '{blocks, plural, one {# block} other {# blocks}} touched, in {gets, plural, one {# get} other {# gets}}',
    ru: 'затронуто блоков: {blocks, number}, согласованных чтений: {gets, number}',
    ja: '{blocks, number} ブロックにアクセス（一貫性読取り {gets, number} 回）',
  },
  '{blocks, plural, one {# leaf} other {# leaves}}': {
    ru: '{blocks, plural, one {# листовой блок} few {# листовых блока} many {# листовых блоков} other {# листовых блока}}',
    ja: 'リーフ {blocks, number} 個',
  },
  '{blocks, number} branches': {
    ru: '{blocks, plural, one {# блок ветвления} few {# блока ветвления} many {# блоков ветвления} other {# блока ветвления}}',
    ja: 'ブランチ {blocks, number} 個',
  },
  'root and leaf': { ru: 'корень, он же лист', ja: 'ルート兼リーフ' },
  root: { ru: 'корень', ja: 'ルート' },
  'block state': {
    en: '{state, select, metadata {metadata} data {with rows} empty {formatted, empty} other {never used}}',
    ru: '{state, select, metadata {метаданные} data {со строками} empty {отформатированы, пусты} other {не использовались}}',
    ja: '{state, select, metadata {メタデータ} data {行あり} empty {フォーマット済みで空} other {未使用}}',
  },
  extents: {
    en: '{extents, plural, one {# extent} other {# extents}} of {size, plural, one {# block} other {# blocks}}',
    ru: '{extents, plural, one {# экстент} few {# экстента} many {# экстентов} other {# экстента}} по {size, plural, one {# блоку} few {# блока} many {# блоков} other {# блока}}',
    ja: '{size, number} ブロックのエクステント {extents, number} 個',
  },
  '{blocks}, of which {below, number} lie below the high-water mark': {
    ru: '{blocks}, из них ниже отметки максимального уровня: {below, number}',
    ja: '{blocks}のうち {below, number} ブロックが最高水位標の下にあります',
  },
  'Extent {index}: {blocks}, {state} ({rows})': {
    ru: 'Экстент {index}: {blocks}, {state} ({rows})',
    ja: 'エクステント {index}：{blocks}、{state}（{rows}）',
  },
  'High-water mark: {blocks} below it': { ru: 'Отметка HWM: ниже неё {blocks}', ja: '最高水位標：その下に {blocks}' },
  '{sizes}:': { ru: '{sizes} —', ja: '{sizes}：' },
  '{blocks, number} {state}': { ru: '{state}: {blocks, number}', ja: '{state} {blocks, number}' },
});
