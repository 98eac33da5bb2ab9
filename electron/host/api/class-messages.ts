import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'There is no course.yaml in {folder}. Choose the folder that holds it.': {
    ru: 'В папке {folder} нет course.yaml. Выберите папку, в которой он лежит.',
    ja: '{folder} に course.yaml がありません。course.yaml のあるフォルダを選んでください。',
  },
  'Choose the folder of hand-ins first.': {
    ru: 'Сначала выберите папку с работами.',
    ja: '先に提出物のフォルダを選んでください。',
  },
  'This hand-in is no longer on the board.': {
    ru: 'Этой работы больше нет на табло.',
    ja: 'この提出物はもうボードにありません。',
  },
  'Check the path: {folder}': { ru: 'Проверьте путь: {folder}', ja: 'パスを確認してください：{folder}' },
  'This is a file, not a folder: {folder}': {
    ru: 'Это файл, а не папка: {folder}',
    ja: 'フォルダではなくファイルです：{folder}',
  },
  'It is not there.': { ru: 'Такого файла нет.', ja: 'ファイルが見つかりません。' },
  '“{name}” cannot be opened. {reason}': {
    ru: 'Не удаётся открыть файл «{name}». {reason}',
    ja: '「{name}」を開けません。{reason}',
  },
  'No assignment is open.': { ru: 'Задание не открыто.', ja: '演習が開かれていません。' },
  '{name} already works on this computer. If that is someone else, add an initial.': {
    ru: '{name} уже работает на этом компьютере. Если это другой человек, добавьте инициал.',
    ja: '{name} さんはすでにこのコンピュータを使っています。別の人であれば、区別できる文字を名前に足してください。',
  },
  'Name a .seglab file.': { ru: 'Укажите файл .seglab.', ja: '.seglab ファイルを指定してください。' },
  'Give a name.': { ru: 'Укажите имя.', ja: '名前を入力してください。' },
  'work is back': {
    en: '{name} worked on this computer before, and that work is back. If that is someone else, switch learner and add an initial.',
    ru: 'Под именем {name} на этом компьютере уже работали, и эта работа восстановлена. Если это другой человек, смените слушателя и добавьте инициал.',
    ja: '{name} さんが以前このコンピュータで行った作業を復元しました。別の人であれば、受講者を切り替え、区別できる文字を名前に足してください。',
  },
  'Some steps have a second draft. It is in Settings, under Spare drafts.': {
    ru: 'У некоторых шагов есть второй черновик. Он в настройках, в разделе «Запасные черновики».',
    ja: '一部のステップに 2 つ目の下書きがあります。「設定」の「予備の下書き」で確認できます。',
  },
  'Pick a lesson.': { ru: 'Выберите урок.', ja: 'レッスンを選んでください。' },
  'An assignment may hold up to {megabytes} MB. Pick fewer lessons.': {
    ru: 'Задание может занимать до {megabytes} МБ. Выберите меньше уроков.',
    ja: '演習の上限は {megabytes} MB です。レッスンを減らしてください。',
  },
  'learners’ file': {
    en: 'This is the learners’ file. Teach from the instructor’s copy: it is saved where the assignment was prepared.',
    ru: 'Это файл для слушателей. Нужен экземпляр преподавателя: его можно сохранить там, где готовили задание.',
    ja: 'これは受講者用のファイルです。演習を準備したコンピュータで講師用ファイルを保存し、そちらを開いてください。',
  },
  'Only an instructor’s copy has the answers.': {
    ru: 'Ответы есть только в экземпляре преподавателя.',
    ja: '答えは講師用ファイルにしか含まれていません。',
  },
});
