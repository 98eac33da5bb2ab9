// What the host says of the courses and assignments that it holds.
import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'A drill of “{course}” cannot be read: {fault}': {
    ru: 'Не удаётся прочитать упражнение курса «{course}»: {fault}',
    ja: '「{course}」のドリルを読み込めません：{fault}',
  },
  'A lesson in {folder} cannot be read: {fault}': {
    ru: 'Не удаётся прочитать урок в {folder}: {fault}',
    ja: '{folder} のレッスンを読み込めません：{fault}',
  },
  '{folder} is not empty. A new course needs a new or an empty folder.': {
    ru: 'Папка {folder} не пуста. Для нового курса нужна новая или пустая папка.',
    ja: '{folder} は空ではありません。新しいコースには、新規または空のフォルダが必要です。',
  },
  'Your course was not reloaded. {fault}': {
    ru: 'Ваш курс не перезагружен. {fault}',
    ja: 'コースは再読込みされませんでした。{fault}',
  },
  'This assignment is not on this computer. Open its file first.': {
    ru: 'Этого задания нет на этом компьютере. Сначала откройте его файл.',
    ja: 'この演習はこのコンピュータにありません。先に演習ファイルを開いてください。',
  },
  'This file is issue {issue}. Issue {known} is already on this computer, and is used instead.': {
    ru: 'В этом файле выпуск {issue}. На компьютере уже есть выпуск {known}, и используется он.',
    ja: 'このファイルは第 {issue} 版です。このコンピュータにはすでに第 {known} 版があるため、そちらを使います。',
  },
  'This file differs from your own copy of issue {issue}, which is used instead.': {
    ru: 'Этот файл отличается от вашего экземпляра выпуска {issue}, поэтому используется ваш.',
    ja: 'このファイルは手元の第 {issue} 版と異なるため、手元のものを使います。',
  },
  'learners’ file': {
    en: 'This is the learners’ file of issue {issue}, so the issue {known} that you teach stays. Open the instructor’s copy of it; or, to take part, remove the assignment under Teach first.',
    ru: 'Это файл выпуска {issue} для слушателей, поэтому остаётся выпуск {known}, который вы ведёте. Откройте экземпляр преподавателя для выпуска {issue}. Чтобы участвовать как слушатель, сначала уберите задание из раздела «Преподавание».',
    ja: 'これは第 {issue} 版の受講者用ファイルなので、担当中の第 {known} 版はそのままです。この版の講師用ファイルを開いてください。受講者として参加するには、先に「教える」からこの演習を削除してください。',
  },
  'The lab is closing.': { ru: 'Лаборатория закрывается.', ja: 'ラボを終了しています。' },
});
