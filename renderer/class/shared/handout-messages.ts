import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  Back: { ru: 'Назад', ja: '戻る' },
  'Running lesson {at} of {lessons}…': {
    ru: 'Выполняется урок {at} из {lessons}…',
    ja: 'レッスンを実行中（{at} / {lessons}）…',
  },
  Hints: { ru: 'Подсказки', ja: 'ヒント' },
  "Instructor's copy, with answers": { ru: 'Для преподавателя, с ответами', ja: '講師用（答え付き）' },
  Print: { ru: 'Печать', ja: '印刷' },
  'Try again': { ru: 'Повторить', ja: '再試行' },
  Handout: { ru: 'Раздаточный материал', ja: '配布資料' },
  "Instructor's copy": { ru: 'Экземпляр преподавателя', ja: '講師用' },
  'Write each prediction down before you run the experiment': {
    ru: 'Записывайте прогноз до того, как запустите опыт',
    ja: '実験を行う前に予想を書き込んでください',
  },
  "Printed from the unvaried data, so figures on a learner's screen may differ": {
    ru: 'Напечатано по исходным данным: числа на экране слушателя могут отличаться',
    ja: '共通のデータで印刷しているため、受講者の画面の数値とは異なる場合があります',
  },
  'lesson {number}': { ru: 'урок {number}', ja: 'レッスン {number}' },
  '{minutes} min': { ru: '{minutes} мин', ja: '{minutes} 分' },
  'For the instructor': { ru: 'Для преподавателя', ja: '講師向け' },
  'Segment Lab runs models of Greenplum 6 and Oracle 11.2.0.1, not the products.': {
    ru: 'В Segment Lab работают модели Greenplum 6 и Oracle 11.2.0.1, а не сами продукты.',
    ja: 'Segment Lab で動くのは Greenplum 6 と Oracle 11.2.0.1 のモデルであり、製品そのものではありません。',
  },
  'The tables, before anything runs': { ru: 'Таблицы до запуска', ja: '実行前の表' },
  'The plan': { ru: 'План', ja: '実行計画' },
  'The plan of the SQL above': { ru: 'План приведённого выше SQL', ja: '上の SQL の実行計画' },
  'Statement {number}': { ru: 'Оператор {number}', ja: '文 {number}' },
  '{measure}: {amount}': { ru: '{measure}: {amount}', ja: '{measure}：{amount}' },
  'Place each row': { ru: 'Разместите каждую строку', ja: '各行を配置' },
  Row: { ru: 'Строка', ja: '行' },
  'Your prediction:': { ru: 'Ваш прогноз:', ja: '予想：' },
  'Circle the node in the plan above.': {
    ru: 'Обведите узел в плане выше.',
    ja: '上の実行計画のノードを丸で囲んでください。',
  },
  'Your SQL:': { ru: 'Ваш SQL:', ja: 'あなたの SQL：' },
  'Your experiment and verdict:': { ru: 'Ваш опыт и вердикт:', ja: '実験と判定：' },
  'This step has not run yet, so its pictures are missing.': {
    ru: 'Этот шаг ещё не выполнен, поэтому рисунков пока нет.',
    ja: 'このステップは未実行のため、図はまだありません。',
  },
  'This step could not be run: {problem}': {
    ru: 'Не удалось выполнить этот шаг: {problem}',
    ja: 'このステップを実行できませんでした：{problem}',
  },
  'Your task': { ru: 'Задача', ja: '課題' },
  Predict: { ru: 'Прогноз', ja: '予想' },
  'the answer': { en: ' (the answer)', ru: ' (ответ)', ja: '（正解）' },
  'The check runs this after your script:': {
    ru: 'После вашего скрипта проверка выполнит:',
    ja: '採点では、スクリプトの後に次を実行します：',
  },
  'The answer: {value}': { ru: 'Ответ: {value}', ja: '正解：{value}' },
  'What the run shows': { ru: 'Что показывает запуск', ja: '実行してわかること' },
  'Hint {number}': { ru: 'Подсказка {number}', ja: 'ヒント {number}' },
  'A solution': { ru: 'Решение', ja: '解答例' },
});
