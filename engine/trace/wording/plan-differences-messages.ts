import { translator } from '../language/translator';

export const t = translator({
  'computed rows': { ru: 'вычисленных строк', ja: '計算された行' },
  '({tables})': { ru: '({tables})', ja: '（{tables}）' },
  '{first} to {second}': { ru: '{first} и {second}', ja: '{first} と {second}' },
  'builds its hash table from {input}': { ru: 'строит хеш-таблицу из {input}', ja: '{input} からハッシュ表を作成' },
  'merges them': { ru: 'выполняет слияние', ja: 'マージ結合を使用' },
  'uses a nested loop': { ru: 'использует вложенный цикл', ja: 'ネステッド・ループを使用' },
  'aggregates of {tables}': { ru: 'агрегатов {tables}', ja: '{tables} の集計結果' },
  '{motion} of {rows} by {columns}': {
    ru: '{motion} для {rows} по {columns}',
    ja: '{rows} の {motion}（キー：{columns}）',
  },
  '{motion} of {rows}': { ru: '{motion} для {rows}', ja: '{rows} の {motion}' },
  'The two plans have different Motions.': {
    ru: 'В двух планах разные Motion.',
    ja: '2 つの実行計画は Motion が異なります。',
  },
  'The two plans have the same Motions, but join differently.': {
    ru: 'Motion в двух планах одинаковые, а соединения — разные.',
    ja: '2 つの実行計画は、Motion は同じですが結合の仕方が異なります。',
  },
  'The two plans agree in their Motions and joins.': {
    ru: 'Motion и соединения в двух планах совпадают.',
    ja: '2 つの実行計画は、Motion も結合も一致しています。',
  },
  'only one stores': {
    en: 'Only {optimizer} stores a result from {tables}, and reads it back in several places.',
    ru: 'Только {optimizer} сохраняет результат, полученный из {tables}, и читает его в нескольких местах.',
    ja: '{optimizer} だけが、{tables} から得た結果を保存して複数の箇所で読み直します。',
  },
  'To join {meeting}, GPORCA {first}, and the Postgres planner {second}.': {
    ru: 'Для соединения {meeting} GPORCA {first}, а планировщик Postgres {second}.',
    ja: '{meeting} の結合で、GPORCA は {first}し、Postgres プランナは {second}します。',
  },
  'join order': {
    en: 'The join order differs: GPORCA joins {first}, where the Postgres planner joins {second}.',
    ru: 'Порядок соединений разный: у GPORCA это соединение {first}, а у планировщика Postgres — {second}.',
    ja: '結合順序が異なります。GPORCA は {first} を、Postgres プランナは {second} を結合します。',
  },
  'Only {optimizer} joins {meeting}.': {
    ru: 'Только {optimizer} выполняет соединение {meeting}.',
    ja: '{optimizer} だけが {meeting} を結合します。',
  },
});
