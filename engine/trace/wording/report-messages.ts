import { translator } from '../language/translator';

export const t = translator({
  'This plan has no figures, only a shape. Use EXPLAIN ANALYZE to get findings.': {
    ru: 'В этом плане нет чисел, только структура. Для находок нужен EXPLAIN ANALYZE.',
    ja: 'この実行計画には構造だけで数値がありません。所見を得るには EXPLAIN ANALYZE を使ってください。',
  },
  'Estimates only. Wrong estimates, skew and spills show only in EXPLAIN ANALYZE.': {
    ru: 'Только оценки. Ошибки оценок, перекос и сброс на диск видны лишь в EXPLAIN ANALYZE.',
    ja: '見積りのみです。見積りの誤り、偏り、スピルは EXPLAIN ANALYZE でしか分かりません。',
  },
  'Actual rows are those of the busiest segment. The plan has no figure for the others.': {
    ru: 'Фактические строки — с самого загруженного сегмента. Об остальных в плане данных нет.',
    ja: '実際の行数は、最も負荷の高いセグメントのものです。ほかのセグメントの値は実行計画にありません。',
  },
  'Its allstat lines give the rows of each segment.': {
    ru: 'По данным allstat известно число строк на каждом сегменте.',
    ja: 'allstat の出力から、各セグメントの行数が分かります。',
  },
  'It ran on one server, so its rows are totals.': {
    ru: 'План выполнен на одном сервере, поэтому в нём указано общее число строк.',
    ja: '1 台のサーバーで実行されたため、行数は全体の値です。',
  },
  'cut-off': {
    en: 'This plan is cut off: {gap}. What is missing may hold the problem, and the figures here may mislead without it. Paste all that EXPLAIN printed.',
    ru: 'План обрезан: {gap}. Проблема может быть в недостающей части, а без неё цифры могут ввести в заблуждение. Вставьте вывод EXPLAIN целиком.',
    ja: 'この実行計画は一部が欠けています。{gap}。欠けた部分に問題があるかもしれず、ここの数値だけでは判断を誤るおそれがあります。EXPLAIN の出力をすべて貼り付けてください。',
  },
  'No rule is broken, but the statement took {time}.': {
    ru: 'Ни одно правило не сработало, но на оператор ушло {time}.',
    ja: 'どの規則にも該当しませんが、この文には {time} かかりました。',
  },
  'Its longest step is {step}, with {time}.': {
    ru: 'Самый долгий узел — {step}: {time}.',
    ja: '最も時間がかかったノードは {step} で、{time} です。',
  },
  'The plan has no times for its steps: run EXPLAIN ANALYZE without TIMING OFF.': {
    ru: 'В плане нет времени узлов: выполните EXPLAIN ANALYZE без TIMING OFF.',
    ja: 'ノードごとの時間がありません。TIMING OFF を付けずに EXPLAIN ANALYZE を実行してください。',
  },
  'No rule finds anything in these lines.': {
    ru: 'В этом тексте правила ничего не нашли.',
    ja: 'この範囲には、規則に該当するものはありません。',
  },
  unconfirmed: {
    en: 'The closing lines, with the optimizer or the execution time, are missing, so the lab cannot confirm that this is the whole plan.',
    ru: 'Нет заключительных строк с оптимизатором или временем выполнения, поэтому лаборатория не может подтвердить, что это весь план.',
    ja: 'オプティマイザや実行時間を示す末尾の行がないため、これが実行計画の全体かどうかをラボは確認できません。',
  },
  'Nothing stands out so far. EXPLAIN ANALYZE would show what really happens.': {
    ru: 'Пока ничего подозрительного. Что происходит на самом деле, покажет EXPLAIN ANALYZE.',
    ja: '今のところ目立つ点はありません。実際の動きは EXPLAIN ANALYZE で確認できます。',
  },
  clear: {
    en: 'Nothing to investigate: no rule finds anything in this plan, and it shows no slow step.',
    ru: 'Разбирать нечего: правила ничего не нашли, и медленных узлов в плане нет.',
    ja: '調べるべき点はありません。どの規則にも該当せず、遅いノードもありません。',
  },
  'it starts below its top node': {
    ru: 'он начинается не с верхнего узла',
    ja: '最上位のノードより下から始まっています',
  },
  '{node} lacks the node that gives it rows': {
    ru: 'у {node} нет узла, который даёт ему строки',
    ja: '{node} に行を渡すノードがありません',
  },
  '{node} adds up to more than the branches below it': {
    ru: 'итог в {node} больше суммы его ветвей',
    ja: '{node} の値が、下位の分岐の合計を上回っています',
  },
  'it has figures for slice {slice}, but no node of that slice': {
    ru: 'есть данные по слайсу {slice}, но нет ни одного его узла',
    ja: 'スライス {slice} の数値はありますが、そのノードがありません',
  },
  'it uses {name}, which is not there': {
    ru: 'он ссылается на {name}, которого в нём нет',
    ja: '参照されている {name} がありません',
  },
  'the node that line {line} belongs under is not there': {
    ru: 'нет узла, к которому относится строка {line}',
    ja: '{line} 行目の親ノードがありません',
  },
  'something is left out at line {line}': {
    ru: 'в строке {line} что-то пропущено',
    ja: '{line} 行目で何かが省略されています',
  },
  'it ends in the middle of line {line}': {
    ru: 'он обрывается посреди строки {line}',
    ja: '{line} 行目の途中で終わっています',
  },
  'psql counted {lines, number} lines, and there are fewer': {
    ru: 'psql насчитал {lines, plural, one {# строку} few {# строки} many {# строк} other {# строки}}, а здесь их меньше',
    ja: 'psql の表示は {lines, number} 行ですが、それより少ない行しかありません',
  },
  'it ends before its execution time': {
    ru: 'он обрывается, не дойдя до времени выполнения',
    ja: '実行時間の行より前で終わっています',
  },
  'GPORCA fell back to the Postgres planner, which made this plan.': {
    ru: 'Произошёл откат с GPORCA к планировщику Postgres, который и построил этот план.',
    ja: 'GPORCA がフォールバックし、Postgres プランナがこの実行計画を作成しました。',
  },
  'GPORCA fell back: optimizer is on, yet the Postgres planner made this plan.': {
    ru: 'Произошёл откат к планировщику: optimizer включён, но план построил не GPORCA, а планировщик Postgres.',
    ja: 'GPORCA がフォールバックしました。optimizer は on ですが、この実行計画は Postgres プランナが作成しています。',
  },
  'fallback by default': {
    en: 'GPORCA seems to have fallen back: it is on by default and no setting here turns it off, yet the Postgres planner made this plan.',
    ru: 'Похоже, произошёл откат к планировщику: GPORCA по умолчанию включён и ни одна настройка здесь его не выключает, но план построил планировщик Postgres.',
    ja: 'GPORCA がフォールバックしたようです。デフォルトで有効であり、無効にする設定も見当たりませんが、この実行計画は Postgres プランナが作成しています。',
  },
  'The cause given is: {cause}': { ru: 'Сервер называет причину: {cause}', ja: 'サーバーが示した原因：{cause}' },
  'To learn why, run it again after SET optimizer_trace_fallback = on.': {
    ru: 'Чтобы узнать причину, повторите запрос после SET optimizer_trace_fallback = on.',
    ja: '原因を知るには、SET optimizer_trace_fallback = on の後でもう一度実行してください。',
  },
  '{value} ms': { ru: '{value} мс', ja: '{value} ms' },
  '{value} s': { ru: '{value} с', ja: '{value} 秒' },
  '{value} min': { ru: '{value} мин', ja: '{value} 分' },
  '{node}, {partitions, plural, one {# partition} other {# partitions}}': {
    ru: '{node} ({partitions, plural, one {# партиция} few {# партиции} many {# партиций} other {# партиции}})',
    ja: '{node}（{partitions, number} パーティション）',
  },
  '{step}, with {nodes} below it': { ru: '{step} вместе с {nodes} под ним', ja: '{step}（下位の {nodes} を含む）' },
  'In no step: starting and ending the run': { ru: 'Вне узлов: запуск и завершение', ja: 'ノード外：実行の開始と終了' },
  'slice{slice}, with {time} in its Motion': {
    ru: 'slice{slice}, из них {time} в его Motion',
    ja: 'slice{slice}（うち Motion が {time}）',
  },
  '{time} of waiting and receiving, beyond the time of the node that sends': {
    ru: '{time} на ожидание и приём, сверх времени отправляющего узла',
    ja: '送信側ノードの時間を除き、待機と受信に {time}',
  },
  '{time} without its inputs': { ru: '{time} без учёта входов', ja: '入力を除いて {time}' },
  '{own}; this includes nodes below that gave no rows, and have no time printed': {
    ru: '{own}; сюда входят нижние узлы, которые не выдали строк и для которых время не выводится',
    ja: '{own}（行を返さず、時間が出力されていない下位ノードを含む）',
  },
  "A step's own time is its time less its inputs'.": {
    ru: 'Собственное время узла — это его время за вычетом времени входов.',
    ja: 'ノードの自己時間は、その時間から入力の時間を引いたものです。',
  },
  "Each is the slowest segment's.": {
    ru: 'Везде взят самый медленный сегмент.',
    ja: 'いずれも最も遅いセグメントの値です。',
  },
  'rough times': {
    en: 'Each line of the plan is that of the segment with most rows, which need not be the slowest, so these are rough.',
    ru: 'Для каждого узла план показывает сегмент с наибольшим числом строк, а он не обязательно самый медленный, поэтому цифры приблизительны.',
    ja: '各ノードの値は行数が最も多いセグメントのもので、そのセグメントが最も遅いとは限らないため、これらは概算です。',
  },
  'overlapping slices': {
    en: "Slices run at the same time, so the shares need not add up to 100%. A Motion's own time is the wait that its senders' work does not explain.",
    ru: 'Слайсы работают одновременно, поэтому сумма долей может отличаться от 100%. Собственное время Motion — это ожидание, которое не объясняется работой отправителей.',
    ja: 'スライスは同時に動くため、割合の合計は 100% になるとは限りません。Motion の自己時間は、送信側の処理では説明できない待ち時間です。',
  },
  '{read, number} of {total, plural, one {# partition} other {# partitions}}': {
    ru: '{read, number} из {total, plural, one {# партиции} few {# партиций} many {# партиций} other {# партиций}}',
    ja: '{total, number} パーティション中 {read, number} 個',
  },
  '{size, plural, one {# more partition} other {# more partitions}}': {
    ru: 'ещё {size, plural, one {# партицию} few {# партиции} many {# партиций} other {# партиции}}',
    ja: '残り {size, number} パーティション',
  },
  '{more}, of which {withRows, plural, =0 {none} one {#} other {#}} gave rows': {
    ru: '{more}, из них со строками: {withRows, number}',
    ja: '{more}（うち行を返したのは {withRows, number} 個）',
  },
  'Printed actual': { ru: 'Факт в плане', ja: '出力上の実測' },
  '{value}: a rounded mean per loop': {
    ru: '{value}: округлённое среднее за один цикл',
    ja: '{value}：1 ループあたりの平均を丸めた値',
  },
  'Printed estimate': { ru: 'Оценка в плане', ja: '出力上の見積り' },
  rescaled: {
    en: '{value}, which Greenplum 6 scales for another number of processes than the {workers} here',
    ru: '{value}: Greenplum 6 пересчитывает её на другое число процессов, а здесь их {workers}',
    ja: '{value}：Greenplum 6 は、ここでのプロセス数 {workers} とは別の数で換算しています',
  },
  Note: { ru: 'Примечание', ja: '注記' },
  coordinator: { ru: 'координатор', ja: 'コーディネータ' },
  'the server': { ru: 'сервер', ja: 'サーバー' },
});
