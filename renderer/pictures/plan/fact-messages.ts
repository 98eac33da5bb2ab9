import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  '{amount} in total': { ru: 'всего {amount}', ja: '合計 {amount}' },
  '{rows} per {engine, select, oracle {PX server} other {segment}}': {
    ru: '{rows} на {engine, select, oracle {PX-сервер} other {сегмент}}',
    ja: '{engine, select, oracle {PX サーバー} other {セグメント}}あたり {rows}',
  },
  '{width, plural, one {# byte} other {# bytes}} per row': {
    ru: '{width, plural, one {# байт} few {# байта} many {# байт} other {# байта}} на строку',
    ja: '1 行あたり {width, number} バイト',
  },
  'never executed': { ru: 'не выполнялся', ja: '実行されず' },
  none: { ru: 'нет', ja: 'なし' },
  '{rows} on the busiest {engine, select, oracle {PX server} other {segment}}': {
    ru: '{rows} на самом загруженном {engine, select, oracle {PX-сервере} other {сегменте}}',
    ja: '最も負荷の高い{engine, select, oracle { PX サーバー} other {セグメント}}で {rows}',
  },
  '{rows} on {worker}': { ru: '{rows} ({worker})', ja: '{rows}（{worker}）' },
  '{amount} in total: {each}': { ru: 'всего {amount}: {each}', ja: '合計 {amount}：{each}' },
  'moved rows': {
    en: '{crossed, plural, one {# row} other {# rows}} crossed ({size} of row data); {stayed, number} stayed in place',
    ru: '{crossed, plural, one {# строка} few {# строки} many {# строк} other {# строки}} ({size} данных); осталось на месте: {stayed, number}',
    ja: '{crossed, number} 行（行データ {size}）、その場に残ったのは {stayed, number} 行',
  },
  'partitions read': {
    en: '{share}{chosen, select, true {, which a join chose from {planned, number}} other {}}{named, select, true {: {names}} other {}}',
    ru: '{share}{chosen, select, true { (соединение выбрало из {planned, number})} other {}}{named, select, true {: {names}} other {}}',
    ja: '{share}{chosen, select, true {（結合が {planned, number} 個から選択）} other {}}{named, select, true {：{names}} other {}}',
  },
  'time with inputs': {
    en: '{time} with its inputs{several, select, true {, over all executions} other {}}',
    ru: '{time} вместе со входами{several, select, true {, за все выполнения} other {}}',
    ja: '入力を含めて {time}{several, select, true {（全実行の合計）} other {}}',
  },
  'first row after {time}': { ru: 'первая строка через {time}', ja: '最初の行まで {time}' },
  Estimated: { ru: 'Оценка', ja: '見積り' },
  Actual: { ru: 'Факт', ja: '実測' },
  Time: { ru: 'Время', ja: '時間' },
  'Own time': { ru: 'Своё время', ja: '自己時間' },
  Moved: { ru: 'Переслано', ja: '移動' },
  Partitions: { ru: 'Партиции', ja: 'パーティション' },
  Indexes: { ru: 'Индексы', ja: '索引' },
  Index: { ru: 'Индекс', ja: '索引' },
  'Columns read': { ru: 'Прочитаны столбцы', ja: '読み取った列' },
  'Bytes read': { ru: 'Прочитано байт', ja: '読取り量' },
  '{size} as stored, over all segments': {
    ru: '{size} в хранимом виде, по всем сегментам',
    ja: '格納時のサイズで {size}（全セグメントの合計）',
  },
  Memory: { ru: 'Память', ja: 'メモリ' },
  '{size} on the {engine, select, oracle {PX server} other {segment}} that needed most': {
    ru: '{size} на {engine, select, oracle {PX-сервере} other {сегменте}}, которому нужно больше всех',
    ja: '最も多く使った{engine, select, oracle { PX サーバー} other {セグメント}}で {size}',
  },
  'spilled to disk': { ru: 'был сброс на диск', ja: 'ディスクにスピル' },
  'Consistent gets': { ru: 'Согласованные чтения', ja: '一貫性読取り' },
  '{gets, number} over all executions': {
    ru: '{gets, number} за все выполнения',
    ja: '全実行の合計で {gets, number} 回',
  },
  Executions: { ru: 'Выполнения', ja: '実行回数' },
});
