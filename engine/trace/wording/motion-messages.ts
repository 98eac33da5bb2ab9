import { translator } from '../language/translator';

export const t = translator({
  '{label} on {relation}': { ru: '{label} по {relation}', ja: '{relation} の {label}' },
  ', ': { ru: ', ', ja: '、' },
  'the tables': { ru: 'таблиц', ja: '対象の表' },
  '{more, plural, one {# more table} other {# more tables}}': {
    ru: 'ещё {more, plural, one {# таблицы} few {# таблиц} many {# таблиц} other {# таблиц}}',
    ja: 'ほか {more, number} 表',
  },
  'rows by basis': {
    en: '{basis, select, counted {} estimated {an estimated } other {at most }}{rows, plural, one {# row} other {# rows}}',
    ru: '{basis, select, counted {} estimated {по оценке } other {максимум }}{rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}}',
    ja: '{basis, select, counted {} estimated {見積りで } other {最大 }}{rows, number} 行',
  },
  '{rows} × {copies} copies': {
    ru: '{rows} × {copies, plural, one {# копия} few {# копии} many {# копий} other {# копии}}',
    ja: '{rows} × {copies} コピー',
  },
  '{amount}, about {size}': { ru: '{amount}, около {size}', ja: '{amount}、約 {size}' },
  'nothing: no row passed, or it never ran': {
    ru: 'ничего: строк не было или узел не выполнялся',
    ja: 'なし（行が通らなかったか、実行されていません）',
  },
  'not shown: the plan has no row counts': {
    ru: 'неизвестен: в плане нет числа строк',
    ja: '不明（実行計画に行数がありません）',
  },
  'rows by state': {
    en: '{state, select, aggregated {aggregated } joined {joined } first {first } other {}}rows of {tables}',
    ru: '{state, select, aggregated {агрегированные } joined {соединённые } first {первые } other {}}строки {tables}',
    ja: '{tables} {state, select, aggregated {を集計した} joined {を結合した} first {の先頭の} other {の}}行',
  },
  'rows from {node}': { ru: 'строки из {node}', ja: '{node} からの行' },
  '{rows}: the {side, select, outer {outer (probe)} other {inner (hashed)}} side of the {join}': {
    ru: '{rows}: {side, select, outer {внешняя (зондирующая)} other {внутренняя (хешируемая)}} сторона {join}',
    ja: '{rows}：{join} の{side, select, outer {外側（プローブ側）} other {内側（ハッシュ表側）}}',
  },
  '{rows}: the {side, select, outer {outer} other {inner}} side of the {join}': {
    ru: '{rows}: {side, select, outer {внешняя} other {внутренняя}} сторона {join}',
    ja: '{rows}：{join} の{side, select, outer {外側} other {内側}}',
  },
  'the coordinator': { ru: 'на координатор', ja: 'コーディネータ' },
  'one process': { ru: 'в один процесс', ja: '1 つのプロセス' },
  '{place}, merged in order of {keys}': {
    ru: '{place}, со слиянием в порядке {keys}',
    ja: '{place}（{keys} の順にマージ）',
  },
  'the segment that stores each row': { ru: 'на сегмент, где хранится строка', ja: '各行を格納しているセグメント' },
  'one segment': { ru: 'на один сегмент', ja: '1 つのセグメント' },
  'all {segments} segments, a full copy each': {
    ru: 'на все сегменты ({segments}), каждому полная копия',
    ja: '全 {segments} セグメント（それぞれに完全なコピー）',
  },
  'one of {segments} segments each, with no key': {
    ru: 'каждая строка — на один из {segments, plural, one {# сегмента} few {# сегментов} many {# сегментов} other {# сегментов}}, без ключа',
    ja: '行ごとに {segments} セグメントのいずれか（キーなし）',
  },
  'one of {segments} segments each, by the hash of {keys}': {
    ru: 'каждая строка — на один из {segments, plural, one {# сегмента} few {# сегментов} many {# сегментов} other {# сегментов}}, по хешу {keys}',
    ja: '行ごとに {segments} セグメントのいずれか（{keys} のハッシュで決定）',
  },
  'The client gets its rows from the coordinator alone.': {
    ru: 'Клиент получает строки только от координатора.',
    ja: 'クライアントはコーディネータからしか行を受け取りません。',
  },
  '{subplan} must give its result in one place.': {
    ru: '{subplan} должен выдать результат в одном месте.',
    ja: '{subplan} は、結果を 1 か所で返す必要があります。',
  },
  'The last step of the aggregate must see what every segment found.': {
    ru: 'Последнему этапу агрегации нужны результаты всех сегментов.',
    ja: '集計の最終段階では、全セグメントの結果を見る必要があります。',
  },
  'Only a process that sees all segments can tell which rows come first.': {
    ru: 'Какие строки первые, может определить только процесс, который видит все сегменты.',
    ja: 'どの行が先頭かは、全セグメントを見渡せるプロセスにしか決められません。',
  },
  'The window function has no PARTITION BY, so one process must see every row.': {
    ru: 'У оконной функции нет PARTITION BY, поэтому все строки должен увидеть один процесс.',
    ja: 'ウィンドウ関数に PARTITION BY がないため、1 つのプロセスがすべての行を見る必要があります。',
  },
  'gather-for-join': {
    en: "The {consumer} runs in one process: its other input is there, or may be neither copied nor split. Which of these holds depends on the tables' DDL.",
    ru: '{consumer} выполняется в одном процессе: другой его вход либо уже там, либо не допускает ни копирования, ни разделения. Что из этого верно, зависит от DDL таблиц.',
    ja: '{consumer} は 1 つのプロセスで実行されます。もう一方の入力がそこにあるか、コピーも分割もできないためです。どちらなのかは表の DDL によります。',
  },
  'The {consumer} above runs in one process.': {
    ru: 'Узел {consumer} выше выполняется в одном процессе.',
    ja: '上位の {consumer} は 1 つのプロセスで実行されます。',
  },
  '{subplan} runs on every segment, and any of its rows may be needed there.': {
    ru: '{subplan} выполняется на каждом сегменте, и там может понадобиться любая его строка.',
    ja: '{subplan} は全セグメントで実行され、各セグメントでどの行も必要になる可能性があります。',
  },
  'A replicated table keeps every row on every segment.': {
    ru: 'Реплицированная таблица хранит каждую строку на всех сегментах.',
    ja: 'レプリケート表は、すべての行を全セグメントに保持します。',
  },
  'broadcast-for-not-in': {
    en: 'For NOT IN, each segment must see the whole list: one NULL in it changes every answer.',
    ru: 'Для NOT IN каждый сегмент должен видеть весь список: один NULL в нём меняет все ответы.',
    ja: 'NOT IN では、NULL が 1 つあるだけですべての判定が変わるため、各セグメントがリスト全体を見る必要があります。',
  },
  'broadcast-for-nested-loop': {
    en: 'A Nested Loop may pair a row with any row of the other side, so each segment needs one side whole.',
    ru: 'В Nested Loop строка может составить пару с любой строкой другой стороны, поэтому каждому сегменту одна из сторон нужна целиком.',
    ja: 'Nested Loop では相手側のどの行とも組になりうるため、各セグメントに片側の全行が必要です。',
  },
  'Every segment that runs the {consumer} needs all of these rows.': {
    ru: 'Каждому сегменту, который выполняет {consumer}, нужны все эти строки.',
    ja: '{consumer} を実行するすべてのセグメントに、これらの全行が必要です。',
  },
  'copies are cheaper': {
    en: 'The optimizer found a copy of this side for every segment cheaper than bringing equal keys together.',
    ru: 'Оптимизатор счёл, что разослать эту сторону всем сегментам дешевле, чем свести равные ключи вместе.',
    ja: 'オプティマイザは、等しいキーを集めるより、こちら側を全セグメントにコピーするほうが低コストだと判断しました。',
  },
  'copies of so many rows are cheaper': {
    en: 'The optimizer found a copy of this side for every segment (it expected {rows, plural, one {# row} other {# rows}}) cheaper than bringing equal keys together.',
    ru: 'Оптимизатор ожидал {rows, plural, one {# строку} few {# строки} many {# строк} other {# строки}} и счёл, что разослать эту сторону всем сегментам дешевле, чем свести равные ключи вместе.',
    ja: 'オプティマイザは、等しいキーを集めるより、こちら側（見積り {rows, number} 行）を全セグメントにコピーするほうが低コストだと判断しました。',
  },
  'the other side stays': {
    en: "That leaves the other side where it is. How the two are distributed is in the tables' DDL, not in the plan.",
    ru: 'Так другая сторона остаётся на месте. Как распределены обе, видно из DDL таблиц, а не из плана.',
    ja: 'これで、もう一方は動かさずに済みます。両者の分散方法は実行計画にはなく、表の DDL で分かります。',
  },
  'back-to-storage': {
    en: 'A row can be changed only on the segment that stores it, and an earlier Motion may have taken it away.',
    ru: 'Строку можно изменить только на сегменте, где она хранится, а один из предыдущих Motion мог переслать её на другой.',
    ja: '行は格納先のセグメントでしか変更できませんが、先行する Motion で別の場所に移っている可能性があります。',
  },
  'deal-for-table': {
    en: 'The target table is distributed randomly, so its new rows are dealt out among the segments.',
    ru: 'Целевая таблица распределена случайно, поэтому новые строки раздаются сегментам.',
    ja: '書込み先の表はランダム分散のため、新しい行を各セグメントに配ります。',
  },
  'deal-for-work': {
    en: 'The rows are dealt out among the segments, so that the next step runs on all of them.',
    ru: 'Строки раздаются сегментам, чтобы следующий узел выполнялся на всех.',
    ja: '次の処理を全セグメントで実行できるよう、行を各セグメントに配ります。',
  },
  'The target table stores each row by {key}.': {
    ru: 'Целевая таблица размещает строки по {key}.',
    ja: '書込み先の表は、各行を {key} で配置します。',
  },
  'need of a join': {
    en: 'The {consumer} can pair only rows on one segment, so equal values of {key} must meet.',
    ru: '{consumer} составляет пары только из строк одного сегмента, поэтому равные значения {key} должны оказаться вместе.',
    ja: '{consumer} は同じセグメントの行どうししか結合できないため、{key} の等しい行を集める必要があります。',
  },
  'All of a group must be on one segment, so equal values of {key} must meet.': {
    ru: 'Группа должна быть целиком на одном сегменте, поэтому равные значения {key} должны оказаться вместе.',
    ja: 'グループ全体が同じセグメントに必要なため、{key} の等しい行を集めます。',
  },
  'A window partition must be on one segment, so equal values of {key} must meet.': {
    ru: 'Раздел окна должен быть на одном сегменте, поэтому равные значения {key} должны оказаться вместе.',
    ja: 'ウィンドウのパーティション全体が同じセグメントに必要なため、{key} の等しい行を集めます。',
  },
  'The {consumer} above needs equal values of {key} on one segment.': {
    ru: 'Узлу {consumer} выше нужно, чтобы равные значения {key} были на одном сегменте.',
    ja: '上位の {consumer} では、{key} の等しい行が同じセグメントに必要です。',
  },
  'Until here, one process had them all.': {
    ru: 'До этого все строки были в одном процессе.',
    ja: 'ここまでは、1 つのプロセスがすべての行を持っていました。',
  },
  '{key} is computed, and a computed key does not keep the placement of its columns.': {
    ru: 'Ключ {key} вычисляется, а вычисляемый ключ не сохраняет размещение своих столбцов.',
    ja: '{key} は計算された値で、計算されたキーは元の列の配置を引き継ぎません。',
  },
  'An earlier Motion had placed them by {keys}.': {
    ru: 'Предыдущий Motion разместил строки по {keys}.',
    ja: '先行する Motion は、行を {keys} で配置していました。',
  },
  'not-shown': {
    en: 'Why they were not there already is not in the plan: that needs the DDL (DISTRIBUTED BY, key types) of {tables}.',
    ru: 'Почему строки не лежали так с самого начала, из плана не видно: для этого нужен DDL {tables} (DISTRIBUTED BY, типы ключей).',
    ja: '最初からそう配置されていなかった理由は、実行計画からは分かりません。{tables} の DDL（DISTRIBUTED BY、キーの型）を確認する必要があります。',
  },
});
