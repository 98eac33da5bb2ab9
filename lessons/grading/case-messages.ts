import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Bytes moved': { ru: 'Переслано байт', ja: '移動バイト数' },
  'by all Motions, Gathers too': { ru: 'всеми Motion, включая Gather', ja: 'Gather を含む全 Motion' },
  'Bytes read': { ru: 'Прочитано байт', ja: '読取りバイト数' },
  'as stored, on all segments': { ru: 'объём на диске, все сегменты', ja: '全セグメントの格納サイズ' },
  'Busiest segment': { ru: 'Самый загруженный сегмент', ja: '最も負荷の高いセグメント' },
  'rows above an even share': { ru: 'строк сверх равной доли', ja: '均等な配分を超える行数' },
  Gets: { ru: 'Логические чтения', ja: '論理読取り' },
  'consistent and db block, at ARRAYSIZE 15': {
    ru: 'consistent и db block, при ARRAYSIZE 15',
    ja: 'consistent と db block（ARRAYSIZE 15）',
  },
  '{size} moved': { ru: '{size} пересылки', ja: '移動 {size}' },
  '{size} read': { ru: '{size} чтения', ja: '読取り {size}' },
  '{rows, plural, one {# row} other {# rows}} above an even share': {
    ru: '{rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}} сверх равной доли',
    ja: '均等な配分からの超過 {rows, number} 行',
  },
  '{gets, plural, one {# get} other {# gets}}': {
    ru: '{gets, plural, one {# логическое чтение} few {# логических чтения} many {# логических чтений} other {# логического чтения}}',
    ja: '論理読取り {gets, number} 回',
  },
  rule: {
    en: 'At par, no total is more than {percent}% above par’s. A difference of up to {trifling} never counts.',
    ru: 'Работа в норме, если ни один итог не превышает норму более чем на {percent}%. Разница не учитывается, если она не больше, чем {trifling}.',
    ja: 'どの合計も基準からの超過が {percent}% 以内なら、基準内です。{trifling}までの差は数えません。',
  },

  'Your SQL must run without an error.': {
    ru: 'Ваш SQL должен выполняться без ошибок.',
    ja: 'SQL がエラーなく実行できること。',
  },
  'The lab cannot measure this query. Write it another way.': {
    ru: 'Лаборатория не может измерить этот запрос. Напишите его иначе.',
    ja: 'ラボはこのクエリを測定できません。別の書き方にしてください。',
  },
  'The tables must still take new rows.': {
    ru: 'Таблицы должны по-прежнему принимать новые строки.',
    ja: '表に引き続き新しい行を追加できること。',
  },
  'The workload must still run after your script.': {
    ru: 'После вашего скрипта нагрузка должна выполняться.',
    ja: 'スクリプトの後でも、ワークロードを実行できること。',
  },
  '{statement} gives no rows with a plan. Of your queries, the last is the answer.': {
    ru: '{statement} не даёт строк с планом. Ответом считается последний из ваших запросов.',
    ja: '{statement} は、実行計画を伴う行を返しません。クエリが複数ある場合は、最後のものが回答になります。',
  },
  'Let the optimizer choose: a case takes no motion hint.': {
    ru: 'Оставьте выбор оптимизатору: в клинике хинт motion запрещён.',
    ja: 'motion ヒント句を使わず、選択をオプティマイザに任せること。',
  },
  'No plan shows what {name} reads.': {
    ru: 'Ни один план не показывает, что читает {name}.',
    ja: '{name} が何を読み取るかは、実行計画に現れません。',
  },
  'The lab has no count of the bytes that it reads from {table}.': {
    ru: 'Лаборатория не может подсчитать, сколько байт читается из {table}.',
    ja: '{table} から読み取るバイト数を、ラボは数えられません。',
  },

  'it fails: {reasons}': { ru: 'не выполняется: {reasons}', ja: '失敗します：{reasons}' },
  'a statement may return up to {rows} rows': {
    ru: 'оператор может вернуть не больше {rows, plural, one {# строки} few {# строк} many {# строк} other {# строки}}',
    ja: '1 つの文が返せるのは {rows, number} 行までです',
  },
  'Nothing is wrong with this workload.': {
    ru: 'С этой нагрузкой всё в порядке.',
    ja: 'このワークロードに問題がないこと。',
  },
  'It can give the same rows for clearly less work.': {
    ru: 'Те же строки можно получить, заметно сократив работу.',
    ja: '同じ行を、明らかに少ない処理量で得られます。',
  },
  'Your answer saves work, or says that nothing is wrong.': {
    ru: 'Ваш ответ сокращает работу или утверждает, что всё в порядке.',
    ja: '処理量を減らすか、問題がないと答えること。',
  },
  'It saves no work that counts.': { ru: 'Заметной экономии нет.', ja: '処理量は、有意には減っていません。' },
  'If you think that none can be saved, tick “Nothing is wrong”.': {
    ru: 'Если считаете, что сокращать нечего, отметьте «Всё в порядке».',
    ja: '減らす余地がないと考える場合は、「問題はありません」にチェックを付けてください。',
  },
  'It saves the work on the data that you see, but not once new rows have arrived.': {
    ru: 'На данных, которые вы видите, работы меньше, но с приходом новых строк экономия пропадает.',
    ja: '表示されているデータでは処理量が減りますが、新しい行が追加されると減りません。',
  },
  'Your script has no query, so the original one was measured. An EXPLAIN does not count as one.': {
    ru: 'В вашем скрипте нет запроса, поэтому измерен исходный. EXPLAIN запросом не считается.',
    ja: 'スクリプトにクエリがないため、元のクエリを測定しました。EXPLAIN はクエリとして数えません。',
  },
  'The workload’s statements are fixed, whatever queries your script has.': {
    ru: 'Операторы нагрузки неизменны, какие бы запросы ни были в вашем скрипте.',
    ja: 'スクリプトにどんなクエリを書いても、ワークロードの文は変わりません。',
  },
  '{amount} (par is {par})': { ru: '{amount} (норма — {par})', ja: '{amount}（基準は {par}）' },
  'It saves some work, but has {amounts}.': {
    ru: 'Работы стало меньше, но норма превышена: {amounts}.',
    ja: '処理量は減りましたが、まだ基準を超えています：{amounts}。',
  },
  'Statement {number}: {difference}': { ru: 'Оператор {number}. {difference}', ja: '文 {number}：{difference}' },
  'Of your queries, the last is the answer.': {
    ru: 'Ответом считается последний из ваших запросов.',
    ja: 'クエリが複数ある場合は、最後のものが回答になります。',
  },
  'It is right on the data that you see, but not once new rows have arrived.': {
    ru: 'На данных, которые вы видите, результат верный, но с приходом новых строк — уже нет.',
    ja: '表示されているデータでは正しい結果ですが、新しい行が追加されると正しくなくなります。',
  },
});
