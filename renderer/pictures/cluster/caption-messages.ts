import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'The plan is serial: it has no PX server and no table queue.': {
    ru: 'План последовательный: в нём нет ни PX-серверов, ни табличных очередей.',
    ja: 'シリアルの実行計画なので、PX サーバーもテーブル・キューもありません。',
  },
  'The plan has no Motion, so no row moves.': {
    ru: 'В плане нет Motion, поэтому строки не пересылаются.',
    ja: '実行計画に Motion がないので、行は移動しません。',
  },
  source: {
    en: '{amount} from {some, select, true {{read, number} of {total, plural, one {# partition} other {# partitions}} of } other {}}{source}{indexed, select, true { by index} other {}}{filtered, select, true { after its filter} other {}}',
    ru: '{source}{some, select, true { ({read, number} из {total, plural, one {# партиции} few {# партиций} many {# партиций} other {# партиций}})} other {}} — {amount}{indexed, select, true { по индексу} other {}}{filtered, select, true { после фильтра} other {}}',
    ja: '{source}{some, select, true {（{total, number} パーティション中 {read, number} 個）} other { }}から{indexed, select, true {索引経由で} other {}}{filtered, select, true {フィルタ後に} other {}} {amount}',
  },
  'Explained, not run': { ru: 'Только план, без выполнения', ja: '計画のみで未実行' },
  'The figures are the planner’s estimates.': {
    ru: 'Числа — оценки оптимизатора.',
    ja: '数値はオプティマイザの見積りです。',
  },
  '{more, plural, one {# more source} other {# more sources}}': {
    ru: 'ещё {more, plural, one {# источник} few {# источника} many {# источников} other {# источника}}',
    ja: 'ほか {more, number} 件の入力',
  },
  'Each segment reads only its own rows.': {
    ru: 'Каждый сегмент читает только свои строки.',
    ja: '各セグメントは自分の行だけを読みます。',
  },
  'In total: {amounts}.': { ru: 'Всего: {amounts}.', ja: '合計：{amounts}。' },
  'Where the rows start': { ru: 'Откуда берутся строки', ja: '行の出発点' },
  '{worker} has {ratio} the average.': {
    ru: 'На {worker} — {ratio} от среднего.',
    ja: '{worker} には平均の {ratio}の行があります。',
  },
  'by hash': {
    en: 'Each row goes to the {engine, select, oracle {PX server} other {segment}} that {keyed, select, true {the hash of {key}} other {its hash}} picks.',
    ru: 'Каждая строка идёт на {engine, select, oracle {PX-сервер} other {сегмент}}, который выбран по {keyed, select, true {хешу {key}} other {её хешу}}.',
    ja: '各行は{keyed, select, true { {key} の} other {その}}ハッシュ値で決まる{engine, select, oracle { PX サーバー} other {セグメント}}へ送られます。',
  },
  'Every row is copied to one {engine, select, oracle {PX server} other {segment}}.': {
    ru: 'Каждая строка копируется на один {engine, select, oracle {PX-сервер} other {сегмент}}.',
    ja: 'すべての行が 1 つの{engine, select, oracle { PX サーバー} other {セグメント}}にコピーされます。',
  },
  'Every row is copied to all {receivers, number} {engine, select, oracle {PX servers} other {segments}}.': {
    ru: 'Каждая строка копируется на все {engine, select, oracle {PX-серверы} other {сегменты}} (их {receivers, number}).',
    ja: '各行が {receivers, number} 個の{engine, select, oracle { PX サーバー} other {セグメント}}すべてにコピーされます。',
  },
  'in turn': {
    en: 'Rows are dealt out to {engine, select, oracle {{receivers, plural, one {# PX server} other {# PX servers}}} other {{receivers, plural, one {# segment} other {# segments}}}}, whatever their values.',
    ru: 'Строки раздаются на {engine, select, oracle {{receivers, plural, one {# PX-сервер} few {# PX-сервера} many {# PX-серверов} other {# PX-сервера}}} other {{receivers, plural, one {# сегмент} few {# сегмента} many {# сегментов} other {# сегмента}}}} независимо от значений.',
    ja: '行は値に関係なく、{receivers, number} 個の{engine, select, oracle { PX サーバー} other {セグメント}}に振り分けられます。',
  },
  'by range': {
    en: 'Each {engine, select, oracle {PX server} other {segment}} gets one range of {keyed, select, true {{key}} other {the sort key}}.',
    ru: 'Каждый {engine, select, oracle {PX-сервер} other {сегмент}} получает один диапазон {keyed, select, true {{key}} other {ключа сортировки}}.',
    ja: '各{engine, select, oracle { PX サーバー} other {セグメント}}が{keyed, select, true { {key} } other {ソート・キー}}の範囲を 1 つずつ受け持ちます。',
  },
  'Each row goes to the {engine, select, oracle {PX server} other {segment}} that stores it.': {
    ru: 'Каждая строка идёт на {engine, select, oracle {PX-сервер} other {сегмент}}, который её хранит.',
    ja: '各行は、その行を格納している{engine, select, oracle { PX サーバー} other {セグメント}}へ送られます。',
  },
  'All rows go to one place.': { ru: 'Все строки собираются в одном месте.', ja: 'すべての行が 1 か所に集まります。' },
  gathered: {
    en: 'All rows go to {place, select, session {the session’s own process} worker {{name}} other {the {name}}}.',
    ru: 'Все строки идут {place, select, session {в процесс самой сессии} other {на {name}}}.',
    ja: 'すべての行が{place, select, session {セッション自身のプロセス} coordinator {{name}} other { {name} }}に集まります。',
  },
  'There was no row to send.': { ru: 'Отправлять было нечего.', ja: '送る行はありませんでした。' },
  'rows sent': {
    en: '{crossed, plural, one {# row} other {# rows}} crossed{anyCrossed, select, true { ({size})} other {}}{anyStayed, select, true { and {stayed, number} stayed in place} other {}}.',
    ru: 'Переслано строк: {crossed, number}{anyCrossed, select, true { ({size})} other {}}{anyStayed, select, true {, осталось на месте: {stayed, number}} other {}}.',
    ja: '移動したのは {crossed, number} 行{anyCrossed, select, true {（{size}）} other {}}{anyStayed, select, true {、その場に残ったのは {stayed, number} 行} other {}}です。',
  },
  'copies sent': {
    en: '{originals, plural, one {# row} other {# rows}} became {delivered, number} copies: {crossed, number} crossed{anyCrossed, select, true { ({size})} other {}}{anyStayed, select, true { and {stayed, number} stayed in place} other {}}.',
    ru: '{originals, plural, one {# строка дала} few {# строки дали} many {# строк дали} other {# строки дали}} {delivered, plural, one {# копию} few {# копии} many {# копий} other {# копии}}: переслано {crossed, number}{anyCrossed, select, true { ({size})} other {}}{anyStayed, select, true {, осталось на месте {stayed, number}} other {}}.',
    ja: '{originals, number} 行が {delivered, number} 行のコピーになりました。移動したのは {crossed, number} 行{anyCrossed, select, true {（{size}）} other {}}{anyStayed, select, true {、その場に残ったのは {stayed, number} 行} other {}}です。',
  },
  'Each {engine, select, oracle {PX server} other {segment}} can pair only the rows that it holds.': {
    ru: 'Каждый {engine, select, oracle {PX-сервер} other {сегмент}} составляет пары только из своих строк.',
    ja: '各{engine, select, oracle { PX サーバー} other {セグメント}}がペアにできるのは、手元にある行だけです。',
  },
  'No row found a partner there.': { ru: 'Ни одна строка не нашла там пары.', ja: '相手が見つかった行はありません。' },
  '{pairs, plural, one {# pair} other {# pairs}}': {
    ru: '{pairs, plural, one {# пара} few {# пары} many {# пар} other {# пары}}',
    ja: '{pairs, number} 組のペア',
  },
  '{amount} came out.': { ru: 'На выходе {amount}.', ja: '出力は {amount}です。' },
  '{amount} in total.': { ru: 'Всего {amount}.', ja: '合計 {amount}です。' },
  '{amount} from {table}': { ru: '{amount} из {table}', ja: '{table} から {amount}' },
  written: {
    en: 'it handles {rows}{named, select, true { of {table}} other {}}',
    ru: '{rows} к обработке{named, select, true { в {table}} other {}}',
    ja: '{named, select, true {{table} の} other {}}処理対象は {rows}',
  },
  '{rows} in and {out, number} out': {
    ru: '{rows} на входе и {out, number} на выходе',
    ja: '入力 {rows}、出力 {out, number} 行',
  },
  'work of one': {
    en: 'On {place, select, session {the session’s own process} worker {{name}} other {the {name}}}, {figures}.',
    ru: '{place, select, session {В процессе самой сессии} coordinator {На координаторе} other {На {name}}}: {figures}.',
    ja: '{place, select, session {セッション自身のプロセス} coordinator {{name}} other {{name} }}での処理：{figures}。',
  },
  'work of each': {
    en: 'Each {engine, select, oracle {PX server} other {segment}} works on its own rows. In total, {figures}.',
    ru: 'Каждый {engine, select, oracle {PX-сервер} other {сегмент}} обрабатывает свои строки. Всего {figures}.',
    ja: '各{engine, select, oracle { PX サーバー} other {セグメント}}が自分の行を処理します。合計：{figures}。',
  },
  'Not run; the planner expects {amount} in total.': {
    ru: 'Не выполнялось; по оценке оптимизатора — всего {amount}.',
    ja: '未実行です。オプティマイザの見積りは合計 {amount}です。',
  },
  'This is the result of {subplan}.': { ru: 'Это результат {subplan}.', ja: 'これは {subplan} の結果です。' },
  'Table queue {queue} ({name})': {
    ru: 'Табличная очередь {queue} ({name})',
    ja: 'テーブル・キュー {queue}（{name}）',
  },
  'Join two streams': { ru: 'Соединение двух потоков', ja: '2 つのストリームの結合' },
  'Join {first}': { ru: 'Соединение: {first}', ja: '{first} の結合' },
  'Join {first} with {second}': { ru: 'Соединение: {first} и {second}', ja: '{first} と {second} の結合' },
  recap: {
    en: 'Before that, {crossed, plural, one {# row} other {# rows}} ({size}{copies, select, true {, copies included} other {}}) crossed {engine, select, oracle {in table queues} other {between segments}}{paired, select, true {, and the join found {pairs, plural, =0 {no pair} one {# pair} other {# pairs}}} other {}}.',
    ru: 'До этого {engine, select, oracle {через табличные очереди} other {между сегментами}} {crossed, plural, one {переслана # строка} few {переслано # строки} many {переслано # строк} other {переслано # строки}} ({size}{copies, select, true {, включая копии} other {}}){paired, select, true {, а соединение {pairs, plural, =0 {не нашло ни одной пары} one {нашло # пару} few {нашло # пары} many {нашло # пар} other {нашло # пары}}} other {}}.',
    ja: 'その前に、{engine, select, oracle {テーブル・キューで} other {セグメント間で}} {crossed, number} 行（{size}{copies, select, true {、コピーを含む} other {}}）が移動しました。{paired, select, true {{pairs, plural, =0 {結合でペアは見つかりませんでした。} other {結合で見つかったペアは # 組です。}}} other {}}',
  },
  'recap of none': {
    en: 'Before that, no row crossed between segments{paired, select, true {, and the join found {pairs, plural, =0 {no pair} one {# pair} other {# pairs}}} other {}}.',
    ru: 'До этого между сегментами не переслано ни одной строки{paired, select, true {, а соединение {pairs, plural, =0 {не нашло ни одной пары} one {нашло # пару} few {нашло # пары} many {нашло # пар} other {нашло # пары}}} other {}}.',
    ja: 'その前に、セグメント間を移動した行はありません。{paired, select, true {{pairs, plural, =0 {結合でペアは見つかりませんでした。} other {結合で見つかったペアは # 組です。}}} other {}}',
  },
});
