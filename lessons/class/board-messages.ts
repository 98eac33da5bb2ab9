import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Give a name.': { ru: 'Укажите имя.', ja: '名前を入力してください。' },
  'A name may have up to 80 characters.': {
    ru: 'Имя должно быть не длиннее 80 символов.',
    ja: '名前は 80 文字以内にしてください。',
  },
  'It answers another assignment, “{title}”.': {
    ru: 'Это работа по другому заданию: «{title}».',
    ja: '別の演習「{title}」の提出物です。',
  },
  'The marks are from its last readable version.': {
    ru: 'Баллы взяты из последней читаемой версии файла.',
    ja: '得点は、最後に読み取れた内容によるものです。',
  },
  'The file was changed outside Segment Lab.': {
    ru: 'Файл изменён вне Segment Lab.',
    ja: 'このファイルは Segment Lab の外で変更されています。',
  },
  'It answers issue {answered}; your copy is issue {issue}.': {
    ru: 'Работа сделана по выпуску {answered}, а у вас выпуск {issue}.',
    ja: '第 {answered} 版への提出物ですが、手元の演習は第 {issue} 版です。',
  },
  '{count} learners have this name. Each is graded.': {
    ru: 'Слушателей с таким именем: {count}. Оценён каждый.',
    ja: '同じ名前の受講者が {count} 人います。それぞれ採点しています。',
  },
  'This copy holds answers which that one lacks.': {
    ru: 'В этой копии есть ответы, которых в той нет.',
    ja: 'このコピーには、そちらにない回答があります。',
  },
  'A duplicate. The latest copy is graded: {file}.': {
    ru: 'Дубликат. Оценена последняя копия: {file}.',
    ja: '重複しています。最新のコピー（{file}）を採点しています。',
  },
  'same as earlier': {
    en: 'The same identity as the earlier hand-in of {name}: a name was corrected, or a file was copied.',
    ru: 'Тот же идентификатор, что в более ранней работе ({name}): исправлено имя или скопирован файл.',
    ja: '{name} さんの以前の提出物と ID が同じです。名前の訂正か、ファイルのコピーが考えられます。',
  },
  'same as later': {
    en: 'The same identity as the later hand-in of {name}: a name was corrected, or a file was copied.',
    ru: 'Тот же идентификатор, что в более поздней работе ({name}): исправлено имя или скопирован файл.',
    ja: '{name} さんの後の提出物と ID が同じです。名前の訂正か、ファイルのコピーが考えられます。',
  },
  'Claimed as right, but wrong when run again: {questions}.': {
    ru: 'Отмечено как верное, но при повторном запуске неверно: {questions}.',
    ja: '正解と記録されていますが、再実行では不正解です：{questions}。',
  },
  'An answer never ends, and was stopped: {questions}.': {
    ru: 'Ответ не завершается и был остановлен: {questions}.',
    ja: '終了しない回答を停止しました：{questions}。',
  },
  'Could not be graded: {questions}.': {
    ru: 'Не удалось оценить: {questions}.',
    ja: '採点できませんでした：{questions}。',
  },
  '{number} “{title}”': { ru: '{number} «{title}»', ja: '{number}「{title}」' },
  '{named} and {more} more': { ru: '{named} и ещё {more}', ja: '{named}ほか {more} 問' },
  'It answers a version of the question that your copy of the assignment lacks.': {
    ru: 'Это ответ на версию вопроса, которой нет в вашей копии задания.',
    ja: '手元の演習にはない版の問題への回答です。',
  },
  'It answers another kind of question.': {
    ru: 'Это ответ на вопрос другого типа.',
    ja: '別の種類の問題への回答です。',
  },
  'It could not be graded.': { ru: 'Ответ не удалось оценить.', ja: '採点できませんでした。' },
  'It does not end within the limits of time and memory.': {
    ru: 'Ответ не укладывается в лимиты времени и памяти.',
    ja: '時間とメモリの制限内に終了しません。',
  },
  'Not met: {demand}': { ru: 'Не выполнено: {demand}', ja: '未達成：{demand}' },
  'An option that the question does not have': { ru: 'Вариант, которого в вопросе нет', ja: '問題にない選択肢' },
  'Node {node}': { ru: 'Узел {node}', ja: 'ノード {node}' },
  '{label} on {worker}': { ru: '{label} на {worker}', ja: '{label} → {worker}' },
});
