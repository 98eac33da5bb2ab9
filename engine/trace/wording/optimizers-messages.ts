import { translator } from '../language/translator';

export const t = translator({
  'Postgres planner': { ru: 'Планировщик Postgres', ja: 'Postgres プランナ' },
  'the Postgres planner': { ru: 'планировщик Postgres', ja: 'Postgres プランナ' },
  'DISTINCT aggregates of different arguments': {
    ru: 'агрегатов с DISTINCT по разным аргументам',
    ja: '引数の異なる複数の DISTINCT 集計',
  },
  'an aggregate with ORDER BY or WITHIN GROUP': {
    ru: 'агрегата с ORDER BY или WITHIN GROUP',
    ja: 'ORDER BY や WITHIN GROUP 付きの集計',
  },
  'an aggregate with FILTER': { ru: 'агрегата с FILTER', ja: 'FILTER 付きの集計' },
  'CUBE, or grouping sets that are combined or nested': {
    ru: 'CUBE, а также составных или вложенных наборов группировки',
    ja: 'CUBE、または組合せや入れ子のグルーピング・セット',
  },
  'GROUPING() of several columns': { ru: 'GROUPING() от нескольких столбцов', ja: '複数列の GROUPING()' },
  'DISTINCT ON': { ru: 'DISTINCT ON', ja: 'DISTINCT ON' },
  'a FULL JOIN on anything but equal columns of one type': {
    ru: 'FULL JOIN с любым условием, кроме равенства столбцов одного типа',
    ja: '同じ型の列の等価条件以外による FULL JOIN',
  },
  'a subquery that compares several columns': {
    ru: 'подзапроса со сравнением нескольких столбцов',
    ja: '複数列を比較するサブクエリ',
  },
  LATERAL: { ru: 'LATERAL', ja: 'LATERAL' },
  'WITH RECURSIVE': { ru: 'WITH RECURSIVE', ja: 'WITH RECURSIVE' },
  'a whole row as a value': { ru: 'целой строки в роли значения', ja: '値として使われる行全体' },
  COLLATE: { ru: 'COLLATE', ja: 'COLLATE' },
  ONLY: { ru: 'ONLY', ja: 'ONLY' },
  RETURNING: { ru: 'RETURNING', ja: 'RETURNING' },
  'an UPDATE or DELETE of a replicated table': {
    ru: 'UPDATE или DELETE реплицированной таблицы',
    ja: 'レプリケート表の UPDATE や DELETE',
  },
  'a query on the catalog': { ru: 'запроса к каталогу', ja: 'カタログへのクエリ' },
  'a table with children': { ru: 'таблицы с дочерними таблицами', ja: '子表を持つ表' },
  'a partition key of several columns': {
    ru: 'ключа партиционирования из нескольких столбцов',
    ja: '複数列のパーティション・キー',
  },
  'partitions that are not all divided in the same way': {
    ru: 'партиций, разбитых по-разному',
    ja: '分割の仕方がそろっていないパーティション',
  },
  'a table that is not on every segment': {
    ru: 'таблицы, размещённой не на всех сегментах',
    ja: '一部のセグメントにしかない表',
  },
  'GPORCA makes no plan for {feature}, so the Postgres planner made this one.': {
    ru: 'GPORCA не строит планы для {feature}, поэтому этот план построил планировщик Postgres.',
    ja: 'GPORCA が対応していないケース（{feature}）のため、この実行計画は Postgres プランナが作成しました。',
  },
  'step by GPORCA': {
    en: 'The two optimizers differ here. This step goes by GPORCA, which a cluster picks by default.',
    ru: 'Здесь оптимизаторы расходятся. Этот шаг рассчитан на GPORCA, который кластер выбирает по умолчанию.',
    ja: 'ここでは 2 つのオプティマイザで判断が分かれます。このステップは、クラスタのデフォルトである GPORCA を基準にしています。',
  },
  'step by the planner': {
    en: 'The two optimizers differ here. This step goes by the Postgres planner, though a cluster picks GPORCA by default.',
    ru: 'Здесь оптимизаторы расходятся. Этот шаг рассчитан на планировщик Postgres, хотя по умолчанию кластер выбирает GPORCA.',
    ja: 'ここでは 2 つのオプティマイザで判断が分かれます。クラスタのデフォルトは GPORCA ですが、このステップは Postgres プランナを基準にしています。',
  },
});
