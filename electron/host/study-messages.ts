import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'There is no lesson "{id}" here.': { ru: 'Урока «{id}» здесь нет.', ja: 'レッスン「{id}」はありません。' },
  'There is no step "{key}" here.': { ru: 'Шага «{key}» здесь нет.', ja: 'ステップ「{key}」はありません。' },

  hiddenScript: {
    en: 'This experiment’s script would give the answer away. It runs when you have predicted.',
    ru: 'Скрипт этого опыта выдал бы ответ. Он выполнится после вашего прогноза.',
    ja: '答えが分かってしまうため、スクリプトは伏せてあります。予想すると実行されます。',
  },
  'Put your changes here. Below is a copy of the workload, to try them on.': {
    ru: 'Пишите изменения здесь. Ниже — копия нагрузки, чтобы их опробовать.',
    ja: 'ここに変更を書いてください。下は、試すためのワークロードのコピーです。',
  },

  'Only Greenplum has two optimizers.': {
    ru: 'Два оптимизатора есть только у Greenplum.',
    ja: 'オプティマイザが 2 つあるのは Greenplum だけです。',
  },
  'This step has not been answered yet.': {
    ru: 'На этот шаг ещё нет ответа.',
    ja: 'このステップにはまだ回答がありません。',
  },
  'This step is a task, not an experiment.': {
    ru: 'Этот шаг — задача, а не опыт.',
    ja: 'このステップは実験ではなく課題です。',
  },
  'Make a prediction first.': { ru: 'Сначала сделайте прогноз.', ja: '先に予想してください。' },
  'This assignment has no hints.': { ru: 'В этом задании нет подсказок.', ja: 'この演習にはヒントがありません。' },
  'This step has no solution to show.': {
    ru: 'У этого шага нет решения, которое можно показать.',
    ja: 'このステップには、表示できる解答がありません。',
  },
  'This assignment has no solutions.': { ru: 'В этом задании нет решений.', ja: 'この演習には解答がありません。' },

  'Close the assignment first. Work on it travels in its hand-in file.': {
    ru: 'Сначала закройте задание. Всё, что в нём сделано, переносится в файле работы.',
    ja: '先に演習を閉じてください。演習の進捗は提出物のファイルで持ち運びます。',
  },
  'Work on an assignment cannot be erased.': {
    ru: 'Работу над заданием стереть нельзя.',
    ja: '演習の進捗は消去できません。',
  },

  'Close the assignment first. Practice waits until then.': {
    ru: 'Сначала закройте задание. До тех пор практика недоступна.',
    ja: '先に演習を閉じてください。それまで練習はできません。',
  },
  'There are no drills for that.': { ru: 'Для этого нет упражнений.', ja: '該当するドリルがありません。' },

  'This drill has a fault: {fault}': {
    ru: 'В этом упражнении ошибка: {fault}',
    ja: 'このドリルには誤りがあります：{fault}',
  },

  'That is no answer to this question.': {
    ru: 'Это не ответ на этот вопрос.',
    ja: 'この問題への回答になっていません。',
  },

  'Glossary: {course}': { ru: 'Глоссарий: {course}', ja: '用語集：{course}' },
});
