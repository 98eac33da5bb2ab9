import { translator } from '../language/translator';

export const t = translator({
  'onto-key': {
    en: "The join key is already where {ofPartner} has its rows, but {mismatch}. Each row is hashed on {keys} and sent to its partners' segment.",
    ru: 'Строки {ofPartner} уже размещены по ключу соединения, но {mismatch}. Каждая строка отправляется по хешу {keys} на сегмент, где лежат её пары.',
    ja: '{ofPartner} の行はすでに結合キーで配置されていますが、もう一方は配置が異なります（{mismatch}）。各行を {keys} でハッシュし、相手のあるセグメントに送ります。',
  },
  both: {
    en: 'Neither input is placed by the join key: {places}. Both are hashed on it, this one on {keys}, so that partners meet.',
    ru: 'Ни один вход не размещён по ключу соединения: {places}. Чтобы пары встретились, оба перераспределяются по его хешу, этот — по {keys}.',
    ja: 'どちらの入力も結合キーで配置されていません（{places}）。結合する行が同じセグメントに集まるよう、両方を結合キーで再分散します。こちら側のキーは {keys} です。',
  },
  'partners apart': {
    en: 'Partners are on different segments, and {ofName} is estimated at {size} and {ofPartner} at {partnerSize}.',
    ru: 'Парные строки лежат на разных сегментах. Объём {ofName} оценён в {size}, а {ofPartner} — в {partnerSize}.',
    ja: '結合する行は別々のセグメントにあり、見積りは {ofName} が {size}、{ofPartner} が {partnerSize} です。',
  },
  'cheaper-than-one': {
    en: 'A copy of {ofName} for each of the {copies} segments delivers less than redistributing {ofPartner}.',
    ru: 'Рассылка {ofName} на {copies, plural, one {# сегмент} few {# сегмента} many {# сегментов} other {# сегмента}} доставит меньше данных, чем перераспределение {ofPartner}.',
    ja: '{ofPartner} を再分散するより、{ofName} を {copies} 個のセグメントそれぞれにコピーするほうが配信量は少なくなります。',
  },
  'cheaper-than-both': {
    en: 'A copy of {ofName} for each of the {copies} segments delivers less than redistributing both.',
    ru: 'Рассылка {ofName} на {copies, plural, one {# сегмент} few {# сегмента} many {# сегментов} other {# сегмента}} доставит меньше данных, чем перераспределение обоих входов.',
    ja: '両方を再分散するより、{ofName} を {copies} 個のセグメントそれぞれにコピーするほうが配信量は少なくなります。',
  },
  'cast-key': {
    en: 'The join keys are of different types, so GPORCA joins on {keys}. It does not see that this value hashes as the column does, and sends each row to the segment that it is already on.',
    ru: 'У ключей соединения разные типы, поэтому GPORCA соединяет по {keys}. Он не видит, что хеш у этого значения тот же, что у столбца, и отправляет каждую строку на сегмент, где она уже находится.',
    ja: '結合キーの型が異なるため、GPORCA は {keys} で結合します。この値のハッシュが列と同じになることを認識できず、各行を今あるのと同じセグメントに送ります。',
  },
  'cheapest-both': {
    en: 'One input is placed by the join key already: {places}. GPORCA still hashes both, this one on {keys}, because the whole plan then costs least.',
    ru: 'Один вход уже размещён по ключу соединения: {places}. GPORCA всё же перераспределяет оба, этот — по {keys}: так план в целом дешевле всего.',
    ja: '一方の入力はすでに結合キーで配置されています（{places}）。それでも実行計画全体のコストが最小になるため、GPORCA は両方を再分散します。こちら側のキーは {keys} です。',
  },
  'own rows, decided once': {
    en: 'Every segment has all of {ofPartner}, but keeps only the rows that hash to it, so that each row is decided on once.',
    ru: 'У каждого сегмента есть все строки {ofPartner}, но он оставляет только те, что относятся к нему по хешу, чтобы решение по каждой строке принималось один раз.',
    ja: 'どのセグメントにも {ofPartner} の全行がありますが、各行の判定を 1 回にするため、ハッシュ値が自分に当たる行だけを残します。',
  },
  'own rows, priced lower': {
    en: 'Every segment has all of {ofPartner}, but keeps only the rows that hash to it, because GPORCA prices that below joining every copy in full.',
    ru: 'У каждого сегмента есть все строки {ofPartner}, но он оставляет только те, что относятся к нему по хешу: по оценке GPORCA это дешевле, чем соединять каждую копию целиком.',
    ja: 'どのセグメントにも {ofPartner} の全行がありますが、ハッシュ値が自分に当たる行だけを残します。各コピーを丸ごと結合するより低コストだと GPORCA が見積もったためです。',
  },
  'To meet them, {ofName} is hashed on {keys}.': {
    ru: 'Чтобы встретиться с ними, строки {ofName} перераспределяются по хешу {keys}.',
    ja: 'それらの行に合わせて、{ofName} を {keys} でハッシュ分散します。',
  },
  'cheapest-broadcast': {
    en: 'GPORCA estimates {ofName} at {size} and {ofPartner} at {partnerSize}. Of the plans that it costed, the cheapest gives each of the {copies} segments a copy of {ofName}, and leaves {ofPartner} where it is.',
    ru: 'GPORCA оценивает объём {ofName} в {size}, а {ofPartner} — в {partnerSize}. Самый дешёвый из рассмотренных планов рассылает копию {ofName} на {copies, plural, one {# сегмент} few {# сегмента} many {# сегментов} other {# сегмента}}, а строки {ofPartner} оставляет на месте.',
    ja: 'GPORCA の見積りは {ofName} が {size}、{ofPartner} が {partnerSize} です。比較した中で最も低コストの実行計画は、{ofName} を {copies} 個のセグメントそれぞれにコピーし、{ofPartner} は動かしません。',
  },
  'index-lookups': {
    en: "Each row of {ofName} is looked up in the index {index}, so that {partner} need not be read in full. An index covers only its own segment's rows, and the join key does not say which segment has the partners, so every segment gets every row to look up.",
    ru: 'Пары для каждой строки {ofName} ищутся по индексу {index}, чтобы не читать {partner} целиком. Индекс охватывает только строки своего сегмента, а по ключу соединения не понять, на каком сегменте лежат пары, поэтому каждый сегмент получает для поиска все строки.',
    ja: '{partner} をすべて読まずに済むよう、{ofName} の各行を索引 {index} で検索します。索引は自分のセグメントの行しか含まず、結合キーからは相手のあるセグメントが分からないため、検索する行をすべて全セグメントに送ります。',
  },
  'cheapest-gather': {
    en: "Of the plans that GPORCA costed, the cheapest joins {name} and {partner} in one process. That pays when a join's result is larger than its inputs, or when both are small.",
    ru: 'Самый дешёвый из планов, рассмотренных GPORCA, соединяет {name} и {partner} в одном процессе. Это выгодно, когда результат соединения больше его входов или когда оба входа малы.',
    ja: 'GPORCA が比較した中で最も低コストの実行計画は、{name} と {partner} を 1 つのプロセスで結合します。結合の結果が入力より大きい場合や、両方の入力が小さい場合に有利です。',
  },
  'to-whole-input': {
    en: 'The join runs in one process, which has all of {ofPartner}, so {ofName} is sent there.',
    ru: 'Соединение выполняется в одном процессе, где уже есть все строки {ofPartner}, поэтому строки {ofName} отправляются туда.',
    ja: '結合は {ofPartner} の全行を持つ 1 つのプロセスで実行されるため、{ofName} をそこへ送ります。',
  },
  'dealt-to-copies': {
    en: 'Every segment has all of {ofPartner}, so the rows of {ofName} are dealt out to share the work.',
    ru: 'На каждом сегменте есть все строки {ofPartner}, поэтому строки {ofName} раздаются сегментам, чтобы разделить работу.',
    ja: 'どのセグメントにも {ofPartner} の全行があるため、{ofName} の行を配って処理を分担します。',
  },
  'not-in': {
    en: 'One NULL in the list of a NOT IN rejects every row of {ofPartner}, so each segment needs all of {ofName}.',
    ru: 'Один NULL в списке NOT IN отбрасывает все строки {ofPartner}, поэтому каждому сегменту нужны все строки {ofName}.',
    ja: 'NOT IN のリストに NULL が 1 つでもあると {ofPartner} の全行が除外されるため、各セグメントに {ofName} の全行が必要です。',
  },
  'no-equality': {
    en: 'The join has no equality to hash on, so any row of {ofPartner} may match any row of {ofName}. Each segment gets all of {ofName}.',
    ru: 'В соединении нет равенства для хеширования, поэтому любая строка {ofPartner} может подойти к любой строке {ofName}. Каждый сегмент получает все строки {ofName}.',
    ja: '結合にハッシュできる等価条件がないため、{ofPartner} のどの行も {ofName} のどの行とも一致しえます。各セグメントが {ofName} の全行を受け取ります。',
  },
  'preserved-copy': {
    en: 'Every segment has all of {ofCopy}, and each would output its rows again, seeing only part of {ofSpread}. The join runs in one process instead.',
    ru: 'Все строки {ofCopy} есть на каждом сегменте, и каждый выдал бы их повторно, видя лишь часть {ofSpread}. Поэтому соединение выполняется в одном процессе.',
    ja: 'どのセグメントにも {ofCopy} の全行があり、それぞれが {ofSpread} の一部だけを見て同じ行を重ねて出力してしまいます。そのため、結合は 1 つのプロセスで実行します。',
  },
  'copy-to-one-place': {
    en: 'The join runs where all of {ofPartner} is, so one segment sends its copy of {ofName}.',
    ru: 'Соединение выполняется там, где собраны все строки {ofPartner}, поэтому один сегмент отправляет туда свою копию {ofName}.',
    ja: '結合は {ofPartner} の全行がある場所で実行されるため、1 つのセグメントが {ofName} のコピーを送ります。',
  },
  'too-few-copies': {
    en: 'Not every segment has a copy to join with: {segments}. The join runs in one process instead.',
    ru: 'Копия для соединения есть не на каждом сегменте: {segments}. Поэтому соединение выполняется в одном процессе.',
    ja: '結合に使うコピーのないセグメントがあります（{segments}）。そのため、結合は 1 つのプロセスで実行します。',
  },
  'A hint forced this Motion of {ofName}, by {keys}.': {
    ru: 'Этот Motion для {ofName} по {keys} задан хинтом.',
    ja: '{ofName} を {keys} で移動するこの Motion は、ヒント句で強制されました。',
  },
  'A hint forced this Motion of {ofName}.': {
    ru: 'Этот Motion для {ofName} задан хинтом.',
    ja: '{ofName} を移動するこの Motion は、ヒント句で強制されました。',
  },
  'Before it, {places}.': { ru: 'До него {places}.', ja: 'その前の配置：{places}。' },
  'last-resort': {
    en: 'There is no equality to hash on, and no input may be copied without repeating rows. So {name} and {partner} are joined in one process.',
    ru: 'Равенства для хеширования нет, а копирование любого из входов повторило бы строки. Поэтому {name} и {partner} соединяются в одном процессе.',
    ja: 'ハッシュできる等価条件がなく、どちらの入力をコピーしても行が重複します。そのため、{name} と {partner} を 1 つのプロセスで結合します。',
  },
  'segments of both': {
    en: '{ofName} is on {segments, plural, one {# segment} other {# segments}} and {ofPartner} on {partnerSegments}',
    ru: 'строки {ofName} лежат на {segments, plural, one {# сегменте} few {# сегментах} many {# сегментах} other {# сегментах}}, а строки {ofPartner} — на {partnerSegments}',
    ja: '{ofName} は {segments} セグメント、{ofPartner} は {partnerSegments} セグメントに配置',
  },
});
