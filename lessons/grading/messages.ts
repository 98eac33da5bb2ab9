import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'An answer may have up to {most, number} characters.': {
    ru: 'Наибольшая длина ответа — {most, plural, one {# символ} few {# символа} many {# символов} other {# символа}}.',
    ja: '回答は {most, number} 文字までです。',
  },

  'The step "{step}" takes no {type} answer.': {
    ru: 'Шаг «{step}» не принимает ответ типа {type}.',
    ja: 'ステップ「{step}」は {type} 形式の回答を受け付けません。',
  },

  'Your SQL must run without an error.': {
    ru: 'Ваш SQL должен выполняться без ошибок.',
    ja: 'SQL がエラーなく実行できること。',
  },
  'Let the planner choose: this task takes no motion hint.': {
    ru: 'Оставьте выбор оптимизатору: в этой задаче хинт motion запрещён.',
    ja: 'motion ヒント句を使わず、選択をオプティマイザに任せること。',
  },
  'This task takes one query, and no other statement.': {
    ru: 'В этой задаче нужен один запрос, без других операторов.',
    ja: 'クエリ 1 つだけで回答し、ほかの文を書かないこと。',
  },
  'This task takes a query.': { ru: 'В этой задаче нужен запрос.', ja: 'クエリで回答すること。' },
  'Hand it in without EXPLAIN.': { ru: 'Отправьте его без EXPLAIN.', ja: 'EXPLAIN を付けずに回答してください。' },
  'This task takes a query that changes nothing.': {
    ru: 'В этой задаче нужен запрос, который ничего не меняет.',
    ja: '何も変更しないクエリで回答すること。',
  },
  'The statements that run after your script must work.': {
    ru: 'Операторы, которые идут после вашего скрипта, должны выполняться.',
    ja: 'スクリプトの後で実行される文が、正常に動くこと。',
  },

  '{caption} (the first {rows})': { ru: '{caption} (первые {rows})', ja: '{caption}（先頭の {rows} 行）' },
  'Your result has {got, plural, one {# column} other {# columns}}; the task asks for {wanted}.': {
    ru: 'В вашем результате {got, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}}, а должно быть {wanted}.',
    ja: '結果は {got, number} 列ですが、課題が求めているのは {wanted} 列です。',
  },
  'Your result has {got, plural, one {# row} other {# rows}}; the task asks for {wanted, number}.': {
    ru: 'В вашем результате {got, plural, one {# строка} few {# строки} many {# строк} other {# строки}}, а должно быть {wanted, number}.',
    ja: '結果は {got, number} 行ですが、課題が求めているのは {wanted, number} 行です。',
  },
  'The number of rows is right, but the values differ in {rows, plural, one {# row} other {# rows}}.': {
    ru: 'Число строк верное, но значения расходятся в {rows, plural, one {# строке} few {# строках} many {# строках} other {# строки}}.',
    ja: '行数は合っていますが、{rows, number} 行で値が異なります。',
  },
  'Missing rows': { ru: 'Недостающие строки', ja: '足りない行' },
  'Rows that should not be there': { ru: 'Лишние строки', ja: '余分な行' },
  'The rows are right, but not their order.': {
    ru: 'Строки верные, но порядок другой.',
    ja: '行は合っていますが、並び順が違います。',
  },
  'The right order': { ru: 'Верный порядок', ja: '正しい並び順' },

  'It has the right rows on the data that you see.': {
    ru: 'На данных, которые вы видите, строки верные.',
    ja: '表示されているデータでは、正しい行を返すこと。',
  },
  'It also has the right rows on a second data set, which you have not seen.': {
    ru: 'Строки верны и на втором наборе данных, которого вы не видели.',
    ja: '非公開の 2 つ目のデータでも、正しい行を返すこと。',
  },
  'Of your queries, the last is the answer.': {
    ru: 'Ответом считается последний из ваших запросов.',
    ja: 'クエリが複数ある場合は、最後のものが回答になります。',
  },
  'The lab cannot distribute this query, so it cannot judge its plan. Write it another way.': {
    ru: 'Лаборатория не умеет распределять этот запрос и не может оценить его план. Напишите его иначе.',
    ja: 'ラボはこのクエリを分散実行できないため、実行計画を判定できません。別の書き方にしてください。',
  },
  'Your verdict agrees with your run.': {
    ru: 'Ваш вердикт согласуется с результатом запуска.',
    ja: '判定が実行結果と一致すること。',
  },
  'The cause that you name is the real one.': {
    ru: 'Названная вами причина — настоящая.',
    ja: '選んだ原因が、本当の原因であること。',
  },
  'Your script returns no result. End it with a query.': {
    ru: 'Ваш скрипт не возвращает результата. Закончите его запросом.',
    ja: 'スクリプトが結果を返していません。最後にクエリを書いてください。',
  },
  'This could not be measured on your run: {cause}': {
    ru: 'В вашем запуске это не удалось измерить: {cause}',
    ja: 'この実行では測定できませんでした：{cause}',
  },
  'The evidence could not be measured: {cause}': {
    ru: 'Не удалось получить подтверждающие данные: {cause}',
    ja: '根拠となる値を測定できませんでした：{cause}',
  },
  'From your run': { ru: 'Из вашего запуска', ja: '実行結果より' },
  'The lab reran it with the bug switched the other way, and it printed the same.': {
    ru: 'Лаборатория переключила баг и выполнила скрипт ещё раз: он вывел то же самое.',
    ja: 'バグの有無を切り替えてもう一度実行しましたが、出力は同じでした。',
  },
  'the solution fails: {reasons}': { ru: 'решение не проходит: {reasons}', ja: '解答が不合格になります：{reasons}' },
  'a solution may return up to {rows} rows': {
    ru: 'решение может вернуть не больше {rows, plural, one {# строки} few {# строк} many {# строк} other {# строки}}',
    ja: '解答が返せるのは {rows, number} 行までです',
  },
  'a verdict needs the Oracle engine': {
    ru: 'для вопроса verdict нужен движок Oracle',
    ja: 'verdict には Oracle エンジンが必要です',
  },

  'Unseen rows of {table} that make the difference': {
    ru: 'Скрытые строки {table}, из-за которых результат другой',
    ja: '違いの原因になった {table} の非公開の行',
  },
  'Rows that the unseen data adds to {table}': {
    ru: 'Строки, которые скрытые данные добавляют в {table}',
    ja: '非公開データで {table} に追加される行',
  },
  'Rows that the unseen data takes from {table}': {
    ru: 'Строки, которые скрытые данные удаляют из {table}',
    ja: '非公開データで {table} から削除される行',
  },
  'New in the unseen data': { ru: 'Новое в скрытых данных', ja: '非公開データで新しく作られるもの' },
  name: { ru: 'имя', ja: '名前' },

  'changes the data of {objects}': { ru: 'меняет данные в {objects}', ja: '{objects} のデータの変更' },
  'changes the definition of {objects}': { ru: 'меняет определение {objects}', ja: '{objects} の定義の変更' },
  'changes the options of {objects}': { ru: 'меняет параметры {objects}', ja: '{objects} のオプションの変更' },
  'changes the policy of {objects}': {
    ru: 'меняет политику распределения {objects}',
    ja: '{objects} の分散ポリシーの変更',
  },
  'changes the segment of {objects}': { ru: 'меняет сегмент {objects}', ja: '{objects} のセグメントの変更' },
  'changes the statistics of {objects}': { ru: 'меняет статистику {objects}', ja: '{objects} の統計情報の変更' },
  'changes the value of {objects}': { ru: 'меняет значение {objects}', ja: '{objects} の値の変更' },
  'drops {objects}': { ru: 'удаляет {objects}', ja: '{objects} の削除' },
  'leaves {objects} behind': { ru: 'оставляет после себя {objects}', ja: '{objects} の作成' },
  'It {deeds}.': { ru: 'Ваш SQL {deeds}.', ja: '次の変更が残ります：{deeds}。' },
  'It ends in a failed transaction, which hides what it changed.': {
    ru: 'Скрипт заканчивается в прерванной транзакции, поэтому его изменений не видно.',
    ja: '失敗したトランザクションのまま終わるため、何を変更したかを確認できません。',
  },
  'Changes that the task does not allow': {
    ru: 'Изменения, которых задача не допускает',
    ja: '課題で許可されていない変更',
  },
  object: { ru: 'объект', ja: '対象' },
  change: { ru: 'изменение', ja: '変更' },
  before: { ru: 'до', ja: '変更前' },
  after: { ru: 'после', ja: '変更後' },
  none: { ru: 'нет', ja: 'なし' },
  changeKind: {
    en: '{kind}',
    ru: '{kind, select, data {данные} definition {определение} options {параметры} policy {политика} segment {сегмент} statistics {статистика} setting {настройка} created {создан} dropped {удалён} other {{kind}}}',
    ja: '{kind, select, data {データ} definition {定義} options {オプション} policy {分散ポリシー} segment {セグメント} statistics {統計情報} setting {設定} created {作成} dropped {削除} other {{kind}}}',
  },
  '{state}, with other values': { ru: '{state}, но значения другие', ja: '{state}（値は異なる）' },

  '{error} in: {statement}': { ru: '{error}. Оператор: {statement}', ja: '{error}。該当する文：{statement}' },
  'a figure needs exactly one row, with a value': {
    ru: 'запрос в figures должен вернуть ровно одну строку со значением',
    ja: 'figures のクエリは、値のある行をちょうど 1 行返す必要があります',
  },

  'the answer must give {what}, not {rows}': {
    ru: 'answer должен вернуть {what}, а не {rows}',
    ja: 'answer は「{what}」を返す必要がありますが、{rows} を返しました',
  },
  'the id of one option': { ru: 'id одного варианта', ja: '選択肢 1 つの id' },
  'one number': { ru: 'одно число', ja: '数値 1 つ' },
  'nodes of the last plan': { ru: 'узлы последнего плана', ja: '最後の実行計画のノード' },
  'distinct labels, each with a worker': {
    ru: 'разные метки, каждую с исполнителем',
    ja: '重複のないラベルと、それぞれのワーカー',
  },
  'the question needs a statement that has a plan': {
    ru: 'для вопроса нужен оператор, у которого есть план',
    ja: 'この問題には、実行計画を持つ文が必要です',
  },
});
