import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  Courses: { ru: 'Курсы', ja: 'コース' },
  Practice: { ru: 'Практика', ja: '練習' },
  'Greenplum sandbox': { ru: 'Песочница Greenplum', ja: 'Greenplum サンドボックス' },
  'Oracle sandbox': { ru: 'Песочница Oracle', ja: 'Oracle サンドボックス' },
  Sandbox: { ru: 'Песочница', ja: 'サンドボックス' },
  'Read a plan': { ru: 'Разбор плана', ja: '実行計画を読む' },
  Class: { ru: 'Класс', ja: 'クラス' },
  Glossary: { ru: 'Глоссарий', ja: '用語集' },
  Search: { ru: 'Поиск', ja: '検索' },
  Settings: { ru: 'Настройки', ja: '設定' },
  About: { ru: 'О программе', ja: 'このアプリについて' },
  'Open an assignment': { ru: 'Открыть задание', ja: '演習を開く' },
  'Prepare an assignment': { ru: 'Подготовить задание', ja: '演習を準備する' },
  Handout: { ru: 'Раздаточный материал', ja: '配布資料' },
  'Write lessons': { ru: 'Писать уроки', ja: 'レッスンを書く' },
  Board: { ru: 'Табло', ja: 'ボード' },
  'A learner’s SQL': { ru: 'SQL слушателя', ja: '受講者の SQL' },
  Presenter: { ru: 'Показ', ja: 'プレゼンター' },
  Notes: { ru: 'Заметки', ja: 'ノート' },
  'Skip to the content': { ru: 'Перейти к содержимому', ja: '本文へ移動' },
  Main: { ru: 'Главное меню', ja: 'メイン' },
  running: { ru: 'работает', ja: '実行中' },
  Dismiss: { ru: 'Скрыть', ja: '閉じる' },
  'The lab does not answer. Is it still running?': {
    ru: 'Лаборатория не отвечает. Она ещё запущена?',
    ja: 'ラボが応答しません。起動しているか確認してください。',
  },
  'The lab does not know this browser.': {
    ru: 'Лаборатория не узнаёт этот браузер.',
    ja: 'このブラウザはラボに登録されていません。',
  },
  refused: {
    en: 'The lab does not know this browser. Open the whole address that it printed in the terminal, with its <code>?secret=</code>, in a new tab. This page then connects by itself, and keeps your text.',
    ru: 'Лаборатория не узнаёт этот браузер. Откройте в новой вкладке адрес, который она вывела в терминале, целиком, вместе с <code>?secret=</code>. После этого страница подключится сама и сохранит ваш текст.',
    ja: 'このブラウザはラボに登録されていません。ターミナルに表示されたアドレスを、<code>?secret=</code> も含めて新しいタブで開いてください。このページは自動で接続し、入力内容も残ります。',
  },
  'The lab does not answer. Start it again: this page then reconnects by itself, and keeps your text.': {
    ru: 'Лаборатория не отвечает. Запустите её снова: страница подключится сама и сохранит ваш текст.',
    ja: 'ラボが応答しません。起動し直してください。このページは自動で再接続し、入力内容も残ります。',
  },
});
