import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  Practice: { ru: 'Практика', ja: '練習' },
  'An assignment is open. Practice waits until you <link>close it</link>.': {
    ru: 'Открыто задание. Практика станет доступна, когда вы <link>закроете его</link>.',
    ja: '演習が開いています。練習するには<link>演習を閉じて</link>ください。',
  },
  'The courses on this computer have no drills.': {
    ru: 'В курсах на этом компьютере нет упражнений.',
    ja: 'このコンピュータのコースにはドリルがありません。',
  },
  introduction: {
    en: 'Each question is made up on the spot, and its answer comes from running it. A round takes about five minutes. What you miss comes back sooner, and what you know later.',
    ru: 'Каждый вопрос составляется на ходу, а верный ответ определяется запуском. Серия занимает минут пять. То, в чём вы ошиблись, вернётся раньше, а то, что знаете, — позже.',
    ja: '問題はその場で作られ、正解は実際に実行して求めます。1 ラウンドは約 5 分です。間違えたものは早めに、身に付いたものは間を空けて再び出題されます。',
  },
  'Continue the round': { ru: 'Продолжить серию', ja: 'ラウンドを続ける' },
  'Start a round': { ru: 'Начать серию', ja: 'ラウンドを始める' },
  'Start a new one': { ru: 'Начать новую', ja: '新しく始める' },
  'You are at question {number} of {count}.': {
    ru: 'Вы на вопросе {number} из {count}.',
    ja: '全 {count} 問中 {number} 問目です。',
  },
  'It takes the skills that are marked “next”.': {
    ru: 'В неё войдут навыки с пометкой «на очереди».',
    ja: '「次回」の印が付いたスキルから出題されます。',
  },

  'Practise this course': { ru: 'Повторить курс', ja: 'このコースを練習' },
  next: { ru: 'на очереди', ja: '次回' },
  Lesson: { ru: 'Урок', ja: 'レッスン' },
  Practise: { ru: 'Повторить', ja: '練習する' },
  'Lesson: {title}': { ru: 'Урок: {title}', ja: 'レッスン：{title}' },
  'Practise: {title}': { ru: 'Повторить: {title}', ja: '練習する：{title}' },

  '{right} of {asked} right so far': { ru: 'верно {right} из {asked}', ja: 'これまで {asked} 問中 {right} 問正解' },
  'missed last time': { ru: 'в прошлый раз ошибка', ja: '前回は不正解' },
  Due: { ru: 'Пора повторить', ja: '復習の時期' },
  'Back tomorrow': { ru: 'Повтор завтра', ja: '明日復習' },
  'Back in {days} days': {
    ru: 'Повтор через {days, plural, one {# день} few {# дня} many {# дней} other {# дня}}',
    ja: '{days} 日後に復習',
  },
  'Within {percent}% counts as right.': { ru: 'Допуск — {percent}%.', ja: '誤差 {percent}% 以内なら正解です。' },
  'The exact number counts.': { ru: 'Нужно точное число.', ja: '正確な値で答えてください。' },
  'It gave {value}.': { ru: 'Получилось {value}.', ja: '結果は {value} でした。' },
  'Here is what the run showed.': { ru: 'Вот что показал запуск.', ja: '実行結果は次のとおりです。' },
  'The run agrees with you.': { ru: 'Запуск подтвердил ваш ответ.', ja: '回答どおりの結果です。' },
  'The run says otherwise.': { ru: 'Запуск показал другое.', ja: '回答と違う結果です。' },

  'Due: {skill}.': { ru: 'Пора повторить: {skill}.', ja: '復習の時期：{skill}' },
  '{skills, number} skills are due.': {
    ru: 'Пора повторить {skills, plural, one {# навык} few {# навыка} many {# навыков} other {# навыка}}.',
    ja: '{skills, number} 個のスキルが復習の時期です。',
  },
  nothingDue: {
    en: 'Nothing is due {days, plural, one {until tomorrow} other {for # days}}.',
    ru: 'Ближайший повтор — {days, plural, =1 {завтра} one {через # день} few {через # дня} many {через # дней} other {через # дня}}.',
    ja: '次の復習は{days, plural, =1 {明日} other { # 日後}}です。',
  },
  'Missed last time:': { ru: 'Ошибки в прошлый раз:', ja: '前回の不正解：' },
  'Taught in “{lesson}”': { ru: 'Разбирается в уроке «{lesson}»', ja: 'レッスン「{lesson}」で学べます' },
  'and {count} more': { ru: 'и ещё {count}', ja: 'ほか {count} 件' },
  invitation: {
    en: 'After a lesson or two, <link>try a round of practice</link>: new questions each time, in five minutes.',
    ru: 'После пары уроков <link>попробуйте серию упражнений</link>: пять минут, и вопросы каждый раз новые.',
    ja: 'レッスンを 1、2 本終えたら、<link>練習を 1 ラウンド</link>試してみましょう。毎回新しい問題で、5 分ほどです。',
  },

  'Making up a question, and running it…': {
    ru: 'Составляем вопрос и выполняем SQL…',
    ja: '問題を作成し、実行しています…',
  },
  'Try again': { ru: 'Повторить попытку', ja: '再試行' },

  'Question {number} of {count}': { ru: 'Вопрос {number} из {count}', ja: '問題 {number}/{count}' },

  'The picture of the run appears here once you have answered.': {
    ru: 'Когда вы ответите, здесь появится рисунок с результатом запуска.',
    ja: '回答すると、ここに実行の様子が図で表示されます。',
  },

  plannedBy: {
    en: 'Planned by {optimizer, select, gporca {GPORCA} other {the Postgres planner}}',
    ru: 'План: {optimizer, select, gporca {GPORCA} other {планировщик Postgres}}',
    ja: '{optimizer, select, gporca {GPORCA の} other {Postgres プランナの}}実行計画',
  },

  'Your answer': { ru: 'Ваш ответ', ja: 'あなたの回答' },
  Check: { ru: 'Проверить', ja: '採点' },
  'Skip this question': { ru: 'Пропустить вопрос', ja: 'この問題をスキップ' },
  'Next question': { ru: 'Следующий вопрос', ja: '次の問題' },
  Finish: { ru: 'Завершить', ja: '終了' },
  'Running it…': { ru: 'Выполняем…', ja: '実行中…' },
  'I don’t know': { ru: 'Не знаю', ja: 'わからない' },

  'Pick an answer first.': { ru: 'Сначала выберите ответ.', ja: '先に答えを選んでください。' },
  'Type a number first.': { ru: 'Сначала введите число.', ja: '先に数値を入力してください。' },

  'Taught in <link>{lesson}</link>': {
    ru: 'Разбирается в уроке «<link>{lesson}</link>»',
    ja: '関連レッスン：<link>{lesson}</link>',
  },

  'That was the round': { ru: 'Серия завершена', ja: 'ラウンド終了' },
  'The run agreed with {right} of your {asked} answers.': {
    ru: 'Верных ответов: {right} из {asked}.',
    ja: '{asked} 問中 {right} 問で、回答が実行結果と一致しました。',
  },
  Done: { ru: 'Готово', ja: '完了' },
  'Another round': { ru: 'Ещё серия', ja: 'もう 1 ラウンド' },
  'Worth another look': { ru: 'Стоит повторить', ja: '見直したいスキル' },
  'Went well': { ru: 'Получилось', ja: 'よくできたスキル' },
  '{right} of {asked}': { ru: '{right} из {asked}', ja: '{asked} 問中 {right} 問' },
});
