import { translator } from '../language/translator';

export const t = translator({
  'a recursive CTE': { ru: 'рекурсивного CTE', ja: '再帰 CTE' },
  'a CTE that writes': { ru: 'CTE, изменяющего данные', ja: 'データを変更する CTE' },
  'a volatile CTE that is used twice': {
    ru: 'дважды используемого CTE с volatile-функцией',
    ja: '2 回使われる volatile な CTE',
  },
  LATERAL: { ru: 'LATERAL', ja: 'LATERAL' },
  TABLESAMPLE: { ru: 'TABLESAMPLE', ja: 'TABLESAMPLE' },
  'a table function': { ru: 'табличной функции', ja: '表関数' },
  'this kind of function in FROM': { ru: 'такой функции во FROM', ja: 'FROM 句のこの種の関数' },
  'this combination of outer joins': { ru: 'такого сочетания внешних соединений', ja: 'この組合せの外部結合' },
  'nested set operations of different types': {
    ru: 'вложенных операций над множествами с разными типами',
    ja: '型の異なる入れ子の集合演算',
  },
  'a query of catalogs or of no table': {
    ru: 'запроса к каталогу или запроса без таблиц',
    ja: 'カタログへのクエリ、または表のないクエリ',
  },
  'FOR UPDATE': { ru: 'FOR UPDATE', ja: 'FOR UPDATE' },
  'WITH TIES': { ru: 'WITH TIES', ja: 'WITH TIES' },
  'a LIMIT or OFFSET that is not constant': {
    ru: 'LIMIT или OFFSET, заданного не константой',
    ja: '定数でない LIMIT または OFFSET',
  },
  'this LIMIT or OFFSET': { ru: 'такого LIMIT или OFFSET', ja: 'この LIMIT または OFFSET' },
  'this sort order': { ru: 'такого порядка сортировки', ja: 'このソート順' },
  'grouping by a set-returning function': {
    ru: 'группировки по функции, возвращающей множество',
    ja: '集合を返す関数によるグループ化',
  },
  'a repeated grouping set': { ru: 'повторяющегося набора группировки', ja: '重複するグルーピング・セット' },
  'grouping sets over so many columns': {
    ru: 'наборов группировки с таким числом столбцов',
    ja: '列の多すぎるグルーピング・セット',
  },
  'grouping sets with a column that depends on the key': {
    ru: 'наборов группировки со столбцом, зависящим от ключа',
    ja: 'キーに従属する列を伴うグルーピング・セット',
  },
  'an aggregate of an outer query': { ru: 'агрегата внешнего запроса', ja: '外側のクエリの集計' },
  'an ordered-set aggregate with a variable direct argument': {
    ru: 'сортирующего агрегата с переменным прямым аргументом',
    ja: '直接引数が定数でない順序集合集計',
  },
  'a window over a volatile or set-returning expression': {
    ru: 'окна по volatile-выражению или выражению, возвращающему множество',
    ja: 'volatile な式や集合を返す式によるウィンドウ',
  },
  'IGNORE NULLS': { ru: 'IGNORE NULLS', ja: 'IGNORE NULLS' },
  'a parameter': { ru: 'параметра', ja: 'パラメータ' },
  'a whole-row reference to a join, view or subquery': {
    ru: 'ссылки на целую строку соединения, представления или подзапроса',
    ja: '結合、ビュー、サブクエリの行全体への参照',
  },
  'this use of gp_segment_id': { ru: 'такого использования gp_segment_id', ja: 'gp_segment_id のこの使い方' },
  'a row compared with or assigned from a subquery': {
    ru: 'сравнения строки с подзапросом или её присваивания из подзапроса',
    ja: '行とサブクエリの比較、またはサブクエリから行への代入',
  },
  'this comparison with a subquery': { ru: 'такого сравнения с подзапросом', ja: 'サブクエリとのこの比較' },
  'an XML or other rare expression': { ru: 'XML или другого редкого выражения', ja: 'XML などのまれな式' },
  'a function with side effects beside a LIMIT or a subquery': {
    ru: 'функции с побочными эффектами рядом с LIMIT или подзапросом',
    ja: 'LIMIT やサブクエリと併用された副作用のある関数',
  },
  'a name with a line break': { ru: 'имени с переводом строки', ja: '改行を含む名前' },
  MERGE: { ru: 'MERGE', ja: 'MERGE' },
  'ON CONFLICT': { ru: 'ON CONFLICT', ja: 'ON CONFLICT' },
  RETURNING: { ru: 'RETURNING', ja: 'RETURNING' },
  'a statement that rules rewrite': { ru: 'оператора, переписываемого правилами', ja: 'ルールで書き換えられる文' },
  'a view WITH CHECK OPTION': { ru: 'представления с WITH CHECK OPTION', ja: 'WITH CHECK OPTION 付きのビュー' },
  'a write to anything but a distributed table': {
    ru: 'записи куда-либо, кроме распределённой таблицы',
    ja: '分散表以外への書込み',
  },
  'a table with generated columns': { ru: 'таблицы с генерируемыми столбцами', ja: '生成列のある表' },
  'a change to a table with child tables': {
    ru: 'изменения таблицы, у которой есть дочерние',
    ja: '子表を持つ表の変更',
  },
  'an assignment to part of a column': { ru: 'присваивания части столбца', ja: '列の一部への代入' },
  'an assignment that converts to an array or domain': {
    ru: 'присваивания с приведением к массиву или домену',
    ja: '配列やドメインへの変換を伴う代入',
  },
  'a table that exists already': { ru: 'уже существующей таблицы', ja: 'すでに存在する表' },
  'so many subqueries': { ru: 'такого числа подзапросов', ja: '多すぎるサブクエリ' },
  'so deep a statement': { ru: 'оператора с такой глубокой вложенностью', ja: '入れ子の深すぎる文' },
  'a statement under another role': { ru: 'оператора под другой ролью', ja: '別のロールで実行される文' },
  'a database with nondeterministic collations': {
    ru: 'базы данных с недетерминированными правилами сортировки',
    ja: '非決定論的照合順序のあるデータベース',
  },
  'this statement, whose plan failed ({message})': {
    ru: 'этого оператора: план завершился ошибкой ({message})',
    ja: '実行計画のエラー：{message}',
  },
  fallback: {
    en: 'The lab has no distributed plan for {obstacle}, so it finished the statement on the coordinator.',
    ru: 'У лаборатории нет распределённого плана для {obstacle}, поэтому остаток оператора она выполнила на координаторе.',
    ja: 'ラボが分散実行計画を作れないケース（{obstacle}）のため、この文の残りの処理はコーディネータで行いました。',
  },
});
