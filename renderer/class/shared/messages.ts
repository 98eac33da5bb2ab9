import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  Class: { ru: 'Класс', ja: 'クラス' },
  Folder: { ru: 'Папка', ja: 'フォルダ' },
  'Look inside': { ru: 'Открыть', ja: '中を見る' },
  Folders: { ru: 'Папки', ja: 'フォルダ一覧' },
  'Up one level': { ru: 'На уровень выше', ja: '1 つ上へ' },
  'Use this folder': { ru: 'Выбрать эту папку', ja: 'このフォルダを使う' },
  'Not while this assignment is open': {
    ru: 'Недоступно, пока открыто это задание',
    ja: 'この演習を開いている間は使えません',
  },
  withheld: {
    en: "“{title}” withholds hints or solutions, and the instructor's tools would show them.",
    ru: 'В задании «{title}» скрыты подсказки или решения, а инструменты преподавателя их показывают.',
    ja: '「{title}」はヒントまたは解答が非公開ですが、講師用の機能ではそれらが表示されてしまいます。',
  },
  'Back to the class': { ru: 'Вернуться в класс', ja: 'クラスに戻る' },
  '{minutes} min': { ru: '{minutes} мин', ja: '{minutes} 分' },
  '{hours} h': { ru: '{hours} ч', ja: '{hours} 時間' },
  '{hours} h {minutes} min': { ru: '{hours} ч {minutes} мин', ja: '{hours} 時間 {minutes} 分' },
  'hints and solutions': { ru: 'с подсказками и решениями', ja: 'ヒント・解答あり' },
  'hints, no solutions': { ru: 'с подсказками, без решений', ja: 'ヒントあり・解答なし' },
  'solutions, no hints': { ru: 'с решениями, без подсказок', ja: '解答あり・ヒントなし' },
  'no hints or solutions': { ru: 'без подсказок и решений', ja: 'ヒント・解答なし' },
  '{lessons, plural, one {# lesson} other {# lessons}}': {
    ru: '{lessons, plural, one {# урок} few {# урока} many {# уроков} other {# урока}}',
    ja: '{lessons, number} レッスン',
  },
  'own data for each learner': { ru: 'у каждого свои данные', ja: '受講者ごとに別データ' },
  'issue {issue}': { ru: 'выпуск {issue}', ja: '第 {issue} 版' },
});
