import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'It gave {value}.': { ru: 'Получилось {value}.', ja: '結果は {value} でした。' },
  '{why}, so this step stays marked “{mark}”.': {
    ru: '{why}, поэтому у шага остаётся отметка «{mark}».',
    ja: '{why}ため、このステップの記録は「{mark}」のままです。',
  },
  'The answer was shown first': { ru: 'Ответ уже был показан', ja: '先に答えを表示した' },
  'Your first answer counts': { ru: 'Засчитывается первый ответ', ja: '最初の回答が記録される' },
  'You solved it before': { ru: 'Вы уже решили эту задачу', ja: 'すでに正解している' },
  'Only your first prediction counts': { ru: 'Засчитывается только первый прогноз', ja: '最初の予想だけが記録される' },
  'The bug is there.': { ru: 'Баг есть.', ja: 'バグはあります。' },
  'The bug is not there.': { ru: 'Бага нет.', ja: 'バグはありません。' },
  'Solution shown and run.': { ru: 'Решение показано и выполнено.', ja: '解答を表示し、実行しました。' },
  'The run has finished.': { ru: 'Запуск завершён.', ja: '実行が完了しました。' },
  'Solved this time.': { ru: 'На этот раз решено.', ja: '今回は正解です。' },
  'Solved.': { ru: 'Решено.', ja: '正解です。' },
  'Better than par.': { ru: 'Лучше нормы.', ja: '基準より良い結果です。' },
  'At par.': { ru: 'В норме.', ja: '基準内です。' },
  'Not yet.': { ru: 'Пока нет.', ja: 'まだ正解ではありません。' },
  'Here is what the run showed.': { ru: 'Вот что показал запуск.', ja: '実行結果は次のとおりです。' },
  'This SQL does not solve the task as it now stands.': {
    ru: 'Этот SQL не решает задачу в её нынешнем виде.',
    ja: 'この SQL では、現在の課題は解けません。',
  },
  'Not this time.': { ru: 'На этот раз не вышло.', ja: '今回は不正解です。' },
  'The run agrees with you this time.': { ru: 'На этот раз ваш прогноз сбылся.', ja: '今回は予想どおりの結果です。' },
  'The run says otherwise this time.': { ru: 'На этот раз запуск показал другое.', ja: '今回は予想と違う結果です。' },
  'The run agrees with you.': { ru: 'Ваш прогноз сбылся.', ja: '予想どおりの結果です。' },
  'The run says otherwise.': { ru: 'Запуск показал другое.', ja: '予想と違う結果です。' },
  'That costs nothing.': { ru: 'Ничего страшного.', ja: '間違えても問題ありません。' },

  changed: {
    en: '<strong>This {kind, select, task {task} other {question}} has changed</strong> since you finished the step. Your mark stays, whatever you answer now.',
    ru: '<strong>{kind, select, task {Задача изменилась} other {Вопрос изменился}}</strong> с тех пор, как вы прошли этот шаг. Отметка сохранится при любом ответе.',
    ja: 'ステップを終えた後で、<strong>この{kind, select, task {課題} other {問題}}は変更されました。</strong>ここでどう答えても、記録は変わりません。',
  },
  'The results are from this SQL.': { ru: 'Результаты относятся к этому SQL.', ja: '結果はこの SQL によるものです。' },
  'The editor has your later changes.': {
    ru: 'В редакторе — ваши более поздние правки.',
    ja: 'エディタには、その後の変更が入っています。',
  },
  'You solved it with': { ru: 'Ваше решение', ja: '正解したときの回答' },
  'A solution': { ru: 'Вариант решения', ja: '解答例' },
  "These figures come from the step's own SQL, not from your changes in the editor.": {
    ru: 'Эти числа дал исходный SQL шага, без ваших правок в редакторе.',
    ja: 'これらの数値はステップ本来の SQL によるもので、エディタでの変更は反映されていません。',
  },

  'Its verdict:': { ru: 'Вердикт:', ja: '判定：' },
  'The cause:': { ru: 'Причина:', ja: '原因：' },

  Checks: { ru: 'Проверки', ja: '採点項目' },
  'Not met: ': { ru: 'Не выполнено: ', ja: '未達成：' },
  'Met: ': { ru: 'Выполнено: ', ja: '達成：' },

  Before: { ru: 'До', ja: '対処前' },
  Yours: { ru: 'У вас', ja: 'あなた' },
  Par: { ru: 'Норма', ja: '基準' },

  'Par shows once an answer saves work.': {
    ru: 'Норма появится, когда ответ сократит работу.',
    ja: '基準は、回答で処理量が減ると表示されます。',
  },
  'Plan of statement': { ru: 'План оператора', ja: '実行計画を表示する文' },

  'Measured work': { ru: 'Измеренная работа', ja: '測定した処理量' },
  Total: { ru: 'Всего', ja: '合計' },
  'Statement {number}': { ru: 'Оператор {number}', ja: '文 {number}' },
  '(has {percent}%)': { ru: '(доля {percent}%)', ja: '（全体の {percent}%）' },
  '▼ better than par': { ru: '▼ лучше нормы', ja: '↓ 基準より良い' },
  '✓ at par': { ru: '✓ в норме', ja: '✓ 基準内' },
  '▲ above par': { ru: '▲ выше нормы', ja: '↑ 基準超過' },
});
