import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'The folder does not answer.': { ru: 'Папка не отвечает.', ja: 'フォルダが応答しません。' },
  'The folder holds more than {limit} files.': {
    ru: 'В папке больше {limit, number} файлов.',
    ja: 'フォルダ内のファイルが {limit, number} 個を超えています。',
  },
  'The folder is not there.': { ru: 'Папка не найдена.', ja: 'フォルダが見つかりません。' },
  'It is a folder, not a file.': { ru: 'Это папка, а не файл.', ja: 'ファイルではなくフォルダです。' },
  'It is larger than the limit of {megabytes} MB.': {
    ru: 'Файл больше допустимых {megabytes} МБ.',
    ja: '上限の {megabytes} MB を超えています。',
  },
  'It is cut short, or it is not UTF-8 text as Segment Lab saves it.': {
    ru: 'Файл обрезан, или это не текст в UTF-8, каким его сохраняет Segment Lab.',
    ja: 'ファイルが途中で切れているか、Segment Lab が保存する UTF-8 のテキストではありません。',
  },
  '“{title}” is open, and withholds hints or solutions. Close it first.': {
    ru: 'Открыто задание «{title}», в котором скрыты подсказки или решения. Сначала закройте его.',
    ja: 'ヒントまたは解答が非公開の演習「{title}」が開いています。先に閉じてください。',
  },
  '“{title}” withholds hints or solutions. Teach from its instructor’s copy first.': {
    ru: 'В задании «{title}» скрыты подсказки или решения. Сначала откройте экземпляр преподавателя через «Взять из файла».',
    ja: '「{title}」はヒントまたは解答が非公開です。先に「ファイルから追加」で講師用ファイルを開いてください。',
  },
  'It was changed outside Segment Lab.': {
    ru: 'Он изменён вне Segment Lab.',
    ja: 'Segment Lab の外で変更されています。',
  },
  'It answers “{title}”. Open that assignment’s file first.': {
    ru: 'Это работа по заданию «{title}». Сначала откройте файл этого задания.',
    ja: '演習「{title}」の提出物です。先にその演習のファイルを開いてください。',
  },
  'not delivered': {
    en: 'Your hand-in cannot be written to {folder}. {cause} Go on working: your answers are saved on this computer, and the hand-in catches up by itself.',
    ru: 'Не удаётся записать вашу работу в {folder}. {cause} Продолжайте: ответы сохраняются на этом компьютере, а файл работы потом обновится сам.',
    ja: '提出物を {folder} に書き込めません。{cause}そのまま続けてください。回答はこのコンピュータに保存され、提出物は後で自動的に更新されます。',
  },
  'The check was stopped.': { ru: 'Проверка остановлена.', ja: '検証を停止しました。' },
  'course fault': {
    en: 'Your course has a fault: {fault}\nMend it, or close its folder, under Write lessons.',
    ru: 'В вашем курсе ошибка: {fault}\nИсправьте её или закройте папку курса в разделе «Писать уроки».',
    ja: 'コースに誤りがあります：{fault}\n修正するか、「レッスンを書く」でフォルダを閉じてください。',
  },
  'lesson fault': {
    en: '“{title}” fails its check: {fault}\nWrite lessons lists every fault.',
    ru: 'Урок «{title}» не прошёл проверку: {fault}\nВсе ошибки перечислены в разделе «Писать уроки».',
    ja: '「{title}」は検証に通りません：{fault}\nすべての誤りは「レッスンを書く」で確認できます。',
  },
  'The folder holds more than {megabytes} MB of hand-ins.': {
    ru: 'Работы в папке занимают больше {megabytes} МБ.',
    ja: 'フォルダ内の提出物が {megabytes} MB を超えています。',
  },
});
