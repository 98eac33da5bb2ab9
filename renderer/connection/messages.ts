import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Connect to a real server': { ru: 'Подключение к настоящему серверу', ja: '実サーバーに接続' },
  'what a connection is for': {
    en: 'Greenplum, Cloudberry or PostgreSQL, for this sandbox alone. It starts read-only, and nothing that you enter here is saved.',
    ru: 'Greenplum, Cloudberry или PostgreSQL, только для этой песочницы. Сначала доступно лишь чтение. Введённое здесь не сохраняется.',
    ja: 'このサンドボックスだけを Greenplum、Cloudberry、PostgreSQL のいずれかに接続します。最初は読取り専用です。ここで入力した内容は保存されません。',
  },
  'Connection URL': { ru: 'URL подключения', ja: '接続 URL' },
  'Leave it empty to use the PG* variables, which name {host}.': {
    ru: 'Оставьте поле пустым, чтобы взять переменные PG*: в них указан хост {host}.',
    ja: '空欄にすると、環境変数 PG* の接続先（{host}）を使います。',
  },
  Password: { ru: 'Пароль', ja: 'パスワード' },
  Encryption: { ru: 'Шифрование', ja: '暗号化' },
  'TLS, with the certificate checked': { ru: 'TLS с проверкой сертификата', ja: 'TLS（証明書を検証）' },
  'Choose a CA file': { ru: 'Выбрать файл CA', ja: 'CA ファイルを選択' },
  'Needed for a private or self-signed certificate.': {
    ru: 'Нужен для сертификата частного CA или самоподписанного.',
    ja: 'プライベート CA や自己署名の証明書に必要です。',
  },
  Remove: { ru: 'Убрать', ja: '解除' },
  'Plain text: others on the network can read everything': {
    ru: 'Без шифрования: другие в сети могут всё прочитать',
    ja: '平文：ネットワーク上の第三者がすべて読めます',
  },
  Connect: { ru: 'Подключиться', ja: '接続' },
  'Connecting…': { ru: 'Подключение…', ja: '接続中…' },

  Server: { ru: 'Сервер', ja: 'サーバー' },
  'Real server': { ru: 'Настоящий сервер', ja: '実サーバー' },
  'not encrypted': { ru: 'без шифрования', ja: '暗号化なし' },
  'writes allowed': { ru: 'запись разрешена', ja: '書込み可' },
  'read-only': { ru: 'только чтение', ja: '読取り専用' },
  'in a transaction': { ru: 'в транзакции', ja: 'トランザクション中' },
  lost: {
    en: '<strong>The connection to </strong><code>{address}</code><strong> is lost</strong> ({cause}). Nothing runs until you choose.',
    ru: '<strong>Связь с </strong><code>{address}</code><strong> потеряна</strong> ({cause}). Пока вы не выберете действие, ничего не выполняется.',
    ja: '<code>{address}</code><strong> との接続が切れました</strong>（{cause}）。どちらかを選ぶまで何も実行しません。',
  },
  'the lab has closed it': { ru: 'лаборатория закрыла подключение', ja: 'ラボが接続を閉じました' },
  'Connect again': { ru: 'Подключиться снова', ja: '再接続' },
  'Make read-only': { ru: 'Запретить запись', ja: '読取り専用にする' },
  'Allow writes': { ru: 'Разрешить запись', ja: '書込みを許可' },
  'Allow writes on the real server?': {
    ru: 'Разрешить запись на настоящем сервере?',
    ja: '実サーバーへの書込みを許可しますか？',
  },
  'Statements will change {address} for good, as they would in psql. The lab cannot undo them.': {
    ru: 'Операторы внесут на {address} необратимые изменения, как в psql. Лаборатория не сможет их отменить.',
    ja: 'psql と同じく、文は {address} を恒久的に変更します。ラボで元に戻すことはできません。',
  },
  'Allow writes on this server': { ru: 'Разрешить запись на этом сервере', ja: 'このサーバーへの書込みを許可' },
  'Back to the model': { ru: 'Вернуться к модели', ja: 'モデルに戻る' },
  'Leave the open transaction?': {
    ru: 'Прервать открытую транзакцию?',
    ja: '未完了のトランザクションを破棄しますか？',
  },
  'The server will roll it back.': { ru: 'Сервер её откатит.', ja: 'サーバーがロールバックします。' },
  'Roll back and disconnect': { ru: 'Откатить и отключиться', ja: 'ロールバックして切断' },
});
