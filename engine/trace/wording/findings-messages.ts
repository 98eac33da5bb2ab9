import { translator } from '../language/translator';

export const t = translator({
  'The same holds for {others, plural, one {# more partition} other {# more partitions}}.': {
    ru: 'То же верно ещё для {others, plural, one {# партиции} few {# партиций} many {# партиций} other {# партиций}}.',
    ja: 'ほかの {others, number} 個のパーティションも同様です。',
  },
  '{time}, {share} of the run': { ru: '{time}, {share} времени', ja: '{time}（実行時間の {share}）' },
  'skew or estimate': {
    en: 'The plan gives only the busiest segment, so skew and a wrong estimate cannot be told apart here. Run it again after SET gp_enable_explain_allstat = on to see every segment.',
    ru: 'План показывает только самый загруженный сегмент, поэтому перекос здесь не отличить от ошибки оценки. Чтобы увидеть все сегменты, повторите запрос после SET gp_enable_explain_allstat = on.',
    ja: '実行計画には最も負荷の高いセグメントの値しかないため、偏りと見積りの誤りを区別できません。全セグメントを見るには、SET gp_enable_explain_allstat = on の後でもう一度実行してください。',
  },
  'about {ratio, number}×': {
    ru: 'примерно в {ratio, plural, one {# раз} few {# раза} many {# раз} other {# раза}}',
    ja: '約 {ratio, number} 倍',
  },
  '{ratio, number}×': {
    ru: 'в {ratio, plural, one {# раз} few {# раза} many {# раз} other {# раза}}',
    ja: '{ratio, number} 倍',
  },
  '{volume}, from {tables}': { ru: '{volume}, из {tables}', ja: '{volume}（{tables} から）' },
  'advice on a Gather': {
    en: 'Filter, aggregate or limit on the segments, and select fewer columns. A window function needs a PARTITION BY to stay there.',
    ru: 'Фильтруйте, агрегируйте или ограничивайте строки на сегментах и выбирайте меньше столбцов. Чтобы оконная функция осталась на сегментах, ей нужен PARTITION BY.',
    ja: 'セグメント上で絞込み、集計、件数制限を行い、選択する列を減らしてください。ウィンドウ関数をセグメント上で実行するには PARTITION BY が必要です。',
  },
  'advice on a Broadcast': {
    en: 'Check the estimate for this side, and filter it or drop columns before the join. Tables that are distributed by the join key need no copy.',
    ru: 'Проверьте оценку для этой стороны, отфильтруйте её или уберите лишние столбцы до соединения. Таблицы, распределённые по ключу соединения, копировать не нужно.',
    ja: 'こちら側の見積りを確認し、結合の前に行を絞り込むか列を減らしてください。結合キーで分散された表なら、コピーは不要です。',
  },
  'advice on a Redistribute': {
    en: 'Filter and drop columns before the Motion. If the query is frequent, consider distributing the table by this key.',
    ru: 'Отфильтруйте строки и уберите лишние столбцы до Motion. Если запрос частый, возможно, стоит распределить таблицу по этому ключу.',
    ja: 'Motion の前に行を絞り込み、列を減らしてください。頻繁に実行するクエリなら、このキーで表を分散することも検討してください。',
  },
  'One process takes all of it.': {
    ru: 'Всё это принимает один процесс.',
    ja: 'そのすべてを 1 つのプロセスが受け取ります。',
  },
  'Every segment takes a full copy.': {
    ru: 'Каждый сегмент принимает полную копию.',
    ja: 'すべてのセグメントが完全なコピーを受け取ります。',
  },
  'That is {rows, plural, one {# row} other {# rows}} for an average receiver.': {
    ru: 'В среднем это {rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}} на получателя.',
    ja: '受信側 1 つあたり平均 {rows, number} 行です。',
  },
  'A large stream through {node}': { ru: 'Большой поток через {node}', ja: '{node} を大量のデータが通過' },
  'It delivers {load}.': { ru: 'Объём доставки: {load}.', ja: '配信量：{load}。' },
  '{node} gave far {direction, select, low {more} other {fewer}} rows than estimated': {
    ru: '{node} выдал намного {direction, select, low {больше} other {меньше}} строк, чем ожидалось',
    ja: '{node} の行数が見積りを大きく{direction, select, low {上回る} other {下回る}}',
  },
  'The {motion} above was planned on that estimate.': {
    ru: 'На этой оценке основан выбор {motion} выше в плане.',
    ja: '上位の {motion} は、この見積りをもとに選ばれました。',
  },
  'advice on a function': {
    en: 'The optimizer cannot count the rows of a function. Declare them with ROWS, or store them in a table and ANALYZE it.',
    ru: 'Оптимизатор не может сосчитать строки функции. Укажите их число в ROWS или сохраните их в таблицу и выполните для неё ANALYZE.',
    ja: 'オプティマイザは関数の行数を数えられません。ROWS で宣言するか、表に格納して ANALYZE を実行してください。',
  },
  'advice on statistics': {
    en: 'Run ANALYZE on {tables}. If the statistics are fresh, look for conditions on expressions or on columns that depend on each other.',
    ru: 'Выполните ANALYZE для {tables}. Если статистика свежая, ищите условия на выражения или на зависимые друг от друга столбцы.',
    ja: '{tables} に ANALYZE を実行してください。統計情報が新しい場合は、式に対する条件や、互いに依存する列への条件を探してください。',
  },
  'expected of the busiest': {
    en: 'The optimizer expected {share, plural, one {# row} other {# rows}} per segment, and the busiest of {segments} had {actual, number}: {gap}.',
    ru: 'Оптимизатор ожидал {share, plural, one {# строку} few {# строки} many {# строк} other {# строки}} на сегмент, а на самом загруженном из {segments} оказалось {actual, number}: {gap}.',
    ja: 'オプティマイザの見積りはセグメントあたり {share, number} 行でしたが、{segments} 個のうち最も負荷の高いセグメントでは {actual, number} 行でした（{gap}）。',
  },
  'expected of all segments': {
    en: 'The optimizer expected {share, plural, one {# row} other {# rows}} per segment, about {estimated, number} in all, and there were {actual, number}: {gap}.',
    ru: 'Оптимизатор ожидал {share, plural, one {# строку} few {# строки} many {# строк} other {# строки}} на сегмент, всего примерно {estimated, number}, а оказалось {actual, number}: {gap}.',
    ja: 'オプティマイザの見積りはセグメントあたり {share, number} 行、合計で約 {estimated, number} 行でしたが、実際は {actual, number} 行でした（{gap}）。',
  },
  'expected of one process': {
    en: 'The optimizer expected {estimated, plural, one {# row} other {# rows}}, and there were {actual, number}: {gap}.',
    ru: 'Оптимизатор ожидал {estimated, plural, one {# строку} few {# строки} many {# строк} other {# строки}}, а оказалось {actual, number}: {gap}.',
    ja: 'オプティマイザの見積りは {estimated, number} 行でしたが、実際は {actual, number} 行でした（{gap}）。',
  },
  '{ratio} as many': { ru: '{ratio} больше', ja: '見積り比：{ratio}' },
  '{ratio} fewer': { ru: '{ratio} меньше', ja: '見積りはその {ratio}' },
  'the estimate is too high': { ru: 'оценка завышена', ja: '見積りが過大' },
  'seg{worker} {rows}': { ru: 'seg{worker} — {rows}', ja: 'seg{worker} {rows} 行' },
  'Skew after {node}': { ru: 'Перекос после {node}', ja: '{node} の後に偏り' },
  'Skew in {node}': { ru: 'Перекос в {node}', ja: '{node} に偏り' },
  'exact skew': {
    en: 'The busiest of {segments} segments has {busiest, number} of {total, plural, one {# row} other {# rows}}: {ratio} the average.',
    ru: 'На самом загруженном из {segments, plural, one {# сегмента} few {# сегментов} many {# сегментов} other {# сегментов}} — {busiest, number} из {total, plural, one {# строки} few {# строк} many {# строк} other {# строк}}: {ratio} больше среднего.',
    ja: '{segments} 個のうち最も負荷の高いセグメントに、{total, number} 行のうち {busiest, number} 行があります。平均の {ratio}です。',
  },
  'least skew': {
    en: 'The busiest of {segments} segments has {busiest, plural, one {# row} other {# rows}}. The other end of the Motion shows that there are at most {total, number} in all, so that is {ratio} the average or more.',
    ru: 'На самом загруженном из {segments, plural, one {# сегмента} few {# сегментов} many {# сегментов} other {# сегментов}} — {busiest, plural, one {# строка} few {# строки} many {# строк} other {# строки}}. По другому концу Motion видно, что всего их не больше {total, number}, значит, на этом сегменте их как минимум {ratio} больше среднего.',
    ja: '{segments} 個のうち最も負荷の高いセグメントに {busiest, number} 行があります。Motion の反対側から合計は最大 {total, number} 行と分かるため、平均の {ratio}以上です。',
  },
  'By segment: {list}{whole, select, true {.} other {, …}}': {
    ru: 'По сегментам: {list}{whole, select, true {.} other {, …}}',
    ja: 'セグメント別：{list}{whole, select, true {。} other {、…}}',
  },
  'Skew or stale statistics in {node}': {
    ru: 'Перекос или устаревшая статистика в {node}',
    ja: '{node} に偏り、または古い統計情報',
  },
  'suspected skew': {
    en: 'The statistics give {share, plural, one {# row} other {# rows}} per segment, and the busiest of {segments} has {busiest, number}: {ratio} as many.',
    ru: 'По статистике на сегмент приходится {share, plural, one {# строка} few {# строки} many {# строк} other {# строки}}, а на самом загруженном из {segments} их {busiest, number}: {ratio} больше.',
    ja: '統計情報ではセグメントあたり {share, number} 行ですが、{segments} 個のうち最も負荷の高いセグメントでは {busiest, number} 行で、その {ratio}です。',
  },
  'If they are even, run ANALYZE.': {
    ru: 'Если строки лежат равномерно, выполните ANALYZE.',
    ja: '均等であれば、ANALYZE を実行してください。',
  },
  'advice on keys': {
    en: 'Equal keys, and all NULLs, go to one segment. Count the rows for each value of {keys}; filter out or handle apart the frequent ones.',
    ru: 'Равные ключи, как и все NULL, попадают на один сегмент. Посчитайте строки для каждого значения {keys}; частые значения отфильтруйте или обработайте отдельно.',
    ja: 'キーの等しい行は同じセグメントに送られ、NULL の行もすべて 1 つのセグメントに集まります。{keys} の値ごとに行数を数え、頻出する値は除外するか別に処理してください。',
  },
  'advice on a table': {
    en: 'Count the rows of {table} by gp_segment_id; a frequent value of the distribution key puts its rows on one segment.',
    ru: 'Посчитайте строки {table} по gp_segment_id: все строки с частым значением ключа распределения лежат на одном сегменте.',
    ja: '{table} の行数を gp_segment_id ごとに数えてください。分散キーに頻出する値があると、その行は 1 つのセグメントに集まります。',
  },
  'advice on matches': {
    en: 'Look for a key value with very many matches, or a condition that leaves few key values: their rows stay on one segment.',
    ru: 'Ищите значение ключа с очень большим числом совпадений или условие, которое оставляет мало значений ключа: их строки остаются на одном сегменте.',
    ja: '一致する行が非常に多いキー値や、キー値をわずかしか残さない条件を探してください。そうした行は 1 つのセグメントにとどまります。',
  },
  'The first carries {load}.': { ru: 'Объём доставки у первого: {load}.', ja: '最初の Motion の配信量：{load}。' },
  'The same rows are sent {times, plural, =2 {twice} one {once} other {# times}}': {
    ru: 'Одни и те же строки отправляются {times, plural, one {# раз} few {# раза} many {# раз} other {# раза}}',
    ja: '同じ行を {times, number} 回送信',
  },
  '{nodes} have identical branches below them.': {
    ru: 'Под узлами {nodes} одинаковые ветви.',
    ja: '{nodes} の下位は、まったく同じ分岐です。',
  },
  'advice on twins': {
    en: 'Compute the branch once, in a temporary table or a shared CTE, or let one pass with a window function or FILTER do the work of both.',
    ru: 'Вычислите ветвь один раз, во временной таблице или общем CTE, либо сделайте всё за один проход с оконной функцией или FILTER.',
    ja: '一時表や共有 CTE で分岐を 1 回だけ計算するか、ウィンドウ関数や FILTER を使って 1 回の処理にまとめてください。',
  },
  'About the same volume is moved again': { ru: 'Почти тот же объём пересылается снова', ja: 'ほぼ同じ量を再び移動' },
  '{nodes} follow one another, and the stream hardly shrinks between them.': {
    ru: 'Узлы {nodes} идут друг за другом, и поток между ними почти не уменьшается.',
    ja: '{nodes} が連続しており、その間でデータ量がほとんど減っていません。',
  },
  'advice on a relay': {
    en: 'Put the steps that share a key next to each other, filter or aggregate before the first Motion, or replicate the small tables.',
    ru: 'Поставьте рядом операции с общим ключом, фильтруйте или агрегируйте до первого Motion либо реплицируйте маленькие таблицы.',
    ja: '同じキーを使う処理を隣り合わせにするか、最初の Motion の前に絞込みや集計を行うか、小さい表をレプリケート表にしてください。',
  },
  '{node} spilled to disk': { ru: '{node} сбросил данные на диск', ja: '{node} がディスクにスピル' },
  'rows taken in': {
    en: 'It had to take in {rows, plural, one {# row} other {# rows}}{spread, select, true { on the busiest segment} other {}}.',
    ru: 'Узлу пришлось принять {rows, plural, one {# строку} few {# строки} many {# строк} other {# строки}}{spread, select, true { на самом загруженном сегменте} other {}}.',
    ja: '{spread, select, true {最も負荷の高いセグメントで } other {}}{rows, number} 行を取り込む必要がありました。',
  },
  'The plan says: "{printed}"': { ru: 'В плане сказано: «{printed}»', ja: '実行計画の記載：「{printed}」' },
  'advice on a spill': {
    en: 'First look for a wrong estimate, skew or needless columns below it. Then give the query more memory: statement_mem in Greenplum, work_mem in PostgreSQL.',
    ru: 'Сначала поищите ниже по плану ошибку оценки, перекос или лишние столбцы. Затем дайте запросу больше памяти: statement_mem в Greenplum, work_mem в PostgreSQL.',
    ja: 'まず、下位に見積りの誤り、偏り、不要な列がないか確認してください。そのうえで、クエリのメモリを増やします（Greenplum は statement_mem、PostgreSQL は work_mem）。',
  },
  'It wanted {wanted}, more than its share of memory.': {
    ru: 'Требовалось {wanted} памяти — больше, чем отведено узлу.',
    ja: '割り当てられたメモリを超える {wanted} が必要でした。',
  },
  'It used {used} and wanted {wanted}.': {
    ru: 'Использовано {used} памяти, а требовалось {wanted}.',
    ja: '使用したメモリは {used}、必要量は {wanted} でした。',
  },
  'It used {used}.': { ru: 'Использовано {used} памяти.', ja: '使用したメモリは {used} でした。' },
});
