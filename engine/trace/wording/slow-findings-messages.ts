import { translator } from '../language/translator';

export const t = translator({
  'advice on a condition': {
    en: 'Only an equality can be hashed. Add one that the condition implies, such as the same day or the same bucket of values, or split an OR into two joins. If there is one already, check the estimates of the inputs.',
    ru: 'Хешировать можно только равенство. Добавьте такое, которое следует из условия (например, тот же день или тот же интервал значений), или разбейте OR на два соединения. Если равенство уже есть, проверьте оценки входов.',
    ja: 'ハッシュできるのは等価条件だけです。同じ日、同じ値の区間など、今の条件から導ける等価条件を加えるか、OR を 2 つの結合に分けてください。すでにある場合は、入力の見積りを確認してください。',
  },
  'advice on no condition': {
    en: 'Check that no join condition is missing. If every pair is meant, filter or aggregate each side first.',
    ru: 'Проверьте, не пропущено ли условие соединения. Если нужны все пары, сначала отфильтруйте или агрегируйте каждую сторону.',
    ja: '結合条件の書き忘れがないか確認してください。すべての組が必要なら、先に両側を絞り込むか集計してください。',
  },
  'pairs compared': {
    en: '{node} {basis, select, estimated {may compare} other {compared}} {several, select, true {millions of} other {a million}} pairs',
    ru: '{node} {basis, select, estimated {может сравнить} other {сравнил}} {several, select, true {миллионы} other {миллион}} пар',
    ja: '{node} が{several, select, true {数百万} other { 100 万}}組を比較{basis, select, estimated {する可能性} other {}}',
  },
  'It kept {kept, number}.': { ru: 'Из них осталось: {kept, number}.', ja: '残ったのは {kept, number} 組です。' },
  'The condition is {condition}.': { ru: 'Условие: {condition}.', ja: '条件は {condition} です。' },
  'It has no condition.': { ru: 'Условия нет.', ja: '条件はありません。' },
  'advice on a subquery': {
    en: 'Write the subquery as a join on an equality, or as a window function, so that its rows are read once.',
    ru: 'Перепишите подзапрос как соединение по равенству или как оконную функцию, чтобы его строки читались один раз.',
    ja: '行を 1 回読むだけで済むよう、サブクエリを等価結合かウィンドウ関数に書き換えてください。',
  },
  'pairs by basis': {
    en: '{basis, select, counted {about} estimated {an estimated} other {up to}} {pairs, number} pairs',
    ru: '{basis, select, counted {примерно} estimated {по оценке} other {максимум}} {pairs, plural, one {# пара} few {# пары} many {# пар} other {# пары}}',
    ja: '{basis, select, counted {約} estimated {見積りで} other {最大}} {pairs, number} 組',
  },
  '{pairs}, from {tables}': { ru: '{pairs}, из {tables}', ja: '{pairs}、対象は {tables}' },
  'loop of a subquery': {
    en: 'It ran {outer, number} times{where, select, each { on each segment} busiest { on the busiest segment} other {}}, and went through {inner, plural, one {# row} other {# rows}} each time: {pairs}.',
    ru: 'Подзапрос выполнился {outer, plural, one {# раз} few {# раза} many {# раз} other {# раза}}{where, select, each { на каждом сегменте} busiest { на самом загруженном сегменте} other {}} и каждый раз перебирал {inner, plural, one {# строку} few {# строки} many {# строк} other {# строки}}: {pairs}.',
    ja: '{where, select, each {各セグメントで } busiest {最も負荷の高いセグメントで } other {}}{outer, number} 回実行され、毎回 {inner, number} 行を調べました（{pairs}）。',
  },
  'loop of a join': {
    en: 'Each of {outer, plural, one {# row} other {# rows}} meets {inner, number} others{where, select, each { on each segment} busiest { on the busiest segment} other {}}: {pairs}.',
    ru: '{where, select, each {На каждом сегменте каждая} busiest {На самом загруженном сегменте каждая} other {Каждая}} из {outer, plural, one {# строки} few {# строк} many {# строк} other {# строк}} сравнивается с {inner, plural, one {# строкой} few {# строками} many {# строками} other {# строками}} другой стороны: {pairs}.',
    ja: '{where, select, each {各セグメントで、} busiest {最も負荷の高いセグメントで、} other {}}{outer, number} 行のそれぞれを相手側の {inner, number} 行と突き合わせます（{pairs}）。',
  },
  'the table': { ru: 'таблицы', ja: '表' },
  'Every partition of {table} is read': {
    ru: 'Читаются все партиции {table}',
    ja: '{table} の全パーティションを読取り',
  },
  'Seemingly every partition of {table} is read': {
    ru: 'Похоже, читаются все партиции {table}',
    ja: '{table} の全パーティションを読んでいる可能性',
  },
  'The scan takes all {partitions, number} partitions.': {
    ru: 'Сканирование захватывает все партиции: их {partitions, number}.',
    ja: 'スキャンは {partitions, number} 個のパーティションすべてを対象にしています。',
  },
  'partitions listed': {
    en: 'The plan lists {partitions, number} partitions, with no sign that any was left out; the Postgres planner does not print how many there are.',
    ru: 'В плане {partitions, plural, one {# партиция} few {# партиции} many {# партиций} other {# партиции}}, и признаков отсечения нет; сколько их всего, планировщик Postgres не выводит.',
    ja: '実行計画には {partitions, number} 個のパーティションが並び、除外された形跡がありません。Postgres プランナはパーティションの総数を出力しません。',
  },
  'Rows came from {withRows, plural, =0 {none} one {#} other {#}} of them.': {
    ru: '{withRows, plural, =0 {Ни в одной из них строк не нашлось} one {Строки нашлись в # из них} few {Строки нашлись в # из них} many {Строки нашлись в # из них} other {Строки нашлись в # из них}}.',
    ja: '{withRows, plural, =0 {行を返したパーティションはありません} other {行を返したパーティションは # 個です}}。',
  },
  'Greenplum 6 prints "never executed" for a scan that ran and found nothing.': {
    ru: 'Greenplum 6 выводит «never executed» и для сканирования, которое выполнилось, но ничего не нашло.',
    ja: 'Greenplum 6 は、実行して何も見つからなかったスキャンにも「never executed」と出力します。',
  },
  'wrapped column': {
    en: "The filter has the column {column} only inside {wrapped}, which cannot be compared with a partition's bounds.",
    ru: 'Столбец {column} входит в фильтр только внутри выражения {wrapped}, а его нельзя сравнить с границами партиции.',
    ja: 'フィルタでは列 {column} が {wrapped} の中にしかなく、パーティションの境界と比較できません。',
  },
  'unknown key': {
    en: 'A plan does not name the partition key. If the key is another column, this filter could not have left a partition out anyway.',
    ru: 'Ключ партиционирования в плане не указан. Если это другой столбец, такой фильтр в любом случае не отсёк бы ни одной партиции.',
    ja: '実行計画にはパーティション・キーが示されません。キーが別の列なら、このフィルタではもともとパーティションを除外できません。',
  },
  'advice on a key': {
    en: 'If it is the key, compare it bare, as in {column} >= … AND {column} < …, and put any function or cast on the other side.',
    ru: 'Если это ключ, сравнивайте сам столбец, например {column} >= … AND {column} < …, а функции и приведения типов перенесите в другую часть сравнения.',
    ja: 'この列がキーなら、{column} >= … AND {column} < … のように列をそのまま比較し、関数やキャストは反対側に移してください。',
  },
  'advice on a Motion': {
    en: 'A Motion waits for its slowest sender. Look for one segment or host that is slower than the rest, for a costly expression in the key, and then at the interconnect.',
    ru: 'Motion ждёт самого медленного отправителя. Ищите отстающий сегмент или хост, дорогое выражение в ключе, а затем проверьте интерконнект.',
    ja: 'Motion は最も遅い送信側を待ちます。ほかより遅いセグメントやホスト、キーに含まれる重い式がないかを調べ、次にインターコネクトを確認してください。',
  },
  'advice on a scan': {
    en: 'Look at how much is stored, dead rows included, and at what the filter costs for each row. Partitions, an index or fewer columns may let it read less.',
    ru: 'Посмотрите, сколько данных хранится, включая мёртвые строки, и во что обходится фильтр для каждой строки. Читать меньше помогут партиции, индекс или меньшее число столбцов.',
    ja: '不要になった行も含めた格納量と、1 行あたりのフィルタのコストを確認してください。パーティションや索引を使う、列を減らすといった方法で、読む量を減らせることがあります。',
  },
  'Look at the indexes, constraints and triggers of the table, and at waits for locks.': {
    ru: 'Проверьте индексы, ограничения и триггеры таблицы, а также ожидания блокировок.',
    ja: '表の索引、制約、トリガーと、ロック待ちを確認してください。',
  },
  'Look for a costly function or condition in this step, and for a key with very many equal values.': {
    ru: 'Ищите в этом узле дорогую функцию или условие, а также ключ с очень большим числом равных значений.',
    ja: 'このノードに重い関数や条件がないか、同じ値が非常に多いキーがないかを調べてください。',
  },
  'The nodes below show only the segment with most rows.': {
    ru: 'Узлы ниже показывают только сегмент с наибольшим числом строк.',
    ja: '下位のノードは、行数が最も多いセグメントの値しか示しません。',
  },
  'This line and those below may be from different segments.': {
    ru: 'Данные этого узла и узлов ниже могут относиться к разным сегментам.',
    ja: 'このノードと下位のノードの値は、別々のセグメントのものかもしれません。',
  },
  '{time} went to {step}': { ru: '{time} ушло на {step}', ja: '{step} に {time}' },
  'That is {share} of a run of {run}, and no other finding accounts for it.': {
    ru: 'Это {share} времени выполнения ({run}), и другие находки этого не объясняют.',
    ja: '実行時間 {run} の {share} にあたり、ほかの所見では説明できません。',
  },
  'untimed nodes': {
    en: 'Below it, {nodes} gave no rows. Greenplum 6 then prints "never executed" and no time, so the time may well be there.',
    ru: 'Ниже по плану от {nodes} не пришло ни одной строки. В таких случаях Greenplum 6 выводит «never executed» и не показывает время, так что оно вполне могло уйти именно туда.',
    ja: '下位の {nodes} は行を返しませんでした。この場合 Greenplum 6 は「never executed」とだけ出力して時間を示さないため、時間はそこでかかった可能性があります。',
  },
  'times by segment': {
    en: 'By segment{work, select, scan {} other {, with its inputs}}: {list}{whole, select, true {.} other {, …}}',
    ru: 'По сегментам{work, select, scan {} other {, вместе с входами}}: {list}{whole, select, true {.} other {, …}}',
    ja: 'セグメント別{work, select, scan {} other {（入力を含む）}}：{list}{whole, select, true {。} other {、…}}',
  },
  'time of another segment': {
    en: 'The time may belong to a step below, on another segment. Run it again after SET gp_enable_explain_allstat = on to see the time of every segment.',
    ru: 'Время могло уйти на один из нижних узлов на другом сегменте. Чтобы увидеть время каждого сегмента, повторите запрос после SET gp_enable_explain_allstat = on.',
    ja: 'この時間は、別のセグメントの下位ノードでかかったものかもしれません。全セグメントの時間を見るには、SET gp_enable_explain_allstat = on の後でもう一度実行してください。',
  },
  'Look first at the filters and conditions of the nodes that gave no rows.': {
    ru: 'Сначала проверьте фильтры и условия узлов, которые не выдали строк.',
    ja: 'まず、行を返さなかったノードのフィルタと条件を確認してください。',
  },
  'rows handled': {
    en: '{rows, plural, one {# row} other {# rows}}{spread, select, true { on the busiest segment} other {}}',
    ru: '{rows, plural, one {# строку} few {# строки} many {# строк} other {# строки}}{spread, select, true { на самом загруженном сегменте} other {}}',
    ja: '{spread, select, true {最も負荷の高いセグメントで } other {}}{rows, number} 行',
  },
  'It handled {handled}, which may be all there is to it.': {
    ru: 'Узел обработал {handled}, и, возможно, всё дело в этом.',
    ja: '{handled}を処理しており、原因は単にその量かもしれません。',
  },
  'It gave {handled}, and may have read many more.': {
    ru: 'Узел выдал {handled}, а прочитать мог намного больше.',
    ja: '{handled}を返しましたが、読んだ行ははるかに多い可能性があります。',
  },
  'It handled {handled}, too few to explain that.': {
    ru: 'Узел обработал {handled} — слишком мало, чтобы это объяснить.',
    ja: '{handled}を処理しただけで、この時間の説明にはなりません。',
  },
  'Planning took {time}': { ru: 'Планирование заняло {time}', ja: '実行計画の作成に {time}' },
  'The run itself took {run}.': { ru: 'Само выполнение заняло {run}.', ja: '実行そのものは {run} でした。' },
  'That is before any row is read.': { ru: 'И это ещё до чтения первой строки.', ja: '行を読み始める前の時間です。' },
  'advice on planning': {
    en: 'Many joins, many partitions and long lists take time to plan. In Greenplum, compare with the other optimizer.',
    ru: 'Планирование замедляется, когда в запросе много соединений, много партиций или длинные списки. В Greenplum сравните с другим оптимизатором.',
    ja: '結合やパーティションが多い場合や、リストが長い場合は、計画の作成に時間がかかります。Greenplum では、もう一方のオプティマイザと比べてください。',
  },
  '{time} of the run is in no step': {
    ru: '{time} потрачено вне узлов плана',
    ja: 'どのノードにも属さない時間が {time}',
  },
  'That is {share} of {run}. It passed before the top node started, or after it ended.': {
    ru: 'Это {share} времени выполнения ({run}). Задержка возникла до запуска верхнего узла или после его завершения.',
    ja: '{run} のうち {share} にあたります。最上位ノードの開始前か終了後にかかった時間です。',
  },
  'Look at triggers, at waits for locks, and at how long the segments take to start their processes.': {
    ru: 'Проверьте триггеры, ожидания блокировок и то, как долго сегменты запускают процессы.',
    ja: 'トリガー、ロック待ち、セグメントがプロセスを起動するのにかかる時間を確認してください。',
  },
});
