import { translator } from '../language/translator';

export const t = translator({
  'unique-before-join': {
    en: 'Duplicates are removed from {ofName} before the join, so that each outer row matches once. Equal values must first meet on one segment.',
    ru: 'Перед соединением из {ofName} удаляются дубликаты, чтобы каждая внешняя строка нашла не больше одной пары. Для этого равные значения должны оказаться на одном сегменте.',
    ja: '外側の各行が 1 回だけ一致するよう、結合の前に {ofName} から重複を除きます。それには、まず等しい値を同じセグメントに集める必要があります。',
  },
  'unique-after-join': {
    en: 'A row of {ofName} may have found partners on several segments. Its copies meet again, by row address, so that only one is kept.',
    ru: 'Строка {ofName} могла найти пары на нескольких сегментах. Её копии снова собираются вместе по адресу строки, чтобы осталась одна.',
    ja: '{ofName} の行は、複数のセグメントで相手を見つけた可能性があります。1 つだけ残すため、そのコピーを行アドレスで再び集めます。',
  },
  'partial-aggregates': {
    en: 'Each segment has aggregated its own part of {rows}. One process combines the partial results.',
    ru: 'Каждый сегмент агрегировал только те {rows}, что есть у него. Частичные результаты объединяет один процесс.',
    ja: '各セグメントは、{rows}のうち自分の分を集計しました。その部分結果を 1 つのプロセスがまとめます。',
  },
  'This aggregate has to see {rows} all at once, so they go to one process.': {
    ru: 'Этому агрегату нужны сразу все {rows}, поэтому они идут в один процесс.',
    ja: 'この集計は {rows}を一度にすべて見る必要があるため、1 つのプロセスに集めます。',
  },
  "Each segment's partial groups are sent to the segment that finishes the group.": {
    ru: 'Каждый сегмент отправляет свои частичные группы туда, где группа досчитывается.',
    ja: '各セグメントの部分的な集計結果を、そのグループの最終集計を行うセグメントに送ります。',
  },
  'Every row is sent to the segment that finishes the group.': {
    ru: 'Каждая строка отправляется на сегмент, который считает её группу.',
    ja: 'すべての行を、そのグループを集計するセグメントに送ります。',
  },
  'distinct-values': {
    en: 'Each different {argument} is now listed once{grouped, select, true { for its group} other {}}. The lists are brought together to be aggregated.',
    ru: 'Теперь каждое значение {argument} встречается{grouped, select, true { в своей группе} other {}} один раз. Списки значений собираются вместе для агрегации.',
    ja: 'これで {argument} の重複は{grouped, select, true {グループごとに} other {}}除かれました。集計のため、残った値のリストを集めます。',
  },
  'equal-values': {
    en: 'Each different {argument} may count only once, so equal values must first meet on one segment.',
    ru: 'Каждое значение {argument} учитывается только один раз, поэтому равные значения сначала должны оказаться на одном сегменте.',
    ja: '{argument} の各値を 1 回だけ集計に含めるため、まず等しい値を同じセグメントに集める必要があります。',
  },
  'late-distinct': {
    en: 'DISTINCT needs rows with the same {keys} on one segment{grouped, select, true {, and the planner does not keep track of where the groups ended up} other {}}.',
    ru: 'Для DISTINCT строки с одинаковыми значениями {keys} должны быть на одном сегменте{grouped, select, true {, а планировщик не отслеживает, где оказались группы} other {}}.',
    ja: 'DISTINCT では、{keys} の等しい行が同じセグメントにある必要があります。{grouped, select, true {プランナは、グループがどこに置かれたかを追跡しません。} other {}}',
  },
  subtotals: {
    en: 'Each segment has totals and subtotals of its own rows only. They are hashed on {keys}, so that the parts of each meet.',
    ru: 'У каждого сегмента есть итоги и подытоги только по своим строкам. Они перераспределяются по хешу {keys}, чтобы части каждого итога встретились.',
    ja: '各セグメントには、自分の行の総計と小計しかありません。同じ合計の部分どうしが集まるよう、{keys} でハッシュ分散します。',
  },
  'distinct-on': {
    en: 'DISTINCT ON keeps one row for each {keys}, so rows that share it must meet on one segment.',
    ru: 'DISTINCT ON оставляет по одной строке на каждое значение {keys}, поэтому строки с одним значением должны оказаться на одном сегменте.',
    ja: 'DISTINCT ON は {keys} ごとに 1 行だけ残すため、値の等しい行を同じセグメントに集める必要があります。',
  },
  'window-partitions': {
    en: 'A window function needs each whole partition on one segment, so {rows} are hashed on {keys}.',
    ru: 'Оконной функции нужен каждый раздел окна целиком на одном сегменте, поэтому {rows} перераспределяются по хешу {keys}.',
    ja: 'ウィンドウ関数では各パーティション全体が同じセグメントに必要なため、{rows}を {keys} でハッシュ分散します。',
  },
  'whole-window': {
    en: 'The window has no PARTITION BY, so one process must see {rows} all together.',
    ru: 'У окна нет PARTITION BY, поэтому все {rows} должен увидеть один процесс.',
    ja: 'ウィンドウに PARTITION BY がないため、1 つのプロセスが {rows}をすべて見る必要があります。',
  },
  'One process merges the streams, keeping that order.': {
    ru: 'Один процесс сливает потоки, сохраняя этот порядок.',
    ja: '1 つのプロセスが、その順序を保ったままストリームをマージします。',
  },
  'One process merges the streams and skips the first rows.': {
    ru: 'Один процесс сливает потоки и пропускает первые строки.',
    ja: '1 つのプロセスがストリームをマージし、先頭の行を読み飛ばします。',
  },
  'Only one process can tell which are the first overall.': {
    ru: 'Какие из них первые в целом, можно определить только в одном процессе.',
    ja: '全体でどれが先頭かは、1 つのプロセスに集めないと決められません。',
  },
  'Each copy could pick other rows for the LIMIT, so only one is used.': {
    ru: 'На разных копиях LIMIT мог бы выбрать разные строки, поэтому используется только одна.',
    ja: 'LIMIT で選ばれる行がコピーごとに異なりうるため、1 つのコピーだけを使います。',
  },
  'equal-rows': {
    en: '{operator} compares whole rows, so equal rows must meet on one segment, whichever branch they come from.',
    ru: '{operator} сравнивает строки целиком, поэтому равные строки из любой ветви должны оказаться на одном сегменте.',
    ja: '{operator} は行全体を比較するため、どの分岐から来た行でも、等しい行は同じセグメントに集める必要があります。',
  },
  'unspread-branch': {
    en: 'One branch of the {operator} is not spread over the segments. Run on each of them, it would be repeated, so all branches go to one process.',
    ru: 'Одна из ветвей {operator} не распределена по сегментам. Если выполнить её на каждом, строки повторятся, поэтому все ветви идут в один процесс.',
    ja: '{operator} の分岐の 1 つがセグメントに分散されていません。各セグメントで実行すると重複するため、すべての分岐を 1 つのプロセスに集めます。',
  },
  'correlated-subquery': {
    en: 'The subquery runs again for each outer row, wherever that row is, and a Motion cannot be rerun. So each process first gets all of {table}.',
    ru: 'Подзапрос выполняется заново для каждой внешней строки, где бы она ни была, а Motion повторить нельзя. Поэтому каждый процесс сначала получает все строки {table}.',
    ja: 'サブクエリは外側の行ごとに、その行のある場所で実行されますが、Motion は繰り返せません。そのため、各プロセスが先に {table} の全行を受け取ります。',
  },
  'beside-branch': {
    en: 'The branches of an Append run side by side, so this one is brought to where the first one runs.',
    ru: 'Ветви Append выполняются в одном месте, поэтому эта доставляется туда, где выполняется первая.',
    ja: 'Append の分岐は同じ場所で実行されるため、この分岐を最初の分岐の実行場所に送ります。',
  },
  'beside-shared': {
    en: 'A Sequence runs where its shared rows are stored, so the rest of it has to end there too.',
    ru: 'Sequence выполняется там, где хранятся его общие строки, поэтому и остальная его часть должна закончиться там же.',
    ja: 'Sequence は共有する行の保存場所で実行されるため、残りの部分もそこで終わる必要があります。',
  },
  'to-subquery': {
    en: 'The subquery runs again for each of these rows. Gathering them and its tables costs less than a Broadcast of its tables.',
    ru: 'Подзапрос выполняется заново для каждой из этих строк. Собрать их и его таблицы в одном месте дешевле, чем разослать эти таблицы.',
    ja: 'サブクエリはこれらの行ごとに実行されます。サブクエリの表をブロードキャストするより、行と表を 1 か所に集めるほうが低コストです。',
  },
  'one-row': {
    en: 'A subquery that stands for one value may have only one row. One process must see all its rows to check that.',
    ru: 'Скалярный подзапрос может вернуть только одну строку. Чтобы это проверить, все его строки должен увидеть один процесс.',
    ja: 'スカラー・サブクエリが返せるのは 1 行だけです。それを確かめるには、1 つのプロセスがすべての行を見る必要があります。',
  },
  'Each process tests its own rows against the subquery, so it needs the whole list.': {
    ru: 'Каждый процесс сверяет свои строки с подзапросом, поэтому ему нужен весь список.',
    ja: '各プロセスは自分の行をサブクエリと照合するため、リスト全体が必要です。',
  },
  'parts for the client': {
    en: 'The client is connected only to the coordinator, so each segment sends its part of the result there.',
    ru: 'Клиент подключён только к координатору, поэтому каждый сегмент отправляет туда свою часть результата.',
    ja: 'クライアントはコーディネータにしか接続していないため、各セグメントが自分の分の結果をそこへ送ります。',
  },
  'parts for an InitPlan': {
    en: 'The coordinator works out the subquery first and hands its value to the segments, so each segment sends its part of the result there.',
    ru: 'Координатор сначала вычисляет подзапрос и передаёт его значение сегментам, поэтому каждый сегмент отправляет ему свою часть результата.',
    ja: 'コーディネータが先にサブクエリを計算して値をセグメントに渡すため、各セグメントは自分の分の結果をコーディネータへ送ります。',
  },
  'The client is connected only to the coordinator.': {
    ru: 'Клиент подключён только к координатору.',
    ja: 'クライアントはコーディネータにしか接続していません。',
  },
  'The coordinator works out the subquery first and hands its value to the segments.': {
    ru: 'Координатор сначала вычисляет подзапрос и передаёт его значение сегментам.',
    ja: 'コーディネータが先にサブクエリを計算し、値をセグメントに渡します。',
  },
  'result-copy': {
    en: 'Every segment has {rows} in full, so one of them is enough to send the result.',
    ru: 'Все {rows} есть на каждом сегменте, поэтому для отправки результата достаточно одного.',
    ja: 'どのセグメントにも {rows}がすべてあるため、結果を送るのは 1 つのセグメントで十分です。',
  },
  fallback: {
    en: 'The lab finishes this statement on the coordinator, so it brings all of {table} there. Greenplum may well move less.',
    ru: 'Остаток этого оператора лаборатория выполняет на координаторе и поэтому доставляет туда все строки {table}. Greenplum вполне может переслать меньше.',
    ja: 'ラボはこの文の残りの処理をコーディネータで行うため、{table} の全行をそこへ送ります。実際の Greenplum では、移動量がもっと少ない可能性があります。',
  },
  'insert-by-key': {
    en: '{target} is distributed by {columns}, so each new row goes to the segment that its key hashes to.',
    ru: 'Таблица {target} распределена по {columns}, поэтому каждая новая строка идёт на сегмент, который задаёт хеш её ключа.',
    ja: '{target} は {columns} で分散されているため、新しい行はキーのハッシュ値で決まるセグメントに送られます。',
  },
  'insert-randomly': {
    en: '{target} is distributed randomly, so its new rows are dealt out evenly, whatever their values.',
    ru: 'Таблица {target} распределена случайно, поэтому новые строки раздаются поровну, независимо от значений.',
    ja: '{target} はランダム分散のため、新しい行は値に関係なく均等に配られます。',
  },
  '{target} is replicated, so every segment stores each new row.': {
    ru: 'Таблица {target} реплицирована, поэтому каждую новую строку сохраняют все сегменты.',
    ja: '{target} はレプリケート表のため、新しい行はすべてのセグメントに格納されます。',
  },
  'key-update': {
    en: 'The UPDATE changes the key of {target}. The old row is deleted where it is, and the new one goes to the segment of its new key.',
    ru: 'UPDATE меняет ключ таблицы {target}. Старая строка удаляется на месте, а новая идёт на сегмент своего нового ключа.',
    ja: 'この UPDATE は {target} の分散キーを変更します。古い行はその場で削除され、新しい行は新しいキーのセグメントに送られます。',
  },
  'back-to-row': {
    en: 'A row of {target} can be changed only on the segment that stores it, so after the join each goes back there.',
    ru: 'Строку {target} можно изменить только на сегменте, где она хранится, поэтому после соединения каждая возвращается туда.',
    ja: '{target} の行は格納先のセグメントでしか変更できないため、結合の後に各行をそこへ戻します。',
  },
  'change-copies': {
    en: 'Every copy of {target} must change in the same way, so each segment needs all of {table}.',
    ru: 'Все копии {target} должны измениться одинаково, поэтому каждому сегменту нужны все строки {table}.',
    ja: '{target} のすべてのコピーを同じように変更するため、各セグメントに {table} の全行が必要です。',
  },
  scattered: {
    en: 'Rows with the same {keys} can be on any segment, since the input is {place}.',
    ru: 'Строки с одинаковыми значениями {keys} могут быть на любом сегменте: на входе они {place}.',
    ja: '入力の配置（{place}）では、{keys} の等しい行がどのセグメントにあってもおかしくありません。',
  },
  'Each segment has sorted its own rows by {order}.': {
    ru: 'Каждый сегмент отсортировал свои строки по {order}.',
    ja: '各セグメントは自分の行を {order} でソート済みです。',
  },
  'Each segment has part of the rows.': {
    ru: 'У каждого сегмента есть часть строк.',
    ja: '各セグメントは行の一部を持っています。',
  },
  'Each segment has sorted its own rows by {order}, and sends at most {rows}.': {
    ru: 'Каждый сегмент отсортировал свои строки по {order} и отправляет не больше {rows, number} из них.',
    ja: '各セグメントは自分の行を {order} でソートし、最大 {rows, number} 行を送ります。',
  },
  'Each segment has part of the rows, and sends at most {rows}.': {
    ru: 'У каждого сегмента есть часть строк, и он отправляет не больше {rows, number} из них.',
    ja: '各セグメントは行の一部を持ち、最大 {rows, number} 行を送ります。',
  },
});
