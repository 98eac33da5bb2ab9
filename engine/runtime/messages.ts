import { translator } from '../trace/language/translator';

export const t = translator({
  "The lesson's data could not be set up: {error}": {
    ru: 'Не удалось подготовить данные урока: {error}',
    ja: 'レッスンのデータを準備できませんでした：{error}',
  },
  'The lab takes scripts of up to {characters, number} characters.': {
    ru: 'Лаборатория принимает скрипты длиной до {characters, plural, one {# символа} few {# символов} many {# символов} other {# символов}}.',
    ja: 'ラボで扱えるスクリプトは {characters, number} 文字までです。',
  },
  'a transaction is open; COMMIT or ROLLBACK it first': {
    ru: 'открыта транзакция; сначала выполните COMMIT или ROLLBACK',
    ja: 'トランザクションが未完了です。先に COMMIT か ROLLBACK を実行してください',
  },
  'The optimizer could not be switched: {error}.': {
    ru: 'Не удалось переключить оптимизатор: {error}.',
    ja: 'オプティマイザを切り替えられませんでした：{error}。',
  },
});
