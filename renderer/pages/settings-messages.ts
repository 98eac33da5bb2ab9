import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  Settings: { ru: 'Настройки', ja: '設定' },
  Language: { ru: 'Язык', ja: '言語' },
  Theme: { ru: 'Тема', ja: 'テーマ' },
  'As the system': { ru: 'Как в системе', ja: 'システムに合わせる' },
  Light: { ru: 'Светлая', ja: 'ライト' },
  Dark: { ru: 'Тёмная', ja: 'ダーク' },

  Progress: { ru: 'Прогресс', ja: '進捗' },
  'Your answers and drafts are saved as you work, in <code>{folder}</code>. An import adds to what is there.': {
    ru: 'Ответы и черновики сохраняются по ходу работы в папке <code>{folder}</code>. Импорт дополняет то, что там есть.',
    ja: '回答と下書きは <code>{folder}</code> に自動で保存されます。インポートした内容は、今ある進捗に追加されます。',
  },
  'Export progress': { ru: 'Экспортировать прогресс', ja: '進捗をエクスポート' },
  'Import progress': { ru: 'Импортировать прогресс', ja: '進捗をインポート' },
  'Reset progress': { ru: 'Сбросить прогресс', ja: '進捗をリセット' },
  'Erase all progress?': { ru: 'Стереть весь прогресс?', ja: 'すべての進捗を消去しますか？' },
  'Your answers and your SQL in every lesson will be erased, and so will your practice. The sandboxes stay.': {
    ru: 'Будут стёрты ваши ответы и SQL во всех уроках, а также результаты практики. Песочницы останутся.',
    ja: 'すべてのレッスンの回答と SQL、および練習の記録が消去されます。サンドボックスは残ります。',
  },
  'Erase all progress': { ru: 'Стереть весь прогресс', ja: 'すべての進捗を消去' },
  'Your progress was erased.': { ru: 'Прогресс стёрт.', ja: '進捗を消去しました。' },
  'Nothing was imported from {file}.': {
    ru: 'Из файла {file} ничего не импортировано.',
    ja: '{file} からは何もインポートされませんでした。',
  },
  imported: {
    en: 'The progress on {steps, plural, one {# step} other {# steps}}{drills, plural, =0 {} one { and # drill} other { and # drills}} was added to yours.',
    ru: 'К вашему прогрессу добавлены результаты {steps, plural, one {# шага} few {# шагов} many {# шагов} other {# шага}}{drills, plural, =0 {} one { и # упражнения} few { и # упражнений} many { и # упражнений} other { и # упражнения}}.',
    ja: 'ステップ {steps, number} 件{drills, plural, =0 {} other {とドリル # 件}}の進捗を追加しました。',
  },
  'You have {drafts, plural, one {# spare draft} other {# spare drafts}}, below.': {
    ru: 'Ниже — {drafts, plural, one {# запасной черновик} few {# запасных черновика} many {# запасных черновиков} other {# запасного черновика}}.',
    ja: '下に予備の下書きが {drafts, number} 件あります。',
  },

  'Spare drafts': { ru: 'Запасные черновики', ja: '予備の下書き' },
  spareDrafts: {
    en: 'An import or a hand-in brought a second draft for these steps. The one that seemed newer is in the step’s editor, and the other is here.',
    ru: 'Из импорта или из файла работы пришёл второй черновик для этих шагов. Тот, что выглядит новее, открыт в редакторе шага, а другой хранится здесь.',
    ja: '次のステップには、インポートまたは提出物から 2 つ目の下書きが取り込まれました。新しいと思われるほうはステップのエディタに、もう一方はここにあります。',
  },
  'Swap with the editor’s': { ru: 'Поменять местами', ja: 'エディタの内容と入れ替える' },
  Discard: { ru: 'Удалить', ja: '破棄' },
  'Discard this draft?': { ru: 'Удалить этот черновик?', ja: 'この下書きを破棄しますか？' },
  'The draft in the step’s editor stays.': {
    ru: 'Черновик в редакторе шага останется.',
    ja: 'ステップのエディタにある下書きは残ります。',
  },
  'Discard the draft': { ru: 'Удалить черновик', ja: '下書きを破棄' },

  Keyboard: { ru: 'Клавиатура', ja: 'キーボード' },
  'Run the editor’s text, or the part that is selected': {
    ru: 'Выполнить текст в редакторе или его выделенную часть',
    ja: 'エディタの内容、または選択した部分を実行',
  },
  'Offer tables, columns and keywords. Pick one with the arrows, then Enter.': {
    ru: 'Предложить таблицы, столбцы и ключевые слова. Выбор — стрелками и Enter.',
    ja: '表、列、キーワードの候補を表示。矢印キーで選び、Enter で確定します。',
  },
  'Undo, also after a reset or an opened file': {
    ru: 'Отменить правку, в том числе сброс и открытие файла',
    ja: '元に戻す（リセットやファイルを開いた後でも可能）',
  },
  Search: { ru: 'Поиск', ja: '検索' },
  'Tab, arrows, Enter': { ru: 'Tab, стрелки, Enter', ja: 'Tab、矢印、Enter' },
  'Reach and use every control, pictures included': {
    ru: 'Работа с любым элементом управления, включая рисунки',
    ja: '図を含むすべてのコントロールへの移動と操作',
  },
  'On a Mac, use ⌘ for Ctrl.': { ru: 'На Mac вместо Ctrl нажимайте ⌘.', ja: 'Mac では Ctrl の代わりに ⌘ を使います。' },
  'About Segment Lab, and where its models end': {
    ru: 'О Segment Lab и о границах моделей',
    ja: 'Segment Lab とモデルの限界について',
  },
});
