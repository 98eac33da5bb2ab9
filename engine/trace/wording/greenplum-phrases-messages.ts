import { translator } from '../language/translator';

export const t = translator({
  'the join of {sources}': { ru: 'соединение {sources}', ja: '{sources} の結合' },
  'the subquery': { ru: 'подзапрос', ja: 'サブクエリ' },
  'of the join': { en: 'the join of {sources}', ru: 'соединения {sources}', ja: '{sources} の結合' },
  'of the subquery': { en: 'the subquery', ru: 'подзапроса', ja: 'サブクエリ' },
  'distributed by {columns}': { ru: 'распределены по {columns}', ja: '{columns} で分散' },
  'distributed randomly': { ru: 'распределены случайно', ja: 'ランダム分散' },
  replicated: { ru: 'реплицированы', ja: 'レプリケート' },
  'hashed on {keys}': { ru: 'размещены по хешу {keys}', ja: '{keys} でハッシュ分散' },
  'hashed on {keys}, apart from its NULL-extended rows': {
    ru: 'размещены по хешу {keys} (кроме дополненных значениями NULL)',
    ja: 'NULL で補われた行を除き {keys} でハッシュ分散',
  },
  'spread with no useful key': { ru: 'разбросаны без подходящего ключа', ja: '利用できるキーなしで分散' },
  'on every segment': { ru: 'есть на каждом сегменте', ja: '全セグメントに配置' },
  'all in one process': { ru: 'собраны в одном процессе', ja: '1 つのプロセスに配置' },
  '{first} and {second}': { ru: '{first}, а {second}', ja: '{first}、{second}' },
  '{ofName} is {place}': { ru: 'строки {ofName} {place}', ja: '{ofName} は {place}' },
  'the rows of {tables}': { ru: 'строки {tables}', ja: '{tables} の行' },
  'the rows': { ru: 'строки', ja: '行' },
});
