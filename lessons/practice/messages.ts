import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'A round of drills': { ru: 'Серия упражнений', ja: 'ドリルのラウンド' },
  'New questions on the skills that the picked lessons teach, or on all of the course’s. The same for everyone.': {
    ru: 'Новые вопросы на навыки из выбранных уроков или на все навыки курса. Одни и те же для всех.',
    ja: '選んだレッスンのスキル、またはコースの全スキルから新しく出題します。全員が同じ問題を解きます。',
  },
  '{skill}.': { ru: '{skill}.', ja: '{skill}。' },
  'A fixed round needs one or more questions, all on the same database.': {
    ru: 'В серии должен быть хотя бы один вопрос, и все вопросы — об одной СУБД.',
    ja: 'ラウンドには 1 問以上が必要で、すべて同じデータベースの問題でなければなりません。',
  },
  'The round cannot be read: {fault}': {
    ru: 'Не удалось прочитать серию: {fault}',
    ja: 'ラウンドを読み込めません：{fault}',
  },
  'begin with a letter, and use lower-case letters, digits and hyphens': {
    ru: 'начните с буквы и используйте строчные латинские буквы, цифры и дефисы',
    ja: '英字で始め、英小文字、数字、ハイフンを使ってください',
  },
  'give a text, a number, a list that is not empty, or a map with lower-case names': {
    ru: 'укажите текст, число, непустой список или словарь с именами из строчных букв',
    ja: 'テキスト、数値、空でないリスト、または小文字の名前を持つマップを指定してください',
  },
  'name a step of this course, as "lesson/step"': {
    ru: 'укажите шаг этого курса в виде "урок/шаг"',
    ja: 'このコースのステップを "レッスン/ステップ" の形で指定してください',
  },
  'this version of Segment Lab reads drills of format {format}': {
    ru: 'эта версия Segment Lab читает упражнения формата {format}',
    ja: 'このバージョンの Segment Lab が読めるドリルの形式は {format} です',
  },
  '"{id}" is listed twice': { ru: 'навык "{id}" указан дважды', ja: '"{id}" が重複しています' },
  'it stands twice, or {file} has no heading "## Title {anchor}"': {
    ru: 'упражнение встречается дважды, или в {file} нет заголовка "## Название {anchor}"',
    ja: 'ドリルが重複しているか、{file} に見出し "## タイトル {anchor}" がありません',
  },
  '{file} shares no "{name}"': {
    ru: 'в {file} нет общего параметра "{name}"',
    ja: '{file} の shared に "{name}" がありません',
  },
  '{file} has no drill "{id}"': { ru: 'в {file} нет упражнения "{id}"', ja: '{file} にドリル "{id}" がありません' },
  'the course has no step "{path}"': { ru: 'в курсе нет шага "{path}"', ja: 'コースにステップ "{path}" がありません' },
  'begin with the skill, as "# Title"': {
    ru: 'начните с названия навыка: "# Название"',
    ja: '最初にスキル名を "# タイトル" の形で書いてください',
  },
  'a drill’s heading ends with an id of its own, as in "## Title {anchor}"': {
    ru: 'заголовок упражнения заканчивается его собственным идентификатором: "## Название {anchor}"',
    ja: 'ドリルの見出しは "## タイトル {anchor}" のように固有の ID で終えてください',
  },
  '"{name}" is never drawn as "{value}"': {
    ru: 'параметр "{name}" никогда не принимает значение "{value}"',
    ja: '"{name}" が "{value}" になることはありません',
  },
  'write a condition as "[if name = a, b]"': {
    ru: 'записывайте условие как "[if name = a, b]"',
    ja: '条件は "[if name = a, b]" の形で書いてください',
  },
  "{parameter} is not among the drill's parameters": {
    ru: '{parameter} нет среди параметров упражнения',
    ja: '{parameter} はドリルのパラメータにありません',
  },
  '"{name}" is also in `given`': { ru: '"{name}" есть и в `given`', ja: '"{name}" は `given` にもあります' },
  'a drill has no {seed}; draw a parameter instead': {
    ru: 'в упражнении не бывает {seed}; используйте параметр из draw',
    ja: 'ドリルでは {seed} を使えません。draw のパラメータを使ってください',
  },
  'the range {text} is empty': { ru: 'диапазон {text} пуст', ja: '範囲 {text} が空です' },
  '"{text}" gives no whole number': { ru: '"{text}" не даёт целого числа', ja: '"{text}" は整数になりません' },
  '{parameter} has not been drawn': {
    ru: 'значение {parameter} ещё не выбрано',
    ja: '{parameter} はまだ決まっていません',
  },
  'the text is too long with its parameters filled in': {
    ru: 'после подстановки параметров текст слишком длинный',
    ja: 'パラメータを埋めるとテキストが長すぎます',
  },
  '{error} in: {statement}': { ru: '{error} в операторе: {statement}', ja: '{error}。該当する文：{statement}' },
  '{seeds} seeds in a row were passed over': {
    ru: 'отклонено вариантов подряд: {seeds}',
    ja: '{seeds} 個のシードが続けて棄却されました',
  },
  'the claim gives {rows}, not true': {
    ru: 'утверждение даёт {rows}, а не true',
    ja: 'claims の結果が true ではなく {rows} です',
  },
});
