import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  Sandbox: { ru: 'Песочница', ja: 'サンドボックス' },
  '{engine} sandbox': { ru: 'Песочница {engine}', ja: '{engine} サンドボックス' },
  'on a server': {
    en: "Statements go to the server above, not to the model. The model's text and tables wait until you go back. Nothing that you type here is saved.",
    ru: 'Операторы уходят на сервер, указанный выше, а не в модель. Её текст и таблицы дождутся вашего возвращения. Введённое здесь не сохраняется.',
    ja: '文はモデルではなく、上のサーバーに送られます。モデルのテキストと表は、戻るまでそのまま残ります。ここで入力した内容は保存されません。',
  },
  'Type what you would type in {client}. Your text and tables are kept when you quit.': {
    ru: 'Вводите то же, что и в {client}. Текст и таблицы сохраняются после выхода.',
    ja: '{client} と同じように入力してください。テキストと表は終了後も残ります。',
  },
  'Put EXPLAIN ANALYZE in front of a query to get its plan drawn, with findings.': {
    ru: 'Поставьте перед запросом EXPLAIN ANALYZE, чтобы увидеть дерево плана и находки.',
    ja: 'クエリの前に EXPLAIN ANALYZE を付けると、実行計画の図と所見を表示します。',
  },
  'Open file': { ru: 'Открыть', ja: '開く' },
  'Save file': { ru: 'Сохранить', ja: '保存' },

  Segments: { ru: 'Сегменты', ja: 'セグメント数' },
  'Your rows stay, and are spread over the new cluster': {
    ru: 'Ваши строки сохранятся и распределятся по новому кластеру',
    ja: '行はそのまま残り、新しいクラスタに再分散されます',
  },
  Bugs: { ru: 'Баги', ja: 'バグ' },
  'Bug {bug}': { ru: 'Баг {bug}', ja: 'バグ {bug}' },

  Tables: { ru: 'Таблицы', ja: '表' },
  'Try again': { ru: 'Повторить', ja: '再試行' },
  'Hidden until the transaction is rolled back.': {
    ru: 'Скрыты до отката транзакции.',
    ja: 'トランザクションをロールバックするまで表示できません。',
  },
  'Load sample data': { ru: 'Загрузить пример', ja: 'サンプルをロード' },
  'sample in the way': {
    en: "The sample's table {table} is here already. Empty the sandbox to load it anew.",
    ru: 'Таблица {table} из примера уже есть. Чтобы загрузить его заново, очистите песочницу.',
    ja: 'サンプルの表 {table} がすでにあります。ロードし直すには、サンドボックスを空にしてください。',
  },
  'Load a CSV': { ru: 'Загрузить CSV', ja: 'CSV をロード' },
  Empty: { ru: 'Очистить', ja: '空にする' },
  'Empty the sandbox?': { ru: 'Очистить песочницу?', ja: 'サンドボックスを空にしますか？' },
  'Every table and setting will be dropped. Your text and history stay.': {
    ru: 'Все таблицы и настройки будут удалены. Ваш текст и история останутся.',
    ja: 'すべての表と設定を削除します。テキストと履歴は残ります。',
  },
  'Drop everything': { ru: 'Удалить всё', ja: 'すべて削除' },

  Schema: { ru: 'Схема', ja: 'スキーマ' },
  'No tables yet.': { ru: 'Таблиц пока нет.', ja: '表はまだありません。' },
  table: { ru: 'таблица', ja: '表' },
  view: { ru: 'представление', ja: 'ビュー' },
  '{extents, plural, one {# extent} other {# extents}}': {
    ru: '{extents, plural, one {# экстент} few {# экстента} many {# экстентов} other {# экстента}}',
    ja: '{extents, number} エクステント',
  },
  'Distributed by ({keys})': { ru: 'Распределена по ({keys})', ja: '分散キー（{keys}）' },
  'Distributed randomly': { ru: 'Распределена случайно', ja: 'ランダム分散' },
  Replicated: { ru: 'Реплицирована', ja: 'レプリケート表' },
  'No segment yet': { ru: 'Сегмента ещё нет', ja: 'セグメント未作成' },
  '{method} index ({keys})': { ru: 'индекс {method} ({keys})', ja: '{method} 索引（{keys}）' },

  'Your own cluster': { ru: 'Ваш кластер', ja: '自分のクラスタ' },
  'Connect to a server': { ru: 'Подключиться к серверу', ja: 'サーバーに接続' },

  History: { ru: 'История', ja: '履歴' },
  Clear: { ru: 'Стереть', ja: '消去' },
  'Clear the history': { ru: 'Стереть историю', ja: '履歴を消去' },
  'Clear the history?': { ru: 'Стереть историю?', ja: '履歴を消去しますか？' },
  'The scripts in this list are forgotten. Your text and tables stay.': {
    ru: 'Скрипты из этого списка будут удалены. Ваш текст и таблицы останутся.',
    ja: 'この一覧のスクリプトを消去します。テキストと表は残ります。',
  },
  'Forget them': { ru: 'Стереть скрипты', ja: '消去する' },
});
