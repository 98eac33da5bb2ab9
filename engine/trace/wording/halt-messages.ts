import { translator } from '../language/translator';

export const t = translator({
  'the statement was stopped': { ru: 'оператор остановлен', ja: '文を停止しました' },
  'the statement ran past the limit of {seconds} seconds': {
    ru: 'оператор превысил предел времени в {seconds, number} с',
    ja: '文の実行時間が上限の {seconds, number} 秒を超えました',
  },
  'the statement needed more than the limit of {megabytes} MB of memory': {
    ru: 'оператор превысил предел памяти в {megabytes, number} МБ',
    ja: '文のメモリ使用量が上限の {megabytes, number} MB を超えました',
  },
  'it was written by a newer version of Segment Lab': {
    ru: 'база записана более новой версией Segment Lab',
    ja: 'より新しいバージョンの Segment Lab で書き込まれています',
  },
  failure: { en: '{detail}', ru: 'сбой движка ({detail})', ja: 'エンジンで障害が起きました（{detail}）' },
  '{halt}; its own uncommitted changes are undone': {
    ru: '{halt}; незафиксированные изменения оператора отменены',
    ja: '{halt}。この文による未コミットの変更は取り消されました',
  },
  recovered: {
    en: '{halt}; the lab had to restart its engine, which keeps every committed row, but no open transaction or temporary table',
    ru: '{halt}; лаборатории пришлось перезапустить движок: все зафиксированные строки целы, а открытая транзакция и временные таблицы потеряны',
    ja: '{halt}。ラボがエンジンを再起動しました。コミット済みの行はすべて残りますが、未完了のトランザクションと一時表は失われます',
  },
  lost: {
    en: "{halt}; the lab had to restart its engine, so the database is back at the step's start",
    ru: '{halt}; лаборатории пришлось перезапустить движок, поэтому база вернулась к началу шага',
    ja: '{halt}。ラボがエンジンを再起動したため、データベースはステップの初期状態に戻りました',
  },
  'WHENEVER SQLERROR has ended with this run. It does not apply to the next one.': {
    ru: 'WHENEVER SQLERROR действовал только в этом запуске. На следующий он не распространяется.',
    ja: 'WHENEVER SQLERROR が有効なのはこの実行までです。次の実行には適用されません。',
  },
  "This script ran on the step's fresh database, not on what it had left before.": {
    ru: 'Скрипт выполнен на исходной базе шага, а не на том, что он оставил в прошлый раз.',
    ja: 'このスクリプトは前回の続きではなく、ステップの初期状態のデータベースで実行されました。',
  },
  'No page was showing this run, and on a real server nothing starts unseen.': {
    ru: 'Этот запуск не был открыт ни на одной странице, а на настоящем сервере ничего не запускается без присмотра.',
    ja: 'この実行を表示しているページがありませんでした。実サーバーでは、誰も見ていない間に文を開始することはありません。',
  },
  displaced: {
    en: "The lab keeps the tables of up to {held} open steps, so this ran on the step's fresh database.",
    ru: 'Лаборатория хранит таблицы не более чем {held, plural, one {# открытого шага} few {# открытых шагов} many {# открытых шагов} other {# открытых шагов}}, поэтому скрипт выполнен на исходной базе шага.',
    ja: 'ラボが表を保持できるのは開いているステップ {held} 個までなので、ステップの初期状態のデータベースで実行しました。',
  },
  'The tables cannot be listed: {halt}.': {
    ru: 'Не удаётся получить список таблиц: {halt}.',
    ja: '表の一覧を取得できません。{halt}。',
  },
});
