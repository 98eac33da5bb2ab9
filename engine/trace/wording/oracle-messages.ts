import { translator } from '../language/translator';

export const t = translator({
  'The lab runs this step serially, so it needs every row in one place.': {
    ru: 'Лаборатория выполняет эту операцию последовательно, поэтому все строки нужны в одном месте.',
    ja: 'ラボはこの処理をシリアルに実行するため、すべての行を 1 か所に集める必要があります。',
  },
  'The lab combines the branches of a set operation serially.': {
    ru: 'Ветви операции над множествами лаборатория объединяет последовательно.',
    ja: 'ラボは集合演算の分岐をシリアルにまとめます。',
  },
  'ROWNUM numbers the rows in one place.': {
    ru: 'ROWNUM нумерует строки в одном месте.',
    ja: 'ROWNUM は 1 か所で行に番号を付けます。',
  },
  'The write is serial, so the coordinator does all of it.': {
    ru: 'Запись последовательная, поэтому её целиком выполняет координатор.',
    ja: '書込みはシリアルのため、すべてコーディネータが行います。',
  },
  'This aggregate needs every row in one place.': {
    ru: 'Этому агрегату нужны все строки в одном месте.',
    ja: 'この集計では、すべての行を 1 か所に集める必要があります。',
  },
  'A full outer join without an equality needs every row in one place.': {
    ru: 'Полному внешнему соединению без равенства нужны все строки в одном месте.',
    ja: '等価条件のない完全外部結合では、すべての行を 1 か所に集める必要があります。',
  },
  'Only the query coordinator talks to the client.': {
    ru: 'С клиентом общается только координатор запроса.',
    ja: 'クライアントとやり取りするのは問合せコーディネータだけです。',
  },
  'Each PX server reports how many rows it wrote, in one row of its own.': {
    ru: 'Каждый PX-сервер одной строкой сообщает, сколько строк он записал.',
    ja: '各 PX サーバーは、書き込んだ行数をそれぞれ 1 行で報告します。',
  },
  "The coordinator combines the servers' partial results.": {
    ru: 'Координатор объединяет частичные результаты серверов.',
    ja: 'コーディネータが各サーバーの部分結果をまとめます。',
  },
  'All rows of a group must meet on one server.': {
    ru: 'Все строки группы должны оказаться на одном сервере.',
    ja: '同じグループの行は、すべて同じサーバーに集める必要があります。',
  },
  'Each server sorts one range of the keys, so that the ranges can be read in turn.': {
    ru: 'Каждый сервер сортирует свой диапазон ключей, чтобы диапазоны можно было прочитать по очереди.',
    ja: '範囲を順に読み出せるよう、各サーバーがキーの範囲を 1 つずつソートします。',
  },
  'Rows with equal join keys must meet on one server.': {
    ru: 'Строки с равными ключами соединения должны оказаться на одном сервере.',
    ja: '結合キーの等しい行は、同じサーバーに集める必要があります。',
  },
  'Every server gets a copy of this side, so that the other side can stay where it is.': {
    ru: 'Каждый сервер получает копию этой стороны, чтобы другая осталась на месте.',
    ja: 'もう一方を動かさずに済むよう、すべてのサーバーがこちら側のコピーを受け取ります。',
  },
  'This side is serial, so its rows are dealt out to the servers.': {
    ru: 'Эта сторона выполняется последовательно, поэтому её строки раздаются серверам.',
    ja: 'こちら側はシリアルのため、その行を各サーバーに配ります。',
  },
  'The source is serial, so the coordinator deals its rows out to the servers in turn.': {
    ru: 'Источник читается последовательно, поэтому координатор раздаёт его строки серверам по очереди.',
    ja: '読取り元がシリアルのため、コーディネータが行を各サーバーに順番に配ります。',
  },
  'PQ_DISTRIBUTE asks for the rows to be dealt out again before the load.': {
    ru: 'PQ_DISTRIBUTE требует заново раздать строки перед загрузкой.',
    ja: 'PQ_DISTRIBUTE が、ロードの前に行を配り直すよう指定しています。',
  },
  'Scan {object}, which has no segment': {
    ru: 'Сканирование {object}: сегмента нет',
    ja: '{object} をスキャン（セグメントなし）',
  },
  'Scan {object}, {starts, number} times': {
    ru: 'Сканирование {object}, {starts, plural, one {# раз} few {# раза} many {# раз} other {# раза}}',
    ja: '{object} を {starts, number} 回スキャン',
  },
  'Scan {object}, in full': { ru: 'Сканирование {object} целиком', ja: '{object} を最後までスキャン' },
  'Scan {object}, stopping early': {
    ru: 'Сканирование {object} с ранней остановкой',
    ja: '{object} を途中までスキャン',
  },
  'Read the index {object}, {starts, number} times': {
    ru: 'Чтение индекса {object}, {starts, plural, one {# раз} few {# раза} many {# раз} other {# раза}}',
    ja: '索引 {object} を {starts, number} 回読取り',
  },
  'Read the index {object}': { ru: 'Чтение индекса {object}', ja: '索引 {object} を読取り' },
  'Fetch from {object} by ROWID': { ru: 'Выборка из {object} по ROWID', ja: '{object} から ROWID で取得' },
  'Fetch the first row': { ru: 'Выборка первой строки', ja: '最初の行をフェッチ' },
  'Fetch the rows; a block is got again in {calls, plural, one {# call} other {# calls}}': {
    ru: 'Выборка строк; блок читается повторно в {calls, plural, one {# вызове} few {# вызовах} many {# вызовах} other {# вызовах}}',
    ja: '行をフェッチ（{calls, number} 回の呼出しでブロックを再読取り）',
  },
  'Fetch the rows': { ru: 'Выборка строк', ja: '行をフェッチ' },
  'Create the segment of {object}': { ru: 'Создание сегмента {object}', ja: '{object} のセグメントを作成' },
  'Restart the statement': { ru: 'Перезапуск оператора', ja: '文を再実行' },
  'Draw {rows, plural, one {# value} other {# values}} from {object}': {
    ru: 'Получение {rows, plural, one {# значения} few {# значений} many {# значений} other {# значений}} из {object}',
    ja: '{object} から値を {rows, number} 個取得',
  },
  write: {
    en: '{action, select, load {Load} insert {Insert} update {Update} delete {Delete} other {Merge}} {rows, plural, one {# row} other {# rows}}',
    ru: '{action, select, load {Прямая загрузка} insert {Вставка} update {Обновление} delete {Удаление} other {Слияние}} {rows, plural, one {# строки} few {# строк} many {# строк} other {# строк}}',
    ja: '{rows, number} 行を{action, select, load {ロード} insert {挿入} update {更新} delete {削除} other {マージ}}',
  },
  'EXPLAIN hides parallel DML': { ru: 'EXPLAIN скрывает параллельный DML', ja: 'EXPLAIN がパラレル DML を隠す' },
  'The first INSERT reads twice': { ru: 'Первый INSERT читает дважды', ja: '最初の INSERT が 2 回読む' },
});
