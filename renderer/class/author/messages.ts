import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'Write lessons': { ru: 'Писать уроки', ja: 'レッスンを書く' },
  introduction: {
    en: 'A course is a folder: Markdown for the prose, YAML for the SQL and the questions. Edit the files in any text editor, and the lab reloads them whenever you save. An assignment carries the lessons that you pick from it.',
    ru: 'Курс — это папка: текст в Markdown, SQL и вопросы в YAML. Правьте файлы в любом редакторе: лаборатория перечитывает их при каждом сохранении. Выбранные уроки включаются в файл задания.',
    ja: 'コースは 1 つのフォルダです。本文は Markdown、SQL と問題は YAML で書きます。好みのエディタで編集して保存するたびに、ラボが読み込み直します。選んだレッスンは演習のファイルに含まれます。',
  },
  'Your course': { ru: 'Ваш курс', ja: '作成中のコース' },
  'A course that cannot be read yet': { ru: 'Курс пока не удаётся прочитать', ja: 'まだ読み込めないコース' },
  'Close the open assignment to try these lessons.': {
    ru: 'Чтобы пройти эти уроки, закройте открытое задание.',
    ja: 'これらのレッスンを試すには、開いている演習を閉じてください。',
  },
  '# steps': {
    en: '{steps, plural, one {# step} other {# steps}}',
    ru: '{steps, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}}',
    ja: '{steps, number} ステップ',
  },
  'Warning:': { ru: 'Предупреждение:', ja: '警告：' },
  passed: {
    en: '<strong>No faults.</strong> On three data sets, the solutions pass, the starters and wrong answers fail, and the claims hold.',
    ru: '<strong>Ошибок нет.</strong> На трёх наборах данных решения проходят, заготовки и неверные ответы не проходят, а утверждения выполняются.',
    ja: '<strong>誤りはありません。</strong>3 つのデータセットで、解答は合格し、最初の SQL と誤答は不合格になり、主張も成り立ちます。',
  },
  'Check the lessons': { ru: 'Проверить уроки', ja: 'レッスンを検証' },
  Checking: { ru: 'Идёт проверка', ja: '検証中' },
  Stop: { ru: 'Стоп', ja: '停止' },
  'Close the folder': { ru: 'Закрыть папку', ja: 'フォルダを閉じる' },
  'Where to put the new course': { ru: 'Где создать новый курс', ja: '新しいコースの作成先' },
  'Start a new course': { ru: 'Создать курс', ja: '新しいコースを作る' },
  'The folder that holds course.yaml': { ru: 'Папка с файлом course.yaml', ja: 'course.yaml のあるフォルダ' },
  "Open a course's folder": { ru: 'Открыть папку курса', ja: 'コースのフォルダを開く' },
});
