// What the lab itself adds to a task's text.
import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Nothing is wrong: leave the workload as it is.': {
    ru: 'Всё в порядке: нагрузку менять не нужно.',
    ja: '問題はありません。ワークロードはこのままにします。',
  },
  'Get the same rows for less work, or say that nothing is wrong.': {
    ru: 'Получите те же строки, сократив работу, или ответьте, что всё в порядке.',
    ja: '同じ行をより少ない処理量で得るか、問題はないと答えてください。',
  },
  data: { ru: 'данные', ja: 'データ' },
  definitions: { ru: 'определения объектов', ja: '定義' },
  'table options': { ru: 'параметры таблиц', ja: '表のオプション' },
  'distribution policies': { ru: 'политики распределения', ja: '分散ポリシー' },
  segments: { ru: 'сегменты', ja: 'セグメント' },
  statistics: { ru: 'статистика', ja: '統計情報' },
  settings: { ru: 'настройки', ja: '設定' },
  'what it drops': { ru: 'удаление объектов', ja: 'オブジェクトの削除' },
  'what it creates': { ru: 'создание объектов', ja: 'オブジェクトの作成' },
  'the data of {names}': { ru: 'данные {names}', ja: '{names} のデータ' },
  'the definition of {names}': { ru: 'определение {names}', ja: '{names} の定義' },
  'the options of {names}': { ru: 'параметры {names}', ja: '{names} のオプション' },
  'the policy of {names}': { ru: 'политика распределения {names}', ja: '{names} の分散ポリシー' },
  'the segment of {names}': { ru: 'сегмент {names}', ja: '{names} のセグメント' },
  'the statistics of {names}': { ru: 'статистика {names}', ja: '{names} の統計情報' },
  'the value of {names}': { ru: 'значение {names}', ja: '{names} の値' },
  'creating {names}': { ru: 'создание {names}', ja: '{names} の作成' },
  'dropping {names}': { ru: 'удаление {names}', ja: '{names} の削除' },
  indexes: { ru: 'индексы', ja: '索引' },
  'indexes, column types': { ru: 'индексы, типы столбцов', ja: '索引、列の型' },
  'partitions, storage': { ru: 'партиции, способ хранения', ja: 'パーティション、格納方式' },
  'how rows are stored': { ru: 'размещение строк', ja: '行の格納のされ方' },
  'the query': { ru: 'запрос', ja: 'クエリ' },
  'the query in the editor': { ru: 'запрос в редакторе', ja: 'エディタのクエリ' },
  'Your script changes nothing.': { ru: 'Ваш скрипт ничего не меняет.', ja: 'スクリプトが何も変更しないこと。' },
  'Your script changes nothing, apart from {things}.': {
    ru: 'Ваш скрипт ничего не меняет. Исключение: {things}.',
    ja: 'スクリプトによる変更が、{things}だけであること。',
  },
  'You change nothing.': { ru: 'Вы ничего не меняете.', ja: '何も変更しないこと。' },
  'You change only {things}.': {
    ru: 'Менять можно только следующее: {things}.',
    ja: '変更は、{things}だけにとどめること。',
  },
  'The rows stay the same, also after new data has arrived.': {
    ru: 'Строки результата те же, в том числе после прихода новых данных.',
    ja: '新しいデータが届いた後も、結果の行が変わらないこと。',
  },
  'The work is at par: about as little as the lab’s own answer does, or less.': {
    ru: 'Работа в норме: её примерно столько же, сколько у решения лаборатории, или меньше.',
    ja: '処理量が基準内、つまりラボの解答と同程度かそれ以下であること。',
  },
  'Your script prints something else with the bug than without it.': {
    ru: 'С багом и без него ваш скрипт выводит разное.',
    ja: 'スクリプトの出力が、バグの有無で変わること。',
  },
  'Your script does no more than the cause that you name calls for.': {
    ru: 'Ваш скрипт делает не больше, чем требует названная вами причина.',
    ja: 'スクリプトが、選んだ原因への対処に必要な範囲を超えないこと。',
  },
  rows: {
    en: '{subject, select, query {One query returns} unhinted {One query, with no motion hint, returns} afterwards {The statements that run after your script return} other {Your script’s last query returns}} the right rows{compare, select, ordered { in the right order} other {}}{data, select, unseen {, also on data that you have not seen} other {}}.',
    ru: '{subject, select, query {Один запрос возвращает} unhinted {Один запрос без хинта motion возвращает} afterwards {Операторы, которые выполняются после вашего скрипта, возвращают} other {Последний запрос вашего скрипта возвращает}} верные строки{compare, select, ordered { в верном порядке} other {}}{data, select, unseen {, в том числе на данных, которых вы не видели} other {}}.',
    ja: '{subject, select, query {1 つのクエリが} unhinted {motion ヒント句のない 1 つのクエリが} afterwards {スクリプトの後に実行される文が} other {スクリプトの最後のクエリが}}、{data, select, unseen {非公開のデータでも} other {}}正しい行を{compare, select, ordered {正しい並びで} other {}}返すこと。',
  },
});
