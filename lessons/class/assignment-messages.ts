import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Give the assignment a title.': { ru: 'Дайте заданию название.', ja: '演習のタイトルを入力してください。' },
  'A title may have up to 120 characters.': {
    ru: 'В названии может быть не больше 120 символов.',
    ja: 'タイトルは 120 文字までです。',
  },
  'One of its lessons cannot be read: {fault}': {
    ru: 'Один из уроков не читается: {fault}',
    ja: '読み込めないレッスンがあります：{fault}',
  },
  'It holds {lesson} twice.': {
    ru: 'Урок {lesson} входит в задание дважды.',
    ja: '{lesson} が重複して含まれています。',
  },
  'There is no lesson "{id}" here.': { ru: 'Здесь нет урока «{id}».', ja: 'レッスン「{id}」はここにありません。' },
  'A reissue cannot change whose data learners work on: their earlier answers depend on it.': {
    ru: 'В новом выпуске нельзя менять, на чьих данных работают слушатели: от этого зависят их прежние ответы.',
    ja: '改版では、受講者が使うデータの種類を変更できません。これまでの回答がそれに依存しているためです。',
  },
  'An assignment keeps up to {limit} earlier versions of lessons. Prepare a new one.': {
    ru: 'Задание хранит не больше {limit} прежних версий уроков. Подготовьте новое.',
    ja: '演習に保持できるレッスンの旧版は {limit} 件までです。新しい演習を準備してください。',
  },
});
