import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  Cancel: { ru: 'Отмена', ja: 'キャンセル' },
  Close: { ru: 'Закрыть', ja: '閉じる' },
  '{term}.': { ru: '{term}.', ja: '{term}：' },
  'Measured in this run': { ru: 'Измерено в этом запуске', ja: 'この実行での測定値' },
  '(not measured in this run)': { ru: '(в этом запуске не измерено)', ja: '（この実行では未測定）' },
  'This has no translation, and is shown in {language}.': {
    ru: 'Перевода нет. Язык этого текста — {language}.',
    ja: '翻訳がないため、{language}で表示しています。',
  },
});
