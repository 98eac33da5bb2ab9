// Faults of a course's files.
import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'the file is missing': { ru: 'файла нет', ja: 'ファイルがありません' },
  'the file is empty': { ru: 'файл пуст', ja: 'ファイルが空です' },
  'the file is missing; if the course is written in "{code}", give course.yaml `language: {code}`': {
    ru: 'файла нет; если курс написан на языке "{code}", укажите в course.yaml `language: {code}`',
    ja: 'ファイルがありません。コースの言語が "{code}" なら、course.yaml に `language: {code}` と書いてください',
  },
  'a course may hold up to {megabytes} MB': {
    ru: 'курс может занимать не больше {megabytes} МБ',
    ja: 'コースの大きさは {megabytes} MB までです',
  },
  'the file is not UTF-8; save it in that encoding': {
    ru: 'файл не в UTF-8; сохраните его в этой кодировке',
    ja: 'ファイルが UTF-8 ではありません。UTF-8 で保存してください',
  },
  'use lower-case letters, digits and hyphens': {
    ru: 'используйте строчные латинские буквы, цифры и дефисы',
    ja: '英小文字、数字、ハイフンを使ってください',
  },
  'give "any", or a list of names': {
    ru: 'укажите "any" или список имён',
    ja: '"any" か名前のリストを指定してください',
  },
  'give a language’s code, such as en, ru or pt-BR': {
    ru: 'укажите код языка, например en, ru или pt-BR',
    ja: 'en、ru、pt-BR のような言語コードを指定してください',
  },
  'a case needs a `query`, `fixed` statements, or both': {
    ru: 'случаю нужен `query`, операторы `fixed` или и то и другое',
    ja: 'ケースには `query` と `fixed` の少なくとも一方が必要です',
  },
  "name a .sql file in the course's own folder": {
    ru: 'укажите файл .sql из папки самого курса',
    ja: 'コースのフォルダにある .sql ファイルを指定してください',
  },
  'this version of Segment Lab reads course formats up to {format}': {
    ru: 'эта версия Segment Lab читает курсы формата не выше {format}',
    ja: 'このバージョンの Segment Lab が読めるコースの形式は {format} までです',
  },
  'list the `lessons`, or `chapters` of them': {
    ru: 'перечислите уроки в `lessons` или по главам в `chapters`',
    ja: '`lessons` か `chapters` にレッスンを列挙してください',
  },
  '`{key}` needs `format: {format}` in course.yaml': {
    ru: 'для `{key}` нужен `format: {format}` в course.yaml',
    ja: '`{key}` を使うには course.yaml に `format: {format}` が必要です',
  },
  'with `chapters`, list each lesson in its chapter alone': {
    ru: 'если есть `chapters`, указывайте каждый урок только в его главе',
    ja: '`chapters` を使う場合、レッスンは章の中だけに列挙してください',
  },
  'the chapter "{id}" stands twice': { ru: 'глава "{id}" встречается дважды', ja: '章 "{id}" が重複しています' },
  'the lesson "{id}" is listed twice': { ru: 'урок "{id}" указан дважды', ja: 'レッスン "{id}" が重複しています' },
  'the step "{id}" stands twice': { ru: 'шаг "{id}" встречается дважды', ja: 'ステップ "{id}" が重複しています' },
  'the id "{id}" stands twice': { ru: 'идентификатор "{id}" встречается дважды', ja: 'ID "{id}" が重複しています' },
  '{file} is missing': { ru: 'файла {file} нет', ja: '{file} がありません' },
  'the step "{id}" stands twice, or {file} has no heading "## Title {anchor}"': {
    ru: 'шаг "{id}" встречается дважды, или в {file} нет заголовка "## Название {anchor}"',
    ja: 'ステップ "{id}" が重複しているか、{file} に見出し "## タイトル {anchor}" がありません',
  },
  'lesson.yaml has no step "{id}"': {
    ru: 'в lesson.yaml нет шага "{id}"',
    ja: 'lesson.yaml にステップ "{id}" がありません',
  },
  'only a Greenplum lesson has an `optimizer`': {
    ru: '`optimizer` бывает только у урока по Greenplum',
    ja: '`optimizer` を指定できるのは Greenplum のレッスンだけです',
  },
  '`optimizers` needs `sql`, and an `optimizer` in the step or its lesson': {
    ru: 'для `optimizers` нужен `sql`, а также `optimizer` в шаге или в уроке',
    ja: '`optimizers` には `sql` と、ステップかレッスンの `optimizer` が必要です',
  },
  'the step needs a "### Question"': {
    ru: 'шагу нужен раздел "### Question"',
    ja: 'ステップに "### Question" が必要です',
  },
  'the step has no question in lesson.yaml': {
    ru: 'у шага нет вопроса в lesson.yaml',
    ja: 'lesson.yaml のステップに質問がありません',
  },
  'the step needs `sql` in lesson.yaml': {
    ru: 'шагу нужен `sql` в lesson.yaml',
    ja: 'lesson.yaml のステップに `sql` が必要です',
  },
  '`mayChange` needs `form: script`': {
    ru: 'для `mayChange` нужен `form: script`',
    ja: '`mayChange` には `form: script` が必要です',
  },
  'a choice needs two or more "### Options"': {
    ru: 'вопросу с выбором нужно не меньше двух вариантов в "### Options"',
    ja: '選択式の質問には "### Options" が 2 つ以上必要です',
  },
  '`causes` needs `form: script`, and two or more': {
    ru: 'для `causes` нужен `form: script` и не меньше двух причин',
    ja: '`causes` には `form: script` と 2 つ以上の原因が必要です',
  },
  '"### Options" must list the same ids as `causes`: {ids}': {
    ru: 'в "### Options" должны быть те же идентификаторы, что и в `causes`: {ids}',
    ja: '"### Options" には `causes` と同じ ID を列挙してください：{ids}',
  },
  '"### Conditions" must list the same ids as lesson.yaml: {ids}': {
    ru: 'в "### Conditions" должны быть те же идентификаторы, что и в lesson.yaml: {ids}',
    ja: '"### Conditions" には lesson.yaml と同じ ID を列挙してください：{ids}',
  },
  none: { ru: 'ни одного', ja: 'なし' },
  "{figure} is not among the step's figures": {
    ru: '{figure} нет среди величин (figures) шага',
    ja: '{figure} はステップの figures にありません',
  },
  '{figure} is known only after the run, so it belongs in the Explanation': {
    ru: 'значение {figure} известно только после запуска, поэтому ему место в разделе Explanation',
    ja: '{figure} は実行後にしかわからないため、Explanation に書いてください',
  },
  'a case needs `format: 4` in course.yaml': {
    ru: 'случаю нужен `format: 4` в course.yaml',
    ja: 'ケースを使うには course.yaml に `format: 4` が必要です',
  },
  'a case has a `query` in the place of `sql`': {
    ru: 'у случая вместо `sql` указывается `query`',
    ja: 'ケースでは `sql` ではなく `query` を使います',
  },
  'a case takes no "### Options"': {
    ru: 'у случая не бывает "### Options"',
    ja: 'ケースに "### Options" は書けません',
  },
  'a case needs `unseen` data': { ru: 'случаю нужны данные `unseen`', ja: 'ケースには `unseen` のデータが必要です' },
  'a lesson has only one "# Title" heading': {
    ru: 'у урока только один заголовок "# Название"',
    ja: '見出し "# タイトル" はレッスンに 1 つだけです',
  },
  'a step heading ends with its id, as in "## Title {anchor}"': {
    ru: 'заголовок шага заканчивается его идентификатором: "## Название {anchor}"',
    ja: 'ステップの見出しは "## タイトル {anchor}" のように ID で終えてください',
  },
  'only "### Notes" may stand before the first step': {
    ru: 'до первого шага может стоять только "### Notes"',
    ja: '最初のステップの前に置けるのは "### Notes" だけです',
  },
  '"{heading}" stands twice in one step': {
    ru: 'раздел "{heading}" встречается в шаге дважды',
    ja: '"{heading}" が同じステップ内で重複しています',
  },
  '"{heading}" is none of Question, Options, Conditions, Hint, Explanation, Notes and Words; use "####"': {
    ru: '"{heading}" — не Question, Options, Conditions, Hint, Explanation, Notes или Words; используйте "####"',
    ja: '"{heading}" は Question、Options、Conditions、Hint、Explanation、Notes、Words のどれでもありません。"####" を使ってください',
  },
  'the "# Title" heading is missing': { ru: 'нет заголовка "# Название"', ja: '見出し "# タイトル" がありません' },
  'write "- id: text" instead of "{text}"': {
    ru: 'пишите "- id: текст" вместо "{text}"',
    ja: '"{text}" ではなく "- id: テキスト" の形で書いてください',
  },
  'write "- words: translation" instead of "{text}"': {
    ru: 'пишите "- слова: перевод" вместо "{text}"',
    ja: '"{text}" ではなく "- 語句: 訳" の形で書いてください',
  },
  'when this says what {original} says now, begin it with the line {stamp}': {
    ru: 'когда перевод будет соответствовать нынешнему {original}, начните его строкой {stamp}',
    ja: '現在の {original} と内容が一致したら、先頭に {stamp} という行を置いてください',
  },
  outdated: {
    en: '{original} has changed since this was translated; bring it up to date, and make its first line {stamp}',
    ru: '{original} изменился после перевода; обновите перевод и замените его первую строку на {stamp}',
    ja: '翻訳後に {original} が変更されました。翻訳を更新し、先頭の行を {stamp} にしてください',
  },
  '{part} is missing; see line {line} of {original}': {
    ru: 'нет части {part}; см. строку {line} в {original}',
    ja: '{part} がありません。{original} の {line} 行目を参照してください',
  },
  '{original} has no {part}': { ru: 'в {original} нет части {part}', ja: '{original} に {part} はありません' },
  '{part} stands elsewhere in {original}': {
    ru: 'в {original} часть {part} стоит на другом месте',
    ja: '{part} の位置が {original} と異なります',
  },
  '{what} is in {original}, but not here': {
    ru: '{what} есть в {original}, а здесь нет',
    ja: '{original} にある {what} がここにはありません',
  },
  '{what} is here, but not in {original}': {
    ru: '{what} есть здесь, а в {original} нет',
    ja: '{what} は {original} にありません',
  },
  '{what} needs {forms} forms': { ru: 'в {what} нужно форм: {forms}', ja: '{what} には語形が {forms} つ必要です' },
});
