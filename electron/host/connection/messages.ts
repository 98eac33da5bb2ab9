// What starts in lower case follows a colon, or stands in brackets.
import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'Give a URL such as {form}, or start the lab with PGHOST set.': {
    ru: 'Укажите URL вида {form} или запустите лабораторию с переменной PGHOST.',
    ja: '{form} の形式で URL を入力するか、PGHOST を設定してラボを起動してください。',
  },
  'Name a user, as in {form}, or start the lab with PGUSER set.': {
    ru: 'Укажите пользователя, как в {form}, или запустите лабораторию с переменной PGUSER.',
    ja: '{form} のようにユーザーを指定するか、PGUSER を設定してラボを起動してください。',
  },
  'A port is a number from 1 to 65535.': {
    ru: 'Порт должен быть числом от 1 до 65535.',
    ja: 'ポートは 1 から 65535 までの数値で指定してください。',
  },
  'sslmode is one of {modes}.': {
    ru: 'Допустимые значения sslmode: {modes}.',
    ja: 'sslmode に指定できる値は {modes} です。',
  },
  'The file that {setting} names cannot be read: {path}': {
    ru: 'Не удаётся прочитать файл, указанный в {setting}: {path}',
    ja: '{setting} で指定されたファイルを読み込めません：{path}',
  },
  'The CA file holds no certificate in PEM form.': {
    ru: 'В файле CA нет сертификата в формате PEM.',
    ja: 'CA ファイルに PEM 形式の証明書がありません。',
  },
  'A connection URL has the form {form}.': {
    ru: 'URL подключения имеет вид {form}.',
    ja: '接続 URL の形式は {form} です。',
  },
  'The URL is not of the form {form}. A password with / ? # @ or % in it belongs in the password field.': {
    ru: 'URL не соответствует виду {form}. Пароль со знаками / ? # @ или % вводите в поле пароля.',
    ja: 'URL が {form} の形式ではありません。/ ? # @ % を含むパスワードは、パスワード欄に入力してください。',
  },
  'The lab knows only these URL parameters: {parameters}.': {
    ru: 'Лаборатория понимает только эти параметры URL: {parameters}.',
    ja: 'ラボで使える URL パラメータは {parameters} だけです。',
  },

  'Could not connect to {address}: {cause}': {
    ru: 'Не удалось подключиться к {address}: {cause}',
    ja: '{address} に接続できませんでした：{cause}',
  },
  'the server asks for a password': { ru: 'сервер запрашивает пароль', ja: 'サーバーがパスワードを要求しています' },
  'the attempt was stopped': { ru: 'попытка прервана', ja: '接続を中止しました' },
  'the server offers no TLS. Choose plain text only if you trust the whole network between you and it.': {
    ru: 'сервер не поддерживает TLS. Выбирайте «Без шифрования», только если доверяете всей сети между вами и сервером.',
    ja: 'サーバーが TLS に対応していません。「平文」は、サーバーまでのネットワーク全体を信頼できる場合にだけ選んでください。',
  },
  "the server's certificate is for another name. Use that name, or add sslmode=verify-ca beside your own CA file.": {
    ru: 'сертификат сервера выдан на другое имя. Укажите это имя или добавьте sslmode=verify-ca вместе со своим файлом CA.',
    ja: 'サーバー証明書が別の名前に対して発行されています。その名前で接続するか、独自の CA ファイルを指定して sslmode=verify-ca を追加してください。',
  },
  'untrusted certificate': {
    en: "the server's certificate is not trusted ({cause}). Give the file of the CA that signed it, or the certificate itself if it is self-signed.",
    ru: 'нет доверия к сертификату сервера ({cause}). Укажите файл CA, который его подписал, а если сертификат самоподписанный — сам сертификат.',
    ja: 'サーバー証明書を信頼できません（{cause}）。署名した CA のファイルを指定してください。自己署名の場合は、その証明書自体を指定します。',
  },
  'nothing listens on that port.': {
    ru: 'этот порт никто не слушает.',
    ja: 'そのポートで待ち受けているサーバーがありません。',
  },
  'the host name is not known.': { ru: 'имя хоста не найдено.', ja: 'ホスト名を解決できません。' },
  'no answer within {seconds} seconds.': {
    ru: 'нет ответа за {seconds} с.',
    ja: '{seconds} 秒以内に応答がありませんでした。',
  },
  'the server sent something that the lab cannot read as PostgreSQL’s protocol': {
    ru: 'лаборатория не может разобрать ответ сервера по протоколу PostgreSQL',
    ja: 'サーバーの応答を PostgreSQL のプロトコルとして解釈できません',
  },
  'unsupported login': {
    en: 'the server asks for {method} authentication, which is unsupported. The lab logs in with a password or a client certificate.',
    ru: 'сервер требует аутентификацию {method}, а она не поддерживается. Лаборатория входит по паролю или клиентскому сертификату.',
    ja: 'サーバーが要求する {method} 認証には対応していません。ラボはパスワードかクライアント証明書でログインします。',
  },
  'type {number}': { ru: 'типа {number}', ja: 'タイプ {number}' },

  'A server': { ru: 'Сервер', ja: 'サーバー' },
  'A transaction is open. COMMIT or ROLLBACK it first.': {
    ru: 'Открыта транзакция. Сначала выполните COMMIT или ROLLBACK.',
    ja: '未完了のトランザクションがあります。先に COMMIT か ROLLBACK を実行してください。',
  },
  'The server is still running the last script.': {
    ru: 'Сервер ещё выполняет предыдущий скрипт.',
    ja: 'サーバーはまだ前のスクリプトを実行しています。',
  },
  'That connection has ended, and nothing was run.': {
    ru: 'Это подключение закрыто, ничего не выполнено.',
    ja: 'その接続は終了しているため、何も実行していません。',
  },
  'The connection to {address} is lost, and nothing was run. Connect again, or go back to the model.': {
    ru: 'Связь с {address} потеряна, ничего не выполнено. Подключитесь снова или вернитесь к модели.',
    ja: '{address} との接続が切れているため、何も実行していません。再接続するか、モデルに戻ってください。',
  },
  'the connection to {address} was lost ({cause})': {
    ru: 'связь с {address} потеряна ({cause})',
    ja: '{address} との接続が切れました（{cause}）',
  },
  'lost while writing': {
    en: 'the connection to {address} was lost ({cause}); an open transaction is rolled back, but the lab cannot tell whether this statement was committed',
    ru: 'связь с {address} потеряна ({cause}); открытая транзакция откатывается, но зафиксирован ли этот оператор, лаборатории неизвестно',
    ja: '{address} との接続が切れました（{cause}）。未完了のトランザクションはロールバックされますが、この文がコミットされたかどうかはラボには分かりません',
  },
  'it was closed': { ru: 'подключение закрыто', ja: '接続を閉じました' },
  'Connection terminated unexpectedly': { ru: 'подключение неожиданно оборвалось', ja: '予期せず切断されました' },
  'one statement sent more than {megabytes} MB': {
    ru: 'один оператор вернул больше {megabytes} МБ',
    ja: '1 つの文の結果が {megabytes} MB を超えました',
  },
  'the server did not answer Stop, and may still be running the statement': {
    ru: 'сервер не ответил на запрос остановки и, возможно, ещё выполняет оператор',
    ja: 'サーバーが停止要求に応答せず、まだ文を実行している可能性があります',
  },

  "psql's backslash commands are not available on a real server": {
    ru: 'метакоманды psql на настоящем сервере недоступны',
    ja: 'psql のバックスラッシュ・コマンドは実サーバーでは使えません',
  },
  'COPY from STDIN or to STDOUT is not available on a real server': {
    ru: 'COPY из STDIN или в STDOUT на настоящем сервере недоступен',
    ja: 'STDIN や STDOUT を使う COPY は実サーバーでは使えません',
  },
  'motion hints exist only in the model; a real server would ignore this one': {
    ru: 'хинты motion есть только в модели; настоящий сервер проигнорировал бы этот хинт',
    ja: 'motion ヒント句はモデル専用です。実サーバーでは無視されます',
  },
  'no transaction while read-only': {
    en: 'while the connection is read-only, each statement runs in a read-only transaction of its own; leave this one out, or allow writes',
    ru: 'в режиме только чтения каждый оператор выполняется в отдельной читающей транзакции; уберите этот оператор или разрешите запись',
    ja: '読取り専用の接続では、各文を個別の読取り専用トランザクションで実行します。この文を外すか、書込みを許可してください',
  },
  'the connection is read-only, and takes only queries, EXPLAIN, SHOW and SET; allow writes to run this': {
    ru: 'подключение открыто только для чтения и принимает лишь запросы, EXPLAIN, SHOW и SET; чтобы выполнить этот оператор, разрешите запись',
    ja: '接続は読取り専用で、クエリ、EXPLAIN、SHOW、SET だけを受け付けます。この文を実行するには書込みを許可してください',
  },

  '{text}… [cut by the lab]': { ru: '{text}… [обрезано лабораторией]', ja: '{text}…［ラボが省略］' },
  '(the first {rows} rows; there are more, which were not fetched)': {
    ru: '({rows, plural, one {первая # строка} few {первые # строки} many {первые # строк} other {первые # строки}}; остальные не запрашивались)',
    ja: '（先頭の {rows} 行。残りの行は取得していません）',
  },
  'The lab cannot draw this plan. {cause}': {
    ru: 'Лаборатория не может нарисовать этот план. {cause}',
    ja: 'この実行計画は図にできません。{cause}',
  },
});
