import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  // The kinds of file. In Russian each follows the word «файл».
  progress: { ru: 'прогресса', ja: '進捗' },
  practice: { ru: 'практики', ja: '練習' },
  settings: { ru: 'настроек', ja: '設定' },
  class: { ru: 'класса', ja: 'クラス' },
  assignment: { ru: 'задания', ja: '演習' },
  'assignment copy': { ru: 'копии задания', ja: '演習のコピー' },
  'hand-in': { ru: 'работы', ja: '提出物' },
  'sandbox editor': { ru: 'редактора песочницы', ja: 'サンドボックスのエディタ' },
  'sandbox database': { ru: 'базы данных песочницы', ja: 'サンドボックスのデータベース' },
  'sandbox owner': { ru: 'владельца песочницы', ja: 'サンドボックスの所有者' },

  'It is cut short, or it is not a Segment Lab {kind} file.': {
    ru: 'Он обрезан, или это не файл {kind} Segment Lab.',
    ja: '途中で切れているか、Segment Lab の{kind}ファイルではありません。',
  },
  'It is not a Segment Lab {kind} file.': {
    ru: 'Это не файл {kind} Segment Lab.',
    ja: 'Segment Lab の{kind}ファイルではありません。',
  },
  'It is not a Segment Lab {kind} file, but one of the kind "{other}".': {
    ru: 'Это не файл {kind} Segment Lab, а файл {other}.',
    ja: 'Segment Lab の{kind}ファイルではなく、「{other}」のファイルです。',
  },
  'It was written by a newer version of Segment Lab.': {
    ru: 'Он записан более новой версией Segment Lab.',
    ja: 'より新しいバージョンの Segment Lab で作成されています。',
  },
  'It is damaged at {place}: {cause}.': {
    ru: 'В нём повреждено поле {place}: {cause}.',
    ja: '{place} が壊れています（{cause}）。',
  },

  'The disk is full.': { ru: 'На диске нет места.', ja: 'ディスクに空きがありません。' },
  'The folder is read-only.': { ru: 'Папка доступна только для чтения.', ja: 'フォルダが読取り専用です。' },
  'The folder is read-only, or closed to you.': {
    ru: 'Папка доступна только для чтения, или у вас нет прав на неё.',
    ja: 'フォルダが読取り専用か、アクセス権がありません。',
  },
  'Another program holds the file.': {
    ru: 'Файл занят другой программой.',
    ja: '別のプログラムがファイルを使用しています。',
  },
  'Another program holds the file, or it is protected.': {
    ru: 'Файл занят другой программой или защищён.',
    ja: '別のプログラムがファイルを使用しているか、ファイルが保護されています。',
  },
  'The folder cannot be made: the disk is read-only, full or gone.': {
    ru: 'Не удаётся создать папку: диск защищён от записи, заполнен или отключён.',
    ja: 'フォルダを作成できません。ディスクが読取り専用か、空きがないか、取り外されています。',
  },
  'The {kind} file could not be read. {cause} It is kept as {path}.': {
    ru: 'Не удалось прочитать файл {kind}. {cause} Файл сохранён как {path}.',
    ja: '{kind}ファイルを読み込めませんでした。{cause}元のファイルは {path} として残してあります。',
  },
  'Not saved to {path}. {cause} The file is left alone, and new work lasts only until you quit.': {
    ru: 'Не удалось записать файл {path}. {cause} Файл остаётся как есть, а новые изменения пропадут при выходе.',
    ja: '{path} に保存できませんでした。{cause}ファイルは変更しません。これからの作業は終了時に失われます。',
  },
  'not saved yet': {
    en: 'Not saved to {path}. {cause} You can go on: your work is kept until you quit, and saved as soon as that is possible.',
    ru: 'Не удалось записать файл {path}. {cause} Можно продолжать: до выхода изменения хранятся в памяти и будут записаны при первой возможности.',
    ja: '{path} に保存できませんでした。{cause}作業は続けられます。内容は終了するまで保持し、可能になり次第保存します。',
  },
});
